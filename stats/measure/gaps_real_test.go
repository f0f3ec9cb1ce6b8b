package measure_test

import (
	"testing"

	"example.org/assay/stats/gaps"
	"example.org/assay/stats/measure"
)

func TestRealGapsMatchAnIndependentImplementation(t *testing.T) {
	e := ok(measure.Gaps(t.Context(), fruit(t), measure.Query{}, measure.GapOptions{}))
	rows := map[string][]any{}
	for _, g := range e.Result.Gaps {
		rows[g.Product+" "+g.A+" "+g.B] = []any{g.Days, g.Matches, g.Gap, g.Interval[0], g.Interval[1], g.Clear}
	}
	sameRows(t, rows, expected(t, "gaps.csv", 3))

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
