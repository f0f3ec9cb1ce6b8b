package stats

import (
	"maps"
	"slices"
)

// Tops are a pair's top markets by each statistic.
type Tops struct {
	Key
	MeanPackage []string `json:"top_mean_package"` // empty if a ranked market has too few lots with a pack
	Mean        []string `json:"top_mean"`
	Median      []string `json:"top_median"`
}

// Tops ranks the pair in all three ways.
func (p Pair) Tops() Tops {
	t := Tops{Key: p.Key, Mean: p.Top(ByMean), Median: p.Top(ByMedian)}
	if !slices.ContainsFunc(p.Markets, func(m Market) bool { return p.qualifies(&m, ByMean) && !p.qualifies(&m, ByMeanPackage) }) {
		t.MeanPackage = p.Top(ByMeanPackage)
	}
	return t
}

// Flips say how often the top market depends on the statistic.
type Flips struct {
	FlipRates
	// Products gives the same for each product, because the pairs of one
	// product are not independent and the intervals assume that they are.
	Products []ProductFlips `json:"products"`
	Pairs    []Tops         `json:"pairs"`
}

// FlipRates are the three kinds of flip.
type FlipRates struct {
	Unit     FlipRate `json:"unit"`     // from mean package price to mean won/kg
	Outlier  FlipRate `json:"outlier"`  // from mean to median won/kg
	Combined FlipRate `json:"combined"` // from mean package price to median won/kg
}

// A FlipRate is the pairs that flip, out of all.
type FlipRate struct {
	Flips int `json:"flips"` // the same as K
	Rate
	Against *Replication `json:"against,omitzero"`
}

// A Replication is someone else's count of the same thing, and the p-value of
// Fisher's exact test that the two rates are the same.
type Replication struct {
	Rate
	P float64 `json:"p"`
}

// CompareWith sets another count beside the rate.
func (f *FlipRate) CompareWith(other Rate) { f.Against = &Replication{other, Fisher(f.Rate, other)} }

// ProductFlips are one product's flips.
type ProductFlips struct {
	Product string `json:"product"`
	FlipRates
}

// CountFlips counts the flips among measurable pairs.
func CountFlips(pairs []Tops) Flips {
	var all flipTally
	byProduct := map[string]*flipTally{}
	for _, p := range pairs {
		all.add(p)
		entry(byProduct, p.Product).add(p)
	}
	f := Flips{FlipRates: all.rates(), Pairs: pairs}
	for _, product := range slices.Sorted(maps.Keys(byProduct)) {
		f.Products = append(f.Products, ProductFlips{product, byProduct[product].rates()})
	}
	return f
}

type flipTally struct{ unit, outlier, combined tally }

func (t *flipTally) add(p Tops) {
	t.outlier.add(Flipped(p.Mean, p.Median))
	if len(p.MeanPackage) > 0 {
		t.unit.add(Flipped(p.MeanPackage, p.Mean))
		t.combined.add(Flipped(p.MeanPackage, p.Median))
	}
}

func (t *flipTally) rates() FlipRates {
	rate := func(t tally) FlipRate { return FlipRate{Flips: t.k, Rate: t.rate()} }
	return FlipRates{rate(t.unit), rate(t.outlier), rate(t.combined)}
}
