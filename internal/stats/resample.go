package stats

import (
	"cmp"
	"math"
	"slices"

	"example.org/assay/internal/stats/num"
)

const (
	resamples = 1000
	// minSlips is the fewest slips whose spread is trusted. Even the whole range
	// of five values holds their true median less than 95% of the time.
	minSlips = 6
)

// A bootstrap is a market's median in resamples of its slips. Lots of one slip
// are not independent, so slips are drawn whole.
type bootstrap struct {
	slips     int
	effective float64 // the number of equal slips that would be as informative
	medians   []float64
}

func (m Market) bootstrap() bootstrap {
	type lot struct {
		price float64
		slip  int
	}
	slips := m.slips()
	sorted, squares := make([]lot, 0, m.Lots), 0
	for i, rows := range slips {
		for _, row := range rows {
			sorted = append(sorted, lot{m.day.perKg(row), i})
		}
		squares += len(rows) * len(rows)
	}
	slices.SortFunc(sorted, func(a, b lot) int { return cmp.Compare(a.price, b.price) })

	// A resample's median lies near the sample's, so the search starts there,
	// knowing how many lots of each slip come before that point.
	middle, before := len(sorted)/2, make([]int, len(slips))
	for _, l := range sorted[:middle] {
		before[l.slip]++
	}
	b := bootstrap{slips: len(slips), effective: float64(m.Lots*m.Lots) / float64(squares), medians: make([]float64, resamples)}
	random, drawn := num.Random("slips", m.Name), make([]int, len(slips))
	for i := range b.medians {
		clear(drawn)
		total, at, passed := 0, middle, 0 // passed counts the drawn lots before sorted[at]
		for range slips {
			slip := random.IntN(len(slips))
			drawn[slip]++
			total, passed = total+len(slips[slip]), passed+before[slip]
		}
		priceAt := func(rank int) float64 {
			for passed > rank {
				at--
				passed -= drawn[sorted[at].slip]
			}
			for passed+drawn[sorted[at].slip] <= rank {
				passed += drawn[sorted[at].slip]
				at++
			}
			return sorted[at].price
		}
		b.medians[i] = (priceAt((total-1)/2) + priceAt(total/2)) / 2
	}
	return b
}

// interval returns a 95% interval for the median, or nil with too few slips.
// Plain percentiles are too narrow for few slips, so they are moved outward as
// Student's t is wider than the normal.
func (b bootstrap) interval() *Interval {
	if b.slips < minSlips {
		return nil
	}
	n := max(b.effective, 2)
	z := num.StudentsT(0.975, n-1) * math.Sqrt(n/(n-1))
	tail := math.Erfc(z/math.Sqrt2) / 2 // of the normal, beyond z
	sorted := slices.Clone(b.medians)
	slices.Sort(sorted)
	quantile := func(p float64) float64 { return sorted[max(int(math.Ceil(p*resamples)), 1)-1] }
	return &Interval{quantile(tail), quantile(1 - tail)}
}
