package stats

import (
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats/num"
)

// MatchColumns are the columns that [Pair.Matches] adds.
var MatchColumns = []lots.Column{lots.Variety, lots.Origin, lots.Grade, lots.House, lots.Slip}

// Matches are what a pair's markets paid for the same goods: one variety, pack,
// town of origin and grade. Package gaps pools them over days.
type Matches struct {
	Key
	LotCounts
	Markets []MarketMedian // by name
	Gaps    []DayGap       // of every two markets that sold some of the same goods
}

// LotCounts say how many lots could be matched, and on how little.
type LotCounts struct {
	Lots     int `json:"lots"`      // that have a won/kg
	Matched  int `json:"matched"`   // whose goods another market sold on the same day
	NoOrigin int `json:"no_origin"` // which are left out
	// Lots with no variety, no grade or no pack match others that have none.
	NoVariety int `json:"no_variety"`
	NoGrade   int `json:"no_grade"`
	NoPack    int `json:"-"` // only a warning gives it
}

// Add adds other counts.
func (c *LotCounts) Add(d LotCounts) {
	*c = LotCounts{c.Lots + d.Lots, c.Matched + d.Matched, c.NoOrigin + d.NoOrigin, c.NoVariety + d.NoVariety, c.NoGrade + d.NoGrade, c.NoPack + d.NoPack}
}

// A MarketMedian is the median won/kg of all a market's lots, whatever their goods.
type MarketMedian struct {
	Name      string
	Lots      int
	Median    float64
	Qualifies bool
}

// A DayGap is how much more one market paid than another on one day.
type DayGap struct {
	A, B    int32   // places in Matches.Markets, with A before B
	Matches int32   // the goods that both sold
	Log     float64 // the median over those of A's log price less B's
}

// Matches compares every two of the pair's markets. It reads [MatchColumns].
func (p Pair) Matches() Matches {
	byGoods, counts := p.quotes()
	m := Matches{Key: p.Key, LotCounts: counts, Markets: make([]MarketMedian, len(p.Markets))}
	for i := range p.Markets {
		market := &p.Markets[i]
		m.Markets[i] = MarketMedian{market.Name, market.Lots, market.Median, p.qualifies(market, ByMedian)}
	}

	// For each market, its quotes, each followed by later markets' for the same goods.
	rivals := make([][][]quote, len(p.Markets))
	for _, quotes := range byGoods {
		if len(quotes) > 1 {
			for i, q := range quotes {
				m.Matched += int(q.lots)
				rivals[q.market] = append(rivals[q.market], quotes[i:])
			}
		}
	}
	differences := make([][]float64, len(p.Markets)) // from one market, by the other
	for a := range rivals {
		for _, quotes := range rivals[a] {
			for _, q := range quotes[1:] {
				differences[q.market] = append(differences[q.market], quotes[0].logPrice-q.logPrice)
			}
		}
		for b, logs := range differences {
			if len(logs) > 0 {
				m.Gaps = append(m.Gaps, DayGap{int32(a), int32(b), int32(len(logs)), num.Median(logs)})
				differences[b] = logs[:0]
			}
		}
	}
	return m
}
