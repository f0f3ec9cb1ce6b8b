package stats

import (
	"maps"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats/num"
)

// Standings are a pair's ranking, kept for comparing with another day's.
type Standings struct {
	Key
	Top      []string `json:"top"`
	Lots     int      `json:"top_lots"`
	Median   float64  `json:"top_median"`
	National float64  `json:"national_median"` // of all the pair's lots

	markets []string // those that qualify, sorted
	medians []float64
}

// Standings ranks a measurable pair by median.
func (p Pair) Standings() Standings {
	best := p.best(ByMedian)
	s := Standings{Key: p.Key, Top: p.Top(ByMedian), Lots: best.Lots, Median: best.Median, National: num.Median(p.day.pricesOf(p.usableRows()))}
	for i := range p.Markets {
		if m := &p.Markets[i]; p.qualifies(m, ByMedian) {
			s.markets, s.medians = append(s.markets, m.Name), append(s.medians, m.Median)
		}
	}
	return s
}

func (s Standings) median(market string) (float64, bool) {
	if i, ok := slices.BinarySearch(s.markets, market); ok {
		return s.medians[i], true
	}
	return 0, false
}

// Stability says what one day's ranking tells of the next.
type Stability struct {
	// Repeats is the steps from a trading day to the next in which a top market
	// is top again. Gaps counts the steps left out because a day between the two
	// may have traded and could not be measured.
	Repeats Rate `json:"repeats"`
	Gaps    int  `json:"gaps"`
	// RankCorrelation is Spearman's, over the markets ranked on both days.
	RankCorrelation Summary `json:"rank_correlation"`
	// Gain is how far the median of the day before's top market lies above the
	// national median. TopUnranked counts the steps in which it did not qualify.
	Gain        Summary `json:"gain"`
	Gained      Rate    `json:"gained"`
	TopUnranked int     `json:"top_unranked"`

	FirstPage PageStability      `json:"first_page"`
	Products  []ProductStability `json:"products"`
	Pairs     []Standings        `json:"pairs"`
}

// A Summary is the range of so many numbers.
type Summary struct {
	N int `json:"n"`
	Range
}

func summarize(xs []float64) Summary { return Summary{len(xs), rangeOf(xs)} }

// ProductStability is one product's repeats.
type ProductStability struct {
	Product string `json:"product"`
	Repeats Rate   `json:"repeats"`
}

// SumStability compares each measurable pair with its product's next. The
// pairs are in the order of their dates, and idle reports those known not to
// have traded. A Sunday that is not among the pairs is taken as idle too.
func SumStability(pairs []Standings, idle func(Key) bool) Stability {
	s := Stability{Pairs: pairs}
	var repeats, gained tally
	var correlations, gains []float64
	byProduct, last := map[string]*tally{}, map[string]Standings{}
	for _, today := range pairs {
		before, ok := last[today.Product]
		if last[today.Product] = today; !ok {
			continue
		}
		if !adjacent(before.Date, today.Date, func(d lots.Date) bool { return idle(Key{d, today.Product}) }) {
			s.Gaps++
			continue
		}
		again := !Flipped(before.Top, today.Top)
		repeats.add(again)
		entry(byProduct, today.Product).add(again)
		if rho, ok := correlate(before, today); ok {
			correlations = append(correlations, rho)
		}
		if gain, ok := gainOf(before.Top, today); ok {
			gains = append(gains, gain)
			gained.add(gain > 0)
		} else {
			s.TopUnranked++
		}
	}
	s.Repeats, s.Gained, s.RankCorrelation, s.Gain = repeats.rate(), gained.rate(), summarize(correlations), summarize(gains)
	for _, product := range slices.Sorted(maps.Keys(byProduct)) {
		s.Products = append(s.Products, ProductStability{product, byProduct[product].rate()})
	}
	return s
}

// adjacent reports whether every day between two is a Sunday or idle.
func adjacent(from, to lots.Date, idle func(lots.Date) bool) bool {
	for d := from.AddDays(1); d < to; d = d.AddDays(1) {
		if !d.IsDayOff() && !idle(d) {
			return false
		}
	}
	return true
}

func correlate(a, b Standings) (float64, bool) {
	var xs, ys []float64
	for i, market := range a.markets {
		if y, ok := b.median(market); ok {
			xs, ys = append(xs, a.medians[i]), append(ys, y)
		}
	}
	return num.Spearman(xs, ys)
}

// gainOf averages over the chosen markets, since a tie leaves the choice open.
func gainOf(chosen []string, today Standings) (float64, bool) {
	var gains []float64
	for _, market := range chosen {
		if median, ok := today.median(market); ok {
			gains = append(gains, median/today.National-1)
		}
	}
	return num.Mean(gains), len(gains) > 0
}
