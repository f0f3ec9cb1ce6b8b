package stats

import (
	"cmp"
	"iter"
	"slices"
	"strings"
)

// A Price is what a group of lots fetched, in won/kg, and how much of the group there was.
type Price struct {
	Group   string `json:"group,omitzero"` // its labels in the order of the grouping, with " / " between them
	*Labels        // shared by the group's prices, and never nil
	// Lots is 0 for a group that is gone, has no usable lot, or that only the totals show.
	Lots int `json:"lots"`
	// Repeated are those of Lots that are identical to another. They count toward no minimum.
	Repeated int `json:"repeated,omitzero"`
	// Slips counts consignments, or is nil if no lot has a slip number. The lots
	// without one that a house sold on one day count as one.
	Slips  *int     `json:"slips"`
	Median *float64 `json:"median"` // nil with no lots, and for several products together
	// Rank is the place of the median among the groups, from 1. Equal medians share
	// a place, as in 1, 2, 2, 4. It is nil if the lots are not grouped, and for a
	// group that lacks a label or has fewer lots than the method ranks.
	Rank *int `json:"rank"`

	// Weighted is all the money over all the weight, and Turnover is that money in won. They
	// and Tonnes are from VolumeSource. They are nil if that has nothing of the group, or if
	// any of its rows is Doubled: from a house whose rows seem to stand twice.
	Weighted     *float64 `json:"weighted"`
	Turnover     *float64 `json:"turnover"`
	Tonnes       *float64 `json:"tonnes"`
	VolumeSource Source   `json:"volume_source"`
	// The shares are of all the groups. They are nil if the lots are not grouped, or any row is doubled.
	VolumeShare   *float64 `json:"volume_share"`
	TurnoverShare *float64 `json:"turnover_share"`
	// Volumes leave out the Impossible lots, which cannot be sales. Those from lots also lack the Unweighed, which have no quantity.
	Unweighed  int         `json:"lots_without_quantity,omitzero"`
	Impossible int         `json:"impossible_lots,omitzero"`
	Doubled    int         `json:"doubled_lots,omitzero"`
	Distorted  *Distortion `json:"distorted"` // nil unless one lot distorts these figures
	// Skewed says that Weighted is far from the median, for whatever cause.
	Skewed bool `json:"skewed"`
	Tied   bool `json:"tied,omitzero"`
	// New and Gone say that the group has nothing in the period before, or nothing in this one.
	New  bool `json:"new,omitzero"`
	Gone bool `json:"gone,omitzero"`

	// Change is that of the median from the period before, which had LotsBefore lots,
	// and VolumeChange is that of the weight. They are nil if that period has none.
	Change       *float64 `json:"change"`
	VolumeChange *float64 `json:"volume_change"`
	LotsBefore   int      `json:"lots_before"`
	// DistortedBefore says that one lot distorts the weight that VolumeChange is measured from.
	DistortedBefore bool `json:"distorted_before,omitzero"`
}

// Series names the price's group, in the same way in every period. It is Group,
// with the market where that tells houses apart.
func (p Price) Series() string {
	if p.Market == "" || slices.Contains(strings.Split(p.Group, " / "), p.Market) {
		return p.Group
	}
	return p.Group + " (" + p.Market + ")"
}

// A Comparison is a period and the one before it, each on the days that both have.
// The zero Comparison has no period before.
type Comparison struct {
	Now, Before Groups
	// AllBefore is the period before on all its days. A group that sold on any of them is not new.
	AllBefore Groups
	// OnlyPrices is set if their volumes say nothing of each other: they have no such day, and hold all their own,
	// or much of the trade was in markets that only one of them saw.
	OnlyPrices bool
	// TwoSources is set if the volumes that are shown for the two periods have different sources, and so no change.
	TwoSources bool
}

// Prices yields the price of each group, and of each that is gone since the period before.
func (g Groups) Prices(c Comparison, minLots int) iter.Seq[Price] {
	return func(yield func(Price) bool) {
		whole, rest := g.whole(), g.sums
		ranks, tied := g.ranks(minLots)
		compared := c.Before.Len() > 0 && !c.OnlyPrices
		for len(rest) > 0 || compared && c.Before.Len() > 0 {
			var p Price
			var s *groupSum
			absent := len(rest) == 0 || compared && c.Before.Len() > 0 && c.Before.sums[0].key < rest[0].key
			if absent {
				if s = (&groupSum{group: c.Before.sums[0].group}); !g.traced[s.group] {
					s.rows = 1 // its volume is known to be none
				}
				p = s.price(g.source, whole)
				p.Gone = s.known()
			} else {
				i := len(g.sums) - len(rest)
				s, rest = &rest[0], rest[1:]
				if p = s.price(g.source, whole); ranks[i] > 0 {
					p.Rank, p.Tied = &ranks[i], tied[i]
				}
			}
			now, before := c.Now.take(s.key), c.Before.take(s.key)
			p.New = compared && now != nil && before == nil && c.AllBefore.take(s.key) == nil && !c.Before.traced[s.group] && (now.lots > 0 || c.Before.source == FromTotals)
			if now == nil && (!absent || c.Now.traced[s.group]) { // it sold, though not on the days compared or not in the feed
				now = new(groupSum)
			}
			if p.compare(now, before, compared && !c.TwoSources); !yield(p) {
				return
			}
		}
	}
}

func (s *groupSum) price(from Source, whole volume) Price {
	p := Price{
		Group: s.name, Labels: &s.labels, Lots: int(s.lots), Repeated: int(s.repeated), VolumeSource: from,
		Impossible: int(s.impossible), Doubled: int(s.doubled), Distorted: s.distorted,
	}
	if from == FromLots {
		p.Unweighed = int(s.lots - s.weighed - s.impossible)
	}
	if s.numbered {
		p.Slips = new(int(s.slips))
	}
	if s.median > 0 {
		p.Median = new(s.median)
	}
	if !s.known() {
		return p
	}
	p.Turnover, p.Tonnes = new(s.won), new(s.kg/1000)
	if s.kg > 0 && s.won > 0 { // a total may hold more cancellations than sales
		p.Weighted = new(s.won / s.kg)
		p.Skewed = p.Median != nil && skewed(*p.Weighted, s.median)
	}
	if s.key != "" && whole.known() {
		p.VolumeShare, p.TurnoverShare = ratio(s.kg, whole.kg), ratio(s.won, whole.won)
	}
	return p
}

// compare fills in the changes. Either sum is nil if the group has nothing on the days compared.
func (p *Price) compare(now, before *groupSum, volumes bool) {
	if before == nil {
		return
	}
	now = cmp.Or(now, &groupSum{volume: volume{rows: 1}})
	if p.LotsBefore = int(before.lots); now.median > 0 && before.median > 0 {
		p.Change = new(now.median/before.median - 1)
	}
	if volumes && p.Tonnes != nil && now.known() && before.known() && before.kg > 0 {
		p.VolumeChange, p.DistortedBefore = new((now.kg/1000)/(before.kg/1000)-1), before.distorted != nil
	}
}
