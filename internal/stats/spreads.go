package stats

import (
	"cmp"
	"slices"

	"example.org/assay/internal/stats/num"
)

// A Spread is how far a pair's highest market median lies above its lowest.
type Spread struct {
	Key
	Spread float64 `json:"spread"`
	High   End     `json:"high"`
	Low    End     `json:"low"`
	// UnlikePacks is set when the typical packs of the two ends differ four
	// times or more, so that they probably sell different goods.
	UnlikePacks bool `json:"unlike_packs"`
}

// An End is the market at one end of a spread.
type End struct {
	Market string  `json:"market"`
	Lots   int     `json:"lots"`
	Median float64 `json:"median"`
	PackKg float64 `json:"pack_kg,omitzero"`
}

const unlikePacks = 4

// Spread returns the spread of a measurable pair.
func (p Pair) Spread() Spread {
	high, low := p.ends()
	end := func(m *Market) End { return End{m.Name, m.Lots, m.Median, m.PackKg()} }
	s := Spread{Key: p.Key, Spread: high.Median/low.Median - 1, High: end(high), Low: end(low)}
	s.UnlikePacks = s.packed() && max(s.High.PackKg, s.Low.PackKg) >= unlikePacks*min(s.High.PackKg, s.Low.PackKg)
	return s
}

func (s Spread) packed() bool { return s.High.PackKg > 0 && s.Low.PackKg > 0 }

// ends returns the qualifying markets with the highest and the lowest median.
func (p *Pair) ends() (high, low *Market) {
	high = p.best(ByMedian)
	low = high
	for i := range p.Markets {
		if m := &p.Markets[i]; p.qualifies(m, ByMedian) && m.Median < low.Median {
			low = m
		}
	}
	return high, low
}

// Spreads are the spreads of many pairs.
type Spreads struct {
	Range
	UnlikePacks Rate     `json:"unlike_packs"` // of the pairs whose ends both have packs
	Pairs       []Spread `json:"pairs"`        // widest first
}

// A Range is the least, the median and the greatest of some numbers. All are
// nil when there are none.
type Range struct {
	Min    *float64 `json:"min"`
	Median *float64 `json:"median"`
	Max    *float64 `json:"max"`
}

func rangeOf(xs []float64) Range {
	if len(xs) == 0 {
		return Range{}
	}
	return Range{new(slices.Min(xs)), new(num.Median(xs)), new(slices.Max(xs))}
}

// SumSpreads sums up the spreads of measurable pairs.
func SumSpreads(pairs []Spread) Spreads {
	var unlike tally
	values := make([]float64, len(pairs))
	for i, p := range pairs {
		values[i] = p.Spread
		if p.packed() {
			unlike.add(p.UnlikePacks)
		}
	}
	// Records are large, so their places are sorted, and each is copied once.
	order := make([]int32, len(pairs))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortFunc(order, func(i, j int32) int {
		if c := cmp.Compare(values[j], values[i]); c != 0 {
			return c
		}
		return cmp.Or(cmp.Compare(pairs[i].Date, pairs[j].Date), cmp.Compare(pairs[i].Product, pairs[j].Product))
	})
	widest := slices.Clone(pairs)
	for i, place := range order {
		widest[i] = pairs[place]
	}
	return Spreads{rangeOf(values), unlike.rate(), widest}
}
