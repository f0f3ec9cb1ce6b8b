package lots_test

import (
	"slices"
	"testing"
	"time"

	"example.org/assay/datasets/lots"
)

func TestDates(t *testing.T) {
	for _, bad := range []string{"", "2026-02-30", "2026-8-14", "20260814", "2026-08-14/.."} {
		if d, err := lots.ParseDate(bad); err == nil {
			t.Errorf("%q was read as %s", bad, d)
		}
	}
	if got := lots.DateOf(time.Date(2026, 12, 31, 15, 0, 0, 0, time.UTC)).AddDays(-1); got != "2026-12-31" {
		t.Errorf("the day before Korea's new year is %s", got)
	}
}

func TestTimesWithNoZoneAreKorean(t *testing.T) {
	want := time.Date(2026, 8, 14, 9, 30, 0, 0, time.UTC)
	for _, s := range []string{"2026-08-14T18:30", "2026-08-14 18:30:00", "2026-08-14T09:30Z", "2026-08-14T18:30:00+09:00"} {
		if got, err := lots.ParseTime(s); err != nil || !got.Equal(want) {
			t.Errorf("%s was read as %v (%v)", s, got, err)
		}
	}
}

func TestTextIsTrimmedDistinctAndSorted(t *testing.T) {
	text := lots.TableOf([]lots.Lot{{Origin: "b "}, {Origin: "a"}, {Origin: " b"}, {Origin: " "}}).Text(lots.Origin)
	if !slices.Equal(text.Names, []string{"", "a", "b"}) || !slices.Equal(text.Codes, []int32{2, 1, 2, 0}) {
		t.Errorf("got %+v", text)
	}
}
