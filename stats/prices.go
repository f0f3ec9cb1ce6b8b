package stats

import (
	"cmp"
	"maps"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/stats/internal/num"
)

// SalesColumns are the columns that [Pair.Sales] adds.
var SalesColumns = []lots.Column{lots.Variety, lots.Quantity}

// Sales are lots by group, gathered toward a period's prices.
type Sales map[string]*sales

type sales struct {
	prices  []float64
	won, kg num.Sum
}

// Sales groups the pair's lots by [lots.MarketName] or [lots.Variety], or puts
// them all in one group if by is empty.
func (p Pair) Sales(by lots.Column) Sales {
	d := p.day
	quantity, group := d.table.Numbers(lots.Quantity), func(int) string { return "" }
	if by != "" {
		group = d.text(by).At
	}
	s := Sales{}
	for _, row := range p.usableRows() {
		g := entry(s, group(int(row)))
		g.prices = append(g.prices, d.perKg(row))
		if n := quantity[row]; n > 0 {
			g.won.Add(n * d.price[row])
			g.kg.Add(n * d.kg[row])
		}
	}
	return s
}

// Add adds another day's sales.
func (s Sales) Add(more Sales) {
	for name, m := range more {
		g := entry(s, name)
		g.prices = append(g.prices, m.prices...)
		g.won.Add(m.won.Total())
		g.kg.Add(m.kg.Total())
	}
}

// A Price is what a group of lots fetched, in won/kg.
type Price struct {
	Group  string  `json:"group,omitzero"` // the market or variety
	Lots   int     `json:"lots"`
	Median float64 `json:"median"`
	// Weighted is all the money over all the weight. It and Tonnes are nil if no
	// lot has a quantity. One mistyped lot can move it, which Skewed warns of.
	Weighted *float64 `json:"weighted"`
	Tonnes   *float64 `json:"tonnes"`
	Skewed   bool     `json:"skewed"`
	// Change is that of the median from the period before, which had LotsBefore
	// lots. It is nil if that period has none.
	Change     *float64 `json:"change"`
	LotsBefore int      `json:"lots_before"`
}

// Prices prices each group, beside the prices of the period before.
func (s Sales) Prices(before []Price) []Price {
	var prices []Price
	for _, name := range slices.Sorted(maps.Keys(s)) {
		g := s[name]
		p := Price{Group: name, Lots: len(g.prices), Median: num.Median(g.prices), Weighted: ratio(g.won.Total(), g.kg.Total())}
		if p.Weighted != nil {
			p.Tonnes, p.Skewed = new(g.kg.Total()/1000), skewed(*p.Weighted, p.Median)
		}
		if i, ok := slices.BinarySearchFunc(before, name, func(p Price, name string) int { return cmp.Compare(p.Group, name) }); ok {
			p.Change, p.LotsBefore = new(p.Median/before[i].Median-1), before[i].Lots
		}
		prices = append(prices, p)
	}
	return prices
}
