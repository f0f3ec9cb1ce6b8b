package stats

import (
	"cmp"
	"math"
	"slices"

	"example.org/assay/internal/stats/num"
)

// An Outlier is what a market's dearest lot does to its mean won/kg.
type Outlier struct {
	Key
	Market      string  `json:"market"`
	Lots        int     `json:"lots"`
	Effect      float64 `json:"effect"` // the share of the mean that is owed to that lot
	Dearest     float64 `json:"dearest"`
	Mean        float64 `json:"mean"`
	MeanWithout float64 `json:"mean_without"`
	Median      float64 `json:"median"`
	Skewed      bool    `json:"skewed"`
}

const maxSkew = 0.15

func skewed(mean, median float64) bool { return math.Abs(mean-median) > maxSkew*median }

// Skewed reports whether the market's mean differs from its median by more
// than 15% of the median.
func (m Market) Skewed() bool { return skewed(m.Mean, m.Median) }

// Outliers returns a case for each qualifying market with two lots or more.
func (p Pair) Outliers() []Outlier {
	var cases []Outlier
	for _, m := range p.Markets {
		if !p.qualifies(&m, ByMean) || m.Lots < 2 {
			continue
		}
		prices := p.day.pricesOf(m.rows)
		dearest := slices.Max(prices)
		i := slices.Index(prices, dearest)
		without := num.Mean(slices.Delete(prices, i, i+1))
		cases = append(cases, Outlier{p.Key, m.Name, m.Lots, max(0, 1-without/m.Mean), dearest, m.Mean, without, m.Median, m.Skewed()})
	}
	return cases
}

// Outliers are the cases of many pairs.
type Outliers struct {
	Effect Range     `json:"effect"`
	Skewed Rate      `json:"skewed"`
	Cases  []Outlier `json:"cases"` // largest effect first
}

// SumOutliers sums up the cases of measurable pairs.
func SumOutliers(pairs [][]Outlier) Outliers {
	cases := slices.Concat(pairs...)
	slices.SortStableFunc(cases, func(a, b Outlier) int { return cmp.Compare(b.Effect, a.Effect) })
	var skew tally
	effects := make([]float64, len(cases))
	for i, c := range cases {
		effects[i] = c.Effect
		skew.add(c.Skewed)
	}
	return Outliers{rangeOf(effects), skew.rate(), cases}
}
