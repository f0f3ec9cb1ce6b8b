package stats

import (
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats/num"
)

// SalesColumns are the columns that [Pair.SalesBy] adds, besides those of its grouping.
var SalesColumns = append([]lots.Column{lots.Doubled}, SuspectColumns...)

// Sales are one day's lots or totals, by group and market.
type Sales struct {
	Date lots.Date
	// Impossible are the lots that cannot be sales. They count as lots, and are in no volume.
	Impossible []Suspect

	parts     []part
	unseen    []part    // see Heed
	traces    []*group  // that have traded, though perhaps in no part
	perKg, kg []float64 // of each lot, part by part; the weight is 0 if it is in no volume
}

// A part is a group's sales in one market.
type part struct {
	group  *group
	market string
	first  int32 // of its lots in the sales
	counts
	volume
}

// counts are numbers of lots.
type counts struct {
	lots, slips, repeated, impossible int32
	numbered                          bool // some lot has a slip number
}

func (c *counts) add(d counts) {
	*c = counts{c.lots + d.lots, c.slips + d.slips, c.repeated + d.repeated, c.impossible + d.impossible, c.numbered || d.numbered}
}

// A volume is the money and the weight of so many rows, of which some may seem to stand twice.
type volume struct {
	won, kg       float64
	rows, doubled int32
}

func (v volume) known() bool { return v.rows > 0 && v.doubled == 0 }

// A volumeSum adds up volumes, with the same result in any order.
type volumeSum struct {
	won, kg       num.Sum
	rows, doubled int32
}

func (s *volumeSum) add(v volume) {
	*s = volumeSum{s.won.Plus(v.won), s.kg.Plus(v.kg), s.rows + v.rows, s.doubled + v.doubled}
}

func (s *volumeSum) total() volume { return volume{s.won.Total(), s.kg.Total(), s.rows, s.doubled} }

// IsEmpty reports whether there is no lot and no total.
func (s Sales) IsEmpty() bool { return len(s.parts) == 0 }

// KgByMarket returns the weight sold in each market.
func (s Sales) KgByMarket() map[string]float64 {
	kg := map[string]float64{}
	for _, p := range s.parts {
		kg[p.market] += p.kg
	}
	return kg
}

// SalesBy groups the pair's lots.
func (p Pair) SalesBy(by Grouping) Sales {
	s := Sales{Date: p.Date}
	if p.LeftOut.NoPrice+p.LeftOut.NoWeight > 0 {
		groups := by.of(&p.day.columns)
		for _, row := range p.rows() {
			if f := p.day.fault(row); f == noPrice || f == noWeight {
				s.traces = append(s.traces, groups.newPart(row).group)
			}
		}
	}
	if p.Lots() == 0 {
		return s
	}
	var (
		d           = p.day
		quantity    = d.table.Numbers(lots.Quantity)
		house, slip = d.text(lots.House).Codes, d.text(lots.Slip).Codes
		doubled     = d.table.Flags(lots.Doubled)
		odd         = d.oddLots(p.Product)
		impossible  []int32
		slips       []int64
	)
	for row, lot := range odd {
		if !d.sums(lot) {
			impossible = append(impossible, row)
		}
	}
	d.spareRows = d.spareRows[:0]
	for _, m := range p.Markets {
		d.spareRows = append(d.spareRows, m.rows...)
	}
	groups := by.of(&d.columns)
	n, all := groups.split(d.spareRows)
	s.parts, s.perKg, s.kg = make([]part, 0, n), make([]float64, 0, p.Lots()), make([]float64, 0, p.Lots())
	for rows := range all {
		part, sum := groups.newPart(rows[0]), volumeSum{}
		part.first, part.lots, slips = int32(len(s.perKg)), int32(len(rows)), slips[:0]
		for _, row := range rows {
			var v volume
			if slices.Contains(impossible, row) {
				part.impossible, s.Impossible = part.impossible+1, append(s.Impossible, p.suspect(row, odd[row]))
			} else if n := quantity[row]; n > 0 {
				v = volume{won: n * d.price[row], kg: n * d.kg[row], rows: 1}
			}
			if doubled[row] && d.method.Rules != lots.Published {
				v.doubled = 1
			}
			if d.isRepeated(row) {
				part.repeated++
			}
			if key := int64(house[row])<<32 | int64(slip[row]); len(slips) == 0 || key != slips[len(slips)-1] {
				slips, part.numbered = append(slips, key), part.numbered || slip[row] != 0
			}
			sum.add(v)
			s.perKg, s.kg = append(s.perKg, d.perKg(row)), append(s.kg, v.kg)
		}
		slices.Sort(slips)
		part.slips, part.volume = int32(len(slices.Compact(slips))), sum.total()
		s.parts = append(s.parts, part)
	}
	return s
}

// Heed takes note of the trade that some totals of the same day show, whole or not. It returns the markets in which
// a group has no lot. Such a group gets a part with no volume, unless its lots may be among those that lack a label.
func (s *Sales) Heed(settled Sales) (unseen []string) {
	type place struct {
		market string
		labels Labels
	}
	at := func(p part) place {
		labels := p.group.labels
		labels.House = p.group.house
		return place{p.market, labels}
	}
	held, labelled := map[place]bool{}, map[string]bool{} // the second is of each market with lots: whether all of them are
	for _, p := range s.parts {
		if held[at(p)] = true; p.lots > 0 {
			all, met := labelled[p.market]
			labelled[p.market] = (all || !met) && p.group.stated
		}
	}
	for _, p := range settled.parts {
		if p.kg <= 0 {
			continue
		}
		s.traces = append(s.traces, p.group)
		if all, hasLots := labelled[p.market]; !held[at(p)] && (!hasLots || all && p.group.stated) {
			s.unseen, unseen = append(s.unseen, part{group: p.group, market: p.market}), append(unseen, p.market)
		}
	}
	return unseen
}

// Together returns the counts and volumes of several products' sales of one day. They have no prices.
func Together(date lots.Date, products []Sales) Sales {
	all, places := Sales{Date: date}, map[*group]int32{}
	var sums []volumeSum
	for _, s := range products {
		all.unseen, all.traces = append(all.unseen, s.unseen...), append(all.traces, s.traces...)
		for i := range s.parts {
			p := &s.parts[i]
			at := numberOf(places, p.group)
			if int(at) == len(sums) {
				all.parts, sums = append(all.parts, part{group: p.group}), append(sums, volumeSum{})
			}
			all.parts[at].add(p.counts)
			sums[at].add(p.volume)
		}
	}
	for i := range sums {
		all.parts[i].volume = sums[i].total()
	}
	return all
}
