package stats_test

import (
	"slices"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/stats"
)

// steps returns n prices that rise by one from first.
func steps(first float64, n int) []float64 {
	prices := make([]float64, n)
	for i := range prices {
		prices[i] = first + float64(i)
	}
	return prices
}

func TestLead(t *testing.T) {
	oneSlip := func(l *lots.Lot) { l.Slip = "1" }
	noSlip := func(l *lots.Lot) { l.Slip = "" }
	var crowd []lots.Lot
	for _, m := range naming.Roster()[:30] {
		crowd = append(crowd, sold(m.Name, 1, steps(10, 6)...)...)
	}
	for name, tc := range map[string]struct {
		markets [][]lots.Lot
		want    stats.Lead
	}{
		"far ahead":               {[][]lots.Lot{sold("a", 1, steps(200, 6)...), sold("b", 1, steps(100, 6)...)}, stats.Clear},
		"far ahead on five slips": {[][]lots.Lot{sold("a", 1, steps(200, 5)...), sold("b", 1, steps(100, 6)...)}, stats.Unclear},
		"many lots of one slip":   {[][]lots.Lot{with(sold("a", 1, steps(200, 99)...), oneSlip), sold("b", 1, steps(100, 6)...)}, stats.Unclear},
		"overlapping":             {[][]lots.Lot{sold("a", 1, steps(101, 9)...), sold("b", 1, steps(100, 9)...)}, stats.Unclear},
		"a little above one slip": {[][]lots.Lot{sold("a", 1, steps(140, 6)...), with(sold("b", 1, 100, 100, 100), oneSlip)}, stats.Unclear},
		"well above one slip":     {[][]lots.Lot{sold("a", 1, steps(150, 6)...), with(sold("b", 1, 100, 100, 100), oneSlip)}, stats.Clear},
		"a close race in a crowd": {[][]lots.Lot{sold("a", 1, steps(104, 30)...), sold("b", 1, steps(100, 30)...), crowd}, stats.Unclear},
		"no slip numbers":         {[][]lots.Lot{with(sold("a", 1, steps(200, 9)...), noSlip), with(sold("b", 1, steps(1, 9)...), noSlip)}, stats.Untested},
	} {
		equal(t, name, pairOf(stats.Method{}, tc.markets...).Contest().Lead, tc.want)
	}
}

func TestContendersAndIntervals(t *testing.T) {
	c := pairOf(stats.Method{}, sold("a", 1, steps(101, 9)...), sold("b", 1, steps(100, 9)...), sold("few", 1, steps(1, 5)...)).Contest()
	equal(t, "contenders", c.Contenders, []string{"a", "b"})
	near(t, "wins", c.Markets["a"].Wins+c.Markets["b"].Wins, 1)
	if in := c.Markets["a"].Interval; in == nil || in[0] < 101 || in[0] >= 105 || in[1] <= 105 || in[1] > 109 {
		t.Errorf("the interval around 105 is %v", in)
	}
	equal(t, "interval of five slips", c.Markets["few"].Interval, nil)
}

func TestMixFindsATopThatIsOwedToVariety(t *testing.T) {
	rare := with(sold("a", 1, 900, 900, 900, 900), func(l *lots.Lot) { l.Variety = "원황" })
	p := pairOf(stats.Method{}, rare, sold("a", 1, 100, 100, 100), sold("b", 1, 150, 150, 150))
	levels := stats.SumMix([]stats.Remix{p.Remix()}).Levels
	equal(t, "changed", []int{levels[0].Changed.K, levels[0].Changed.N, levels[0].Random.Draws}, []int{1, 1, 20})
	near(t, "lots kept", *levels[0].LotsKept, 0.6)
	near(t, "spread remaining", *levels[0].SpreadRemaining, 0.1) // 50% of what was 500%
	equal(t, "origin not stated", []int{levels[2].NotStated, levels[2].Changed.N}, []int{1, 0})
}

func TestStability(t *testing.T) {
	on := func(date lots.Date, a, b, c float64) stats.Standings {
		table := lots.TableOf(slices.Concat(sold("a", 1, a, a, a), sold("b", 1, b, b, b), sold("c", 1, c, c, c)))
		return stats.NewDay(date, table, stats.Method{}).Pair("배").Standings()
	}
	// Saturday to Monday is a step; Tuesday to Thursday is one only if Wednesday is known idle.
	days := []stats.Standings{on("2026-08-08", 3, 2, 1), on("2026-08-10", 3, 2, 1), on("2026-08-11", 1, 2, 3), on("2026-08-13", 1, 2, 3)}
	s := stats.SumStability(days, func(stats.Key) bool { return false })
	equal(t, "repeats and gaps", []int{s.Repeats.K, s.Repeats.N, s.Gaps}, []int{1, 2, 1})
	near(t, "least correlation", *s.RankCorrelation.Min, -1)
	equal(t, "gains", []float64{*s.Gain.Min, *s.Gain.Max}, []float64{-0.5, 0.5})
	equal(t, "steps over an idle day", stats.SumStability(days, func(stats.Key) bool { return true }).Repeats.N, 3)

	pages := stats.SumPages(map[lots.Date][]stats.Share{
		"2026-08-10": {{Market: "a"}, {Market: "b"}}, "2026-08-11": {{Market: "a"}, {Market: "c"}}, "2026-08-14": {{Market: "a"}},
	})
	equal(t, "pages", []int{pages.SameMarkets.K, pages.SameLargest.K, pages.SameLargest.N}, []int{0, 1, 1})
	near(t, "overlap", *pages.Overlap.Median, 1.0/3)
}

func TestThresholds(t *testing.T) {
	// Prices are uniform from 100 to 299, so the median of k has a standard error
	// near 100/√k: 10% in nine draws of ten takes (1.645 × 100 / 20)² ≈ 68 lots.
	th := pairOf(stats.Method{}, sold("a", 1, steps(100, 200)...), sold("b", 1, steps(100, 200)...), sold("thin", 1, 900, 900, 900)).Trials(true).Thresholds(0.1)
	equal(t, "lots needed", th.LotsNeeded, new(100))
	equal(t, "markets", []int{th.Markets, th.RankedPairs, th.Tops.FewLots.K, th.Tops.FewSlips.K}, []int{2, 1, 1, 1})
	none := pairOf(stats.Method{}, sold("a", 1, steps(100, 199)...), sold("b", 1, 1, 1, 1)).Trials(true).Thresholds(0.1)
	if none.LotsNeeded != nil || len(none.Sizes) > 0 {
		t.Errorf("with no well-filled market: %+v", none)
	}
}
