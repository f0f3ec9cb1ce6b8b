package gaps_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/gaps"
)

// none is a day on which the markets have no match.
var none = math.NaN()

// poolOf pools days with these log gaps of a against b, and of a against any
// further markets c0, c1 and so on. b has the most lots, and twice a's median.
func poolOf(further int, logs ...float64) *gaps.Pool {
	pool := new(gaps.Pool)
	for day, log := range logs {
		m := stats.Matches{
			Key:     stats.Key{Date: lots.Date("2026-08-01").AddDays(day), Product: "배"},
			Markets: []stats.MarketMedian{{Name: "a", Lots: 3, Median: 100, Qualifies: true}, {Name: "b", Lots: 9, Median: 200, Qualifies: true}},
		}
		for i := range further {
			m.Markets = append(m.Markets, stats.MarketMedian{Name: "c" + string(rune('0'+i)), Lots: 1, Median: 100})
		}
		for b := 1; b < len(m.Markets) && !math.IsNaN(log); b++ {
			m.Gaps = append(m.Gaps, stats.DayGap{A: 0, B: int32(b), Matches: 2, Log: log})
		}
		pool.Add(m)
	}
	return pool
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

func near(t *testing.T, g gaps.Gap, want ...float64) {
	t.Helper()
	got := []float64{g.Gap, g.Interval[0], g.Interval[1], g.PlainGap}
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-6 }) {
		t.Errorf("%s against %s has the gap, interval and plain gap %v, want %v", g.A, g.B, got, want)
	}
}

func TestAGapWorkedByHand(t *testing.T) {
	// The mean is 0.3 and its standard error √(0.1/4/5) = 0.0707107. Student's t
	// for four degrees of freedom is 2.776445, so the margin is 0.196324.
	r := poolOf(0, 0.1, 0.2, none, 0.3, 0.4, 0.5).Result(gaps.Options{})
	g := r.Gaps[0]
	equal(t, "gap", []any{g.A, g.B, g.Days, g.Matches, g.Clear}, []any{"a", "b", 5, 10, true})
	near(t, g, math.Expm1(0.3), math.Expm1(0.1036757), math.Expm1(0.4963243), -0.5)
	equal(t, "against the largest", r.Products[0].AgainstReference, r.Gaps)

	back, _ := r.Between("배", "b", "a")
	near(t, back, math.Expm1(-0.3), math.Expm1(-0.4963243), math.Expm1(-0.1036757), 1)
	against := poolOf(0, 0.1, 0.2, 0.3, 0.4, 0.5).Result(gaps.Options{Reference: "a"}).Products[0].AgainstReference
	equal(t, "against a", against, []gaps.Gap{back})
}

func TestAGapIsClearOnlyAwayFromZero(t *testing.T) {
	for want, cases := range map[bool][][]float64{
		true:  {{-0.1, -0.2, -0.3, -0.4, -0.5}, {1e-8, 1e-8, 1e-8, 1e-8, 1e-8}},
		false: {{-0.01, 0.09, 0.19, 0.29, 0.39}, {0, 0, 0, 0, 0}, {1e-15, 1e-15, 1e-15, 1e-15, 1e-15}},
	} {
		for _, logs := range cases {
			if got := poolOf(0, logs...).Result(gaps.Options{}).Gaps[0].Clear; got != want {
				t.Errorf("days of %v: clear is %v", logs, got)
			}
		}
	}
}

func TestMarketsWithTooFewDaysAreNamed(t *testing.T) {
	r := poolOf(0, 1, 1, 1, 1, none).Result(gaps.Options{Markets: []string{"a", "b", "unseen"}})
	_, found := r.Between("배", "a", "b")
	equal(t, "gaps and pairs without", []any{len(r.Gaps), found, r.Unmeasured}, []any{0, false, 3})
	equal(t, "pairs", r.Products[0].UnmeasuredPairs, map[string][]string{"a": {"b", "unseen"}, "b": {"unseen"}})
	equal(t, "named", r.Products[0].TooFewDays, []gaps.Shortfall{{Market: "a", Lots: 15, Days: 4}, {Market: "unseen"}})
}

func TestBacktest(t *testing.T) {
	days := func(n int, log float64) []float64 { return slices.Repeat([]float64{log}, n) }
	hit, miss := gaps.Count{K: 1, N: 1}, gaps.Count{N: 1}
	for name, c := range map[string]struct {
		further int
		logs    []float64
		want    gaps.TrackRecord
	}{
		"fourteen days": {0, days(14, 1), gaps.TrackRecord{Verdict: gaps.TooFewDays}},
		// The plain medians say that a pays less, and are wrong.
		"one that held": {0, days(19, 1), gaps.TrackRecord{Verdict: gaps.TooFewGaps, Steps: 1, Clear: hit, Ours: hit, Baseline: miss}},
		// The further markets do not qualify, so the baseline has no view of them.
		"ten that held": {9, days(15, 1), gaps.TrackRecord{Verdict: gaps.Held, Steps: 1, Clear: gaps.Count{K: 10, N: 10}, Ours: hit, Baseline: miss}},
		// The second step estimates on five days of each sign, with a mean of -0.5.
		"a turn": {0, slices.Concat(days(10, 1), days(10, -2)),
			gaps.TrackRecord{Verdict: gaps.NotHeld, Steps: 2, Clear: miss, Unclear: hit, Ours: miss, Baseline: hit}},
		"level later": {0, slices.Concat(days(10, 1), days(5, 1e-15)),
			gaps.TrackRecord{Verdict: gaps.NotHeld, Steps: 1, Clear: miss, Ours: miss, Baseline: miss}},
		"four days before": {0, slices.Concat(days(6, none), days(9, 1)), gaps.TrackRecord{Verdict: gaps.TooFewGaps, Steps: 1}},
		"two days after":   {0, slices.Concat(days(12, 1), days(3, none)), gaps.TrackRecord{Verdict: gaps.TooFewGaps, Steps: 1}},
	} {
		c.want.From, c.want.Days = "2026-08-01", len(c.logs)
		c.want.To = c.want.From.AddDays(len(c.logs) - 1)
		equal(t, name, poolOf(c.further, c.logs...).TrackRecord("배"), c.want)
	}
}
