package measure_test

import (
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/gaps"
	"example.org/assay/internal/stats/measure"
)

func TestRealGapsMatchAnIndependentImplementation(t *testing.T) {
	e := ok(measure.Gaps(t.Context(), fruit(t), measure.Query{}, measure.GapOptions{}))
	rows := map[string][]any{}
	for _, g := range e.Result.Gaps {
		rows[g.Product+" "+g.A+" "+g.B] = []any{g.Days, g.Matches, g.Gap, g.Interval[0], g.Interval[1], g.Clear}
	}
	// The other implementation takes 울산광역시 울산 남구 for another town than 울산 남구. So it misses one match,
	// of 거봉 on 2026-07-30, at 4,000 won/kg against 7,500. The shipped SQL finds it.
	gapRows := expected(t, "gaps.csv", 3)
	gapRows["포도 울산 춘천"] = []string{"11", "22", "-0.16328", "-0.29901", "-0.00127", "true"}
	sameRows(t, rows, gapRows)

	// Steps; clear and unclear gaps that held, and of how many; ours, the baseline's, and of how many.
	want := map[string][]any{
		"포도":  {2, 251, 287, 366, 550, 236, 194, 270, gaps.Held},
		"바나나": {1, 35, 37, 20, 32, 33, 31, 34, gaps.Held},
		"수박":  {1, 5, 9, 34, 71, 5, 2, 9, gaps.NotHeld},
	}
	got := map[string][]any{}
	for _, p := range e.Result.Products {
		r := p.TrackRecord
		got[p.Product] = []any{r.Steps, r.Clear.K, r.Clear.N, r.Unclear.K, r.Unclear.N, r.Ours.K, r.Baseline.K, r.Baseline.N, r.Verdict}
	}
	equal(t, "track records", got, want)
	equal(t, "a warning about watermelon", warned(e.Header, "gaps_not_held"), true)
}

// allApples makes a small day's lots alike enough to match.
func allApples(d *store.Draft) {
	for i := range d.Rows {
		d.Rows[i].SetValue(feed.Product, feed.String("사과"))
		d.Rows[i].SetValue(feed.Variety, feed.String("후지"))
	}
}

func TestASelectionKeepsItsGapsAndItsProductsTrackRecord(t *testing.T) {
	var days []store.Draft
	for i := range 18 { // 16 trading days
		days = append(days, sampleDay(lots.Date("2026-03-02").AddDays(i), 1, allApples))
	}
	s := storeOf(t, days...)
	run := func(q measure.Query, o measure.GapOptions) gaps.Result {
		q.Products = []string{"사과"}
		return ok(measure.Gaps(t.Context(), s, q, o)).Result
	}
	whole := run(measure.Query{}, measure.GapOptions{})
	record := whole.Products[0].TrackRecord
	equal(t, "steps", record.Steps, 1)

	// Alone, two markets are too few for this method. Their days still count.
	for _, g := range whole.Gaps[:3] {
		two := run(measure.Query{Narrowing: stats.Narrowing{Markets: []string{g.A, g.B}}, Method: stats.Method{MinMarkets: 3}}, measure.GapOptions{})
		equal(t, "the gap of two markets", two.Gaps, []gaps.Gap{g})
		equal(t, "their product's track record", two.Products[0].TrackRecord, record)
	}

	lately := measure.Query{Filter: store.Filter{From: "2026-03-16"}}
	p := run(lately, measure.GapOptions{}).Products[0]
	equal(t, "the last days, and the whole past", []any{p.Days, p.TrackRecord}, []any{4, record})
	equal(t, "the inputs", len(ok(measure.Gaps(t.Context(), s, lately, measure.GapOptions{})).Inputs), 18)
	equal(t, "a backtest of the last days", run(lately, measure.GapOptions{Backtest: true}).Products[0].TrackRecord.Verdict, gaps.TooFewDays)
	early := measure.Query{Filter: store.Filter{From: "2026-03-03", To: "2026-03-10"}}
	equal(t, "no later day is used", run(early, measure.GapOptions{}).Products[0].TrackRecord.To, "2026-03-10")

	// One real day long before must not lend its record to made-up ones.
	ok(s.Put(t.Context(), sampleDay("2026-02-02", 1, func(d *store.Draft) { d.Synthetic, d.Completeness = false, lots.Declared })))
	equal(t, "synthetic days' own record", run(lately, measure.GapOptions{}).Products[0].TrackRecord.From, "2026-03-16")
	g := whole.Gaps[0]
	two := measure.Query{Filter: store.Filter{From: "2026-03-02"}, Narrowing: stats.Narrowing{Markets: []string{g.A, g.B}}}
	equal(t, "which is still that of all their lots", run(two, measure.GapOptions{}).Products[0].TrackRecord, record)
}
