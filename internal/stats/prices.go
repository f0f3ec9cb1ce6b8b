package stats

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats/num"
)

// SalesColumns are the columns that [Pair.SalesBy] adds, besides those of its grouping.
var SalesColumns = []lots.Column{lots.Variety, lots.Quantity, lots.House, lots.Slip, lots.Doubled}

// Sales are lots by group, gathered toward a period's prices.
type Sales map[string]*sales

type sales struct {
	name    string
	labels  Labels
	stated  bool // it has every label of its grouping
	minLots int  // that it needs for a rank

	prices   []float64
	slips    int
	numbered bool // some lot has a slip number
	weighed  int  // the lots with a quantity, which are those in won and kg
	won, kg  num.Sum
	large    []largeLot

	repeated, doubled int // lots
}

// SalesBy groups the pair's lots.
func (p Pair) SalesBy(by Grouping) Sales {
	type slipKey struct {
		group       *sales
		house, slip int32
	}
	var (
		d, s        = p.day, Sales{}
		quantity    = d.table.Numbers(lots.Quantity)
		house, slip = d.text(lots.House).Codes, d.text(lots.Slip).Codes
		doubled     = d.table.Flags(lots.Doubled)
		codeOf      = by.coder(d)
		groups      = map[groupCode]*sales{}
		slips       = map[slipKey]bool{}
	)
	for _, m := range p.Markets {
		clear(groups)
		clear(slips)
		var (
			g        *sales
			lastCode groupCode
			lastSlip slipKey
		)
		for _, row := range m.rows { // neighbouring rows mostly share a group and a slip
			if code := codeOf(row); g == nil || code != lastCode {
				if g, lastCode = groups[code], code; g == nil {
					key, empty := by.group(d, row)
					g = cmp.Or(s[key], empty)
					s[key], groups[code] = g, g
				}
			}
			g.prices = append(g.prices, d.perKg(row))
			if key := (slipKey{g, house[row], slip[row]}); key != lastSlip {
				if lastSlip = key; !slips[key] {
					slips[key], g.slips, g.numbered = true, g.slips+1, g.numbered || key.slip != 0
				}
			}
			if d.isRepeated(row) {
				g.repeated++
			}
			if doubled[row] && d.method.Rules != lots.Published {
				g.doubled++
			}
			if n := quantity[row]; n > 0 {
				g.weigh(largeLot{p.Date, m.Name, n * d.price[row], n * d.kg[row]})
			}
		}
	}
	return s
}

// Add adds another day's sales.
func (s Sales) Add(more Sales) {
	for key, m := range more {
		g := entry(s, key)
		g.name, g.labels, g.stated, g.minLots = m.name, m.labels, m.stated, m.minLots
		g.prices = append(g.prices, m.prices...)
		g.slips, g.numbered, g.weighed = g.slips+m.slips, g.numbered || m.numbered, g.weighed+m.weighed
		g.repeated, g.doubled = g.repeated+m.repeated, g.doubled+m.doubled
		g.won.Add(m.won.Total())
		g.kg.Add(m.kg.Total())
		g.large = slices.DeleteFunc(append(g.large, m.large...), g.isSmall)
	}
}

// A Price is what a group of lots fetched, in won/kg.
type Price struct {
	Group string `json:"group,omitzero"` // its labels in the order of the grouping, with " / " between them
	Labels
	Lots int `json:"lots"`
	// Repeated are those of Lots that are identical to another. They count toward no minimum.
	Repeated int `json:"repeated,omitzero"`
	// Slips counts consignments, or is nil if no lot has a slip number. The lots
	// without one that a house sold on one day count as one.
	Slips  *int    `json:"slips"`
	Median float64 `json:"median"`
	// Rank is the place of the median among the groups, from 1. Equal medians share
	// a place, as in 1, 2, 2, 4. It is nil if the lots are not grouped, and for a
	// group that lacks a label or has fewer lots than the method ranks.
	Rank *int `json:"rank"`
	Tied bool `json:"tied,omitzero"`

	// Weighted is all the money over all the weight, and Turnover is that money in
	// won. They and Tonnes leave out the Unweighed lots, which have no quantity, and
	// are nil if that leaves none. They are nil too if any lot is Doubled: from a
	// house whose rows seem to stand twice.
	Weighted  *float64 `json:"weighted"`
	Turnover  *float64 `json:"turnover"`
	Tonnes    *float64 `json:"tonnes"`
	Unweighed int      `json:"lots_without_quantity,omitzero"`
	Doubled   int      `json:"doubled_lots,omitzero"`
	// Skewed says that Weighted is far from the median, for whatever cause.
	Skewed    bool        `json:"skewed"`
	Distorted *Distortion `json:"distorted"` // nil unless one lot distorts these figures

	// Change is that of the median from the period before, which had LotsBefore
	// lots, and VolumeChange is that of Tonnes. They are nil if that period has none.
	Change       *float64 `json:"change"`
	VolumeChange *float64 `json:"volume_change"`
	LotsBefore   int      `json:"lots_before"`
}

// Series names the price's group, in the same way in every period. It is Group,
// with the market where that tells houses apart.
func (p Price) Series() string {
	if p.Market == "" || slices.Contains(strings.Split(p.Group, " / "), p.Market) {
		return p.Group
	}
	return p.Group + " (" + p.Market + ")"
}

// Prices prices each group, beside the prices of the period before.
func (s Sales) Prices(before []Price) []Price {
	earlier := make(map[string]*Price, len(before))
	for i, p := range before {
		earlier[p.Series()] = &before[i]
	}
	prices := slices.Grow([]Price(nil), len(s))
	var ranked []int
	for i, key := range slices.Sorted(maps.Keys(s)) {
		g := s[key]
		p := g.price()
		if old := earlier[p.Series()]; old != nil {
			p.Change, p.LotsBefore = new(p.Median/old.Median-1), old.Lots
			if p.Tonnes != nil && old.Tonnes != nil {
				p.VolumeChange = new(*p.Tonnes / *old.Tonnes - 1)
			}
		}
		if prices = append(prices, p); g.stated && p.Lots-p.Repeated >= g.minLots {
			ranked = append(ranked, i)
		}
	}
	rankPrices(prices, ranked)
	return prices
}

func (g *sales) price() Price {
	p := Price{
		Group: g.name, Labels: g.labels, Lots: len(g.prices), Unweighed: len(g.prices) - g.weighed,
		Repeated: g.repeated, Doubled: g.doubled, Median: num.Median(g.prices),
	}
	if g.doubled == 0 {
		p.Weighted = ratio(g.won.Total(), g.kg.Total())
	}
	if g.numbered {
		p.Slips = new(g.slips)
	}
	if p.Weighted != nil {
		p.Turnover, p.Tonnes = new(g.won.Total()), new(g.kg.Total()/1000)
		p.Skewed, p.Distorted = skewed(*p.Weighted, p.Median), g.distortion(p.Median)
	}
	return p
}

// rankPrices ranks the prices that have the indexes given.
func rankPrices(prices []Price, indexes []int) {
	slices.SortFunc(indexes, func(a, b int) int { return cmp.Compare(prices[b].Median, prices[a].Median) })
	var first *Price // of the latest rank
	for place, i := range indexes {
		if p := &prices[i]; first != nil && p.Median >= first.Median*(1-tolerance) {
			p.Rank, p.Tied, first.Tied = new(*first.Rank), true, true
		} else {
			p.Rank, first = new(place+1), p
		}
	}
}
