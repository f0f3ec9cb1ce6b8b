package stats

import (
	"math"
	"slices"

	"example.org/assay/internal/stats/num"
)

// A market is well filled, and its median is taken for the truth, with this
// many lots and slips.
const (
	wellFilledLots  = 200
	wellFilledSlips = 20
)

// trialSizes are the numbers of lots that are drawn.
var trialSizes = [...]int{3, 6, 10, 20, 30, 50, 100, 200, 400}

const (
	trialDraws = 100
	// Errors are counted in steps of 0.1%, up to 100%.
	errorSteps = 1000
)

// A top market rests on little if it has at most FewLots lots, or FewSlips slips.
const (
	FewLots  = 15
	FewSlips = 3
)

// DefaultMaxError is the relative error that a median is usually asked to stay within.
const DefaultMaxError = 0.1

// Trials are what small samples make of a pair's well-filled markets, or, added
// up, of many pairs'. The zero Trials has seen none.
type Trials struct {
	markets, pairs             int
	sizes                      [len(trialSizes)]trialSize
	fewLots, fewSlips, cleared tally
}

type trialSize struct {
	errors      [errorSteps + 1]int32
	lots, slips int
	survived    tally
}

// Trials draws small samples, by whole slips, from the well-filled markets of
// a measurable pair. It reads [SlipColumns]. Its lead is clear only if all its lots were seen.
func (p Pair) Trials(allSeen bool) *Trials {
	t := new(Trials)
	best := p.best(ByMedian)
	t.fewLots.add(best.Lots-best.Repeated <= FewLots)
	if slips := best.Slips(); slips > 0 {
		t.fewSlips.add(slips <= FewSlips)
		t.cleared.add(allSeen && p.leadIsClear())
	}
	var truths []float64
	var medians [len(trialSizes)][trialDraws][]float64 // of each well-filled market
	for _, m := range p.Markets {
		if m.Lots-m.Repeated < wellFilledLots || m.Slips() < wellFilledSlips {
			continue
		}
		truths = append(truths, m.Median)
		var slips [][]float64
		for _, rows := range m.slips() {
			slips = append(slips, slices.Clone(p.day.pricesOf(rows)))
		}
		random := num.Random("thresholds", string(p.Date), p.Product, m.Name)
		var prices []float64
		for draw := range trialDraws {
			prices = prices[:0]
			drawn := 0
			for i, k := range trialSizes { // each sample grows out of the one before
				for ; len(prices) < k; drawn++ {
					prices = append(prices, slips[random.IntN(len(slips))]...)
				}
				median := num.Median(prices)
				t.sizes[i].add(math.Abs(median/m.Median-1), len(prices), drawn)
				medians[i][draw] = append(medians[i][draw], median)
			}
		}
	}
	if t.markets = len(truths); t.markets >= 2 {
		t.pairs = 1
		for i := range medians {
			for _, sample := range medians[i] {
				t.sizes[i].survived.add(truths[slices.Index(sample, slices.Max(sample))] >= slices.Max(truths)*(1-tolerance))
			}
		}
	}
	return t
}

func (s *trialSize) add(err float64, lots, slips int) {
	s.errors[int(min(math.Ceil(err*errorSteps-tolerance), errorSteps))]++
	s.lots, s.slips = s.lots+lots, s.slips+slips
}

// Add adds another pair's trials.
func (t *Trials) Add(u *Trials) {
	t.markets, t.pairs = t.markets+u.markets, t.pairs+u.pairs
	t.fewLots.merge(u.fewLots)
	t.fewSlips.merge(u.fewSlips)
	t.cleared.merge(u.cleared)
	for i := range t.sizes {
		a, b := &t.sizes[i], &u.sizes[i]
		a.lots, a.slips = a.lots+b.lots, a.slips+b.slips
		a.survived.merge(b.survived)
		for step, n := range &b.errors {
			a.errors[step] += n
		}
	}
}

// Thresholds say how many lots a market's median needs.
type Thresholds struct {
	// Error is the relative error that was asked for, and LotsNeeded the smallest
	// size tried that stays within it in 90% of draws, or nil if none does.
	Error      float64 `json:"error"`
	LotsNeeded *int    `json:"lots_needed"`
	// Markets counts the well-filled markets drawn from, once for each pair, and
	// RankedPairs the pairs that have two or more of them.
	Markets     int          `json:"markets"`
	RankedPairs int          `json:"ranked_pairs"`
	Sizes       []SampleSize `json:"sizes"`
	Tops        TopSupport   `json:"tops"`
}

// A SampleSize is how samples of at least so many lots fare.
type SampleSize struct {
	Lots      int     `json:"lots"`
	Draws     int     `json:"draws"`
	MeanLots  float64 `json:"mean_lots"` // more than Lots, since slips are drawn whole
	MeanSlips float64 `json:"mean_slips"`
	// The median's relative error in the middle draw and at the 90th percentile,
	// rounded up to 0.1% and capped at 100%.
	MedianError float64 `json:"median_error"`
	P90Error    float64 `json:"p90_error"`
	Within      float64 `json:"within"` // the share of draws within the error asked for
	// TopSurvives is the share of draws in which the dearest well-filled market
	// comes top among them, or nil if no pair has two.
	TopSurvives *float64 `json:"top_survives"`
}

// TopSupport says how much the real top markets rest on.
type TopSupport struct {
	FewLots   Rate `json:"few_lots"`  // [FewLots] or fewer
	FewSlips  Rate `json:"few_slips"` // [FewSlips] or fewer
	ClearLead Rate `json:"clear_lead"`
}

// Thresholds sums up the trials, for a relative error between 0 and 1.
func (t *Trials) Thresholds(maxError float64) Thresholds {
	th := Thresholds{
		Error: maxError, Markets: t.markets, RankedPairs: t.pairs,
		Tops: TopSupport{t.fewLots.rate(), t.fewSlips.rate(), t.cleared.rate()},
	}
	if t.markets == 0 {
		return th
	}
	draws := float64(t.markets * trialDraws)
	for i := range t.sizes {
		s := &t.sizes[i]
		shares, seen := make([]float64, len(s.errors)), 0 // of the draws, up to each step
		for step, n := range &s.errors {
			seen += int(n)
			shares[step] = float64(seen) / draws
		}
		percentile := func(share float64) float64 {
			step, _ := slices.BinarySearch(shares, share)
			return float64(step) / errorSteps
		}
		size := SampleSize{
			Lots: trialSizes[i], Draws: seen, MeanLots: float64(s.lots) / draws, MeanSlips: float64(s.slips) / draws,
			MedianError: percentile(0.5), P90Error: percentile(0.9), TopSurvives: ratio(s.survived.k, s.survived.n),
			Within: shares[min(max(int(maxError*errorSteps+tolerance), 0), errorSteps-1)],
		}
		if th.Sizes = append(th.Sizes, size); th.LotsNeeded == nil && size.Within >= 0.9 {
			th.LotsNeeded = &size.Lots
		}
	}
	return th
}
