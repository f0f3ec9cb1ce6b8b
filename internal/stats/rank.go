package stats

import (
	"cmp"
	"math"
	"slices"

	"example.org/assay/datasets/lots"
)

// A Statistic is a price by which markets can be ranked.
type Statistic int

// The statistics, from the most to the least easily misled.
const (
	ByMeanPackage Statistic = iota // won per package, whatever its size
	ByMean                         // won/kg, which one lot can move
	ByMedian                       // won/kg
)

// Price returns the market's price by a statistic.
func (m *Market) Price(by Statistic) float64 {
	switch by {
	case ByMeanPackage:
		return m.MeanPackage
	case ByMean:
		return m.Mean
	}
	return m.Median
}

func (p *Pair) qualifies(m *Market, by Statistic) bool {
	if by == ByMeanPackage {
		return int(m.priced)-m.Repeated >= p.day.method.MinLots
	}
	return m.Lots-m.Repeated >= p.day.method.MinLots
}

// tieBreak orders markets of equal price: by their first lot in served order
// under the published rules, and otherwise by name.
func (p *Pair) tieBreak(a, b *Market, by Statistic) int {
	switch {
	case p.day.method.Rules != lots.Published:
		return cmp.Compare(a.Name, b.Name)
	case by == ByMeanPackage:
		return cmp.Compare(a.first, b.first)
	}
	return cmp.Compare(a.rows[0], b.rows[0])
}

// Ranking returns the markets that qualify, dearest first.
func (p Pair) Ranking(by Statistic) []Market {
	ranked := slices.DeleteFunc(slices.Clone(p.Markets), func(m Market) bool { return !p.qualifies(&m, by) })
	slices.SortFunc(ranked, func(a, b Market) int {
		return cmp.Or(cmp.Compare(b.Price(by), a.Price(by)), p.tieBreak(&a, &b, by))
	})
	return ranked
}

// tolerance is how close two prices are, relatively, when they count as equal.
const tolerance = 1e-9

// best returns the first market of the ranking, or nil if none qualifies.
func (p *Pair) best(by Statistic) *Market {
	var best *Market
	highest := math.Inf(-1)
	for i := range p.Markets {
		m := &p.Markets[i]
		if price := m.Price(by); price >= highest && p.qualifies(m, by) && (price > highest || p.tieBreak(m, best, by) < 0) {
			best, highest = m, price
		}
	}
	return best
}

// Top returns the names of the dearest qualifying markets, sorted. Under the
// clean rules markets that tie share the top.
func (p Pair) Top(by Statistic) []string {
	best := p.best(by)
	if best == nil {
		return nil
	}
	if p.day.method.Rules == lots.Published {
		return []string{best.Name}
	}
	var top []string
	least := best.Price(by) * (1 - tolerance)
	for i := range p.Markets {
		if m := &p.Markets[i]; m.Price(by) >= least && p.qualifies(m, by) {
			top = append(top, m.Name)
		}
	}
	return top
}

// Flipped reports whether two tops share no market.
func Flipped(a, b []string) bool {
	return !slices.ContainsFunc(a, func(name string) bool { return slices.Contains(b, name) })
}
