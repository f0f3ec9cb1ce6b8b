//go:build linux

package main

// gapRaces time "measure gaps". They take much longer than the others, so they
// are run by themselves and saved in a file of their own.
func (b bench) gapRaces() []race {
	return []race{
		{
			b.assayEntrant("gaps", smallStore, gapTotals, "measure", "gaps"),
			b.duckdbEntrant("gaps_duckdb", "gaps", b.path(smallStore, "lots", "*", "*", "*.parquet")),
		},
		{b.assayEntrant("gaps_300", largeStore, nil, "measure", "gaps")},
	}
}

type gapResult struct {
	Clear rate
	Gaps  []struct {
		Gap, Days, Matches float64
		Interval           [2]float64
	}
}

// gapTotals sums every number of every gap, as gaps.sql does.
var gapTotals = fromResult(func(r gapResult) []float64 {
	var days, matches, gaps, lows, highs float64
	for _, g := range r.Gaps {
		days, matches = days+g.Days, matches+g.Matches
		gaps, lows, highs = gaps+g.Gap, lows+g.Interval[0], highs+g.Interval[1]
	}
	return []float64{r.Clear.N, r.Clear.K, days, matches, gaps, lows, highs}
})
