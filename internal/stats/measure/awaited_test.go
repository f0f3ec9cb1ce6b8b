package measure_test

import (
	"testing"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/stats/measure"
)

func TestMeasurementsOfWholeDaysWarnOfAwaitedMarkets(t *testing.T) {
	s := storeOf(t, sampleDay("2026-03-02", 1, func(*store.Draft) {}), sampleDay("2026-03-02", 1, func(d *store.Draft) {
		d.Rows[0].Set(feed.Price, "1")
		d.MeasuredAt, d.Awaited = d.MeasuredAt.Add(time.Hour), []lots.Venue{{Market: "춘천"}}
	}))
	equal(t, "coverage", warned(ok(measure.Coverage(t.Context(), s, store.Filter{}, 0)).Header, "awaited"), true)
	equal(t, "revisions", warned(ok(measure.Revisions(t.Context(), s, measure.Query{})).Header, "awaited"), true)
}
