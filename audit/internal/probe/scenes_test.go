package probe

import (
	"testing"

	"example.org/assay/datasets/lots"
)

func TestNeighbourIsATradingDayOfTheSameMonth(t *testing.T) {
	for date, want := range map[lots.Date]lots.Date{
		"2026-08-14": "2026-08-13",
		"2026-03-02": "2026-03-03", // a Monday
		"2026-04-01": "2026-04-02",
		"2026-08-01": "2026-08-03", // a Saturday
		"2026-08-31": "2026-08-29", // a Monday
	} {
		if got := date.AddDays(neighbourOf(date)); got != want {
			t.Errorf("the neighbour of %s is %s, want %s", date, got, want)
		}
	}
}
