package measure_test

import (
	"fmt"
	"math"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
)

// grapeDay has one market, which sells so many lots of a cheap and of a dear variety at a share of their usual prices.
func grapeDay(date lots.Date, share float64, cheap, dear int) store.Draft {
	d := store.Draft{Manifest: lots.Manifest{
		Feed: lots.Realtime, Date: date, MeasuredAt: date.AddDays(1).Time(), Completeness: lots.Counted, Announced: cheap + dear, Synthetic: true,
	}}
	for i := range cheap + dear {
		variety, price := "캠벨얼리", 10_000.0
		if i >= cheap {
			variety, price = "샤인마스캇", 30_000
		}
		var row feed.Row
		for field, text := range map[feed.Field]string{
			feed.Date: string(date), feed.Market: "구리", feed.Product: "포도", feed.Variety: variety, feed.Origin: "경북 김천시", feed.Slip: fmt.Sprint(i),
			feed.Quantity: "1", feed.Unit: "kg", feed.UnitSize: "2", feed.Price: fmt.Sprintf("%.0f", share*price),
		} {
			row.Set(field, text)
		}
		d.Rows = append(d.Rows, row)
	}
	return d
}

// Every variety falls by 10%, 20% and 30%, while the mix moves to the dear one. The logs
// have the mean -0.22839 and the standard error 0.07260, and t(0.975, 2) is 4.30265.
func TestTrendComparesLikeGoods(t *testing.T) {
	days := []store.Draft{grapeDay("2026-07-27", 5, 3, 1)}
	for i, share := range []float64{0.9, 0.8, 0.7} {
		date := lots.Date("2026-08-03").AddDays(i)
		days = append(days, grapeDay(date, 1, 3, 1), grapeDay(date.AddDays(7), share, 1, 3))
	}
	trend := func(from, to lots.Date, more ...store.Draft) stats.Trend {
		var q measure.Query
		q.From, q.To = from, to
		return ok(measure.Trend(t.Context(), storeOf(t, append(more, days...)...), q)).Result.Products[0]
	}
	got := trend("", "")
	equal(t, "the trend", fmt.Sprintf("%s %d %d %.3f %.3f %t", got.From, got.Days, got.Matches, *got.Change, *got.Interval, got.Clear),
		"2026-08-03 3 6 -0.204 [-0.418 0.088] false")
	equal(t, "the plain change", math.Round(1000**got.PlainChange), 1387.0) // three times 0.796, less 1

	equal(t, "a fourth day makes it clear", trend("", "", grapeDay("2026-08-06", 1, 1, 1), grapeDay("2026-08-13", 0.8, 1, 1)).Clear, true)
	equal(t, "two days give no change", trend("2026-08-03", "2026-08-11").Change == nil, true)
	equal(t, "a day two weeks earlier is no match", trend("2026-07-01", "", grapeDay("2026-07-30", 1, 1, 1), grapeDay("2026-08-13", 1, 1, 1)).Days, 4)
}
