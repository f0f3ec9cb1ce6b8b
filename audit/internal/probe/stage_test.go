package probe

import (
	"testing"

	"example.org/assay/audit/internal/truth"
	"example.org/assay/audit/replay"
	"example.org/assay/internal/feed"
)

// A tool that keeps only the houses that it knows must be given no made-up one.
func TestStageUsesTheDaysOwnHouses(t *testing.T) {
	day := &replay.Day{Rows: make([]feed.Row, 3)}
	day.Date = "2026-03-02"
	for i, market := range []string{"서울강서", "구리", "안동"} {
		day.Rows[i].Set(feed.Market, market)
		day.Rows[i].Set(feed.House, market+"청과")
		day.Rows[i].Set(feed.Product, "배")
	}
	for _, row := range NewStage(day, &day.Rows[0], Claim{Collects: true}, truth.Scope{}, 1).Scene(Plain).Day.Rows {
		if house := row.Get(feed.House); house != row.Get(feed.Market)+"청과" {
			t.Fatalf("a lot of %s is from %s", row.Get(feed.Market), house)
		}
	}
}
