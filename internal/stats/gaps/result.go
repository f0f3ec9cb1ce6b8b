package gaps

import (
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats"
)

// MinDays is the number of days on which two markets need a match to have a gap.
const MinDays = 5

// A Gap is how much more market A paid than market B for the same goods: -0.19
// means 19% less.
type Gap struct {
	Product  string         `json:"product"`
	A        string         `json:"a"`
	B        string         `json:"b"`
	Gap      float64        `json:"gap"`
	Interval stats.Interval `json:"interval"`
	Clear    bool           `json:"clear"`   // the interval excludes zero
	Days     int            `json:"days"`    // with a match
	Matches  int            `json:"matches"` // goods that both sold, counted once a day
	// PlainGap is the gap on the same days between the medians of all their lots.
	// What it has over Gap is owed to their selling different goods.
	PlainGap float64 `json:"plain_gap"`
}

// Reversed returns the gap of B against A.
func (g Gap) Reversed() Gap {
	reverse := func(gap float64) float64 { return 1/(1+gap) - 1 }
	g.A, g.B, g.Gap, g.PlainGap = g.B, g.A, reverse(g.Gap), reverse(g.PlainGap)
	g.Interval = stats.Interval{reverse(g.Interval[1]), reverse(g.Interval[0])}
	return g
}

// A Count is k of n. Gaps that share a market are not independent, so unlike a
// [stats.Rate] it has no interval.
type Count struct {
	K int `json:"k"`
	N int `json:"n"`
}

func (c *Count) add(hit bool) {
	c.N++
	if hit {
		c.K++
	}
}

// Plus returns the two counts together.
func (c Count) Plus(d Count) Count { return Count{c.K + d.K, c.N + d.N} }

// Share returns k over n, or nil if n is 0.
func (c Count) Share() *float64 { return stats.NewRate(c.K, c.N).Share }

// A Result is the gaps of some products. Its counts are those of all of them.
type Result struct {
	// Backtest is set if the track records are what was asked for.
	Backtest bool `json:"backtest,omitzero"`
	// Venues is what stands for a market in all that follows: [lots.MarketName], or [lots.House].
	Venues lots.Column `json:"between"`
	stats.LotCounts
	Clear      Count     `json:"clear"`
	Unmeasured int       `json:"unmeasured"`
	Products   []Product `json:"products"` // by name
	Gaps       []Gap     `json:"gaps"`     // by product, A and B, with A before B
}

// A Product sums up one product's gaps.
type Product struct {
	Product string    `json:"product"`
	From    lots.Date `json:"from"`
	To      lots.Date `json:"to"`
	Days    int       `json:"days"` // that are measurable, from the one to the other
	stats.LotCounts
	Clear Count `json:"clear"` // of the gaps
	// Unmeasured counts the pairs of markets with a match on too few days for a
	// gap. UnmeasuredPairs names them: each B under its A.
	Unmeasured      int                 `json:"unmeasured"`
	UnmeasuredPairs map[string][]string `json:"unmeasured_pairs"`
	TrackRecord     TrackRecord         `json:"track_record"`

	// Every other market is in AgainstReference, as A and dearest first, or else
	// in TooFewDays.
	Reference        string      `json:"reference"`
	AgainstReference []Gap       `json:"against_reference"`
	TooFewDays       []Shortfall `json:"too_few_days"`
}

// A Shortfall is a market that has a match with the reference on too few days.
type Shortfall struct {
	Market string `json:"market"`
	Lots   int    `json:"lots"`
	Days   int    `json:"days"`
}

func (p *Product) add(g Gap) {
	p.Clear.add(g.Clear)
	switch p.Reference {
	case g.B:
		p.AgainstReference = append(p.AgainstReference, g)
	case g.A:
		p.AgainstReference = append(p.AgainstReference, g.Reversed())
	}
}

// Between returns the gap of market a against market b, in either order. It
// reports false if they have a match on too few days.
func (r Result) Between(product, a, b string) (Gap, bool) {
	i := slices.IndexFunc(r.Gaps, func(g Gap) bool { return g.Product == product && g.A == min(a, b) && g.B == max(a, b) })
	switch {
	case i < 0:
		return Gap{}, false
	case a > b:
		return r.Gaps[i].Reversed(), true
	}
	return r.Gaps[i], true
}
