package audit

import (
	"testing"
	"time"

	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

func TestTheDayIsMovedToTodayAndNotRepeated(t *testing.T) {
	day := &replay.Day{Manifest: lots.Manifest{Feed: lots.Realtime, Date: "2026-03-02"}, Rows: make([]feed.Row, 1)}
	day.Rows[0].Set(feed.AwardedAt, "2026-03-01 22:15:00")
	traffic := newTraffic(probe.Scene{Day: day}, time.Date(2030, 5, 6, 12, 0, 0, 0, time.UTC), true, "")
	for _, c := range []struct {
		asked   lots.Date
		awarded string
	}{{"2030-05-06", "2030-05-05 22:15:00"}, {"2030-05-03", ""}, {"2026-03-02", "2026-03-01 22:15:00"}} {
		got := ""
		if served, _ := traffic.day(lots.Realtime, c.asked); served != nil {
			got = served.Rows[0].Get(feed.AwardedAt)
		}
		if got != c.awarded {
			t.Errorf("on %s the award is at %q, want %q", c.asked, got, c.awarded)
		}
	}
}
