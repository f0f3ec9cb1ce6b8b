package stats

import (
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats/num"
)

// A selection is some rows of one product, in buckets by their keys.
type selection struct {
	buckets  *num.Buckets
	from, to int32 // the product's cells
	base     int32 // the key of the first bucket
}

// selectProduct selects all the rows of a product.
func (d *Day) selectProduct(product int32) selection {
	from, to := d.grid.cellsOf(product)
	return selection{buckets: &d.all, from: from, to: to}
}

func (s selection) len() int { return s.count(s.from, s.to) }

func (s selection) rows(cell int32, f fault) []int32 { return s.buckets.Of(keyOf(cell, f) - s.base) }

// count returns the number of rows in the cells [from, to).
func (s selection) count(from, to int32) int {
	return s.buckets.Count(keyOf(from, 0)-s.base, keyOf(to, 0)-s.base)
}

// pair returns the pair that some rows of a product make.
func (d *Day) pair(product string, rows []int32) Pair {
	var s selection
	if len(rows) > 0 {
		s.from, s.to = d.grid.cellsOf(d.product.Codes[rows[0]])
		s.base = keyOf(s.from, 0)
	}
	keys := make([]int32, len(rows))
	for i, row := range rows {
		keys[i] = d.keys[row] - s.base
	}
	s.buckets = new(num.Buckets).Sort(keys, keyOf(s.to, 0)-s.base)
	for i, place := range s.buckets.Places {
		s.buckets.Places[i] = rows[place]
	}
	return d.newPair(product, s, func() []int32 { return rows })
}

func (d *Day) newPair(product string, s selection, rows func() []int32) Pair {
	p := Pair{Key: Key{d.date, product}, Rows: s.len(), day: d, rows: rows}
	p.Markets = d.roomForMarkets(min(int(s.to-s.from), p.Rows))
	var faults [numFaults]int32
	for cell := s.from; cell < s.to; cell++ {
		all, good := s.count(cell, cell+1), s.rows(cell, usable)
		if all == 0 {
			continue
		}
		var weightless []int32
		if all > len(good) {
			for f := range numFaults {
				faults[f] += int32(len(s.rows(cell, f)))
			}
			if d.method.Rules == lots.Published { // the write-up keeps these in its mean package price
				weightless = s.rows(cell, noWeight)
			}
		}
		if name := d.market.Names[d.grid.marketOf(cell)]; len(good)+len(weightless) > 0 || name != "" && name != "-" {
			p.Markets = append(p.Markets, d.newMarket(name, good, weightless))
		}
	}
	p.LeftOut = leftOut(faults)
	return p
}

// roomForMarkets returns an empty slice with room for n, in reused memory while that lasts.
func (d *Day) roomForMarkets(n int) []Market {
	used := len(d.markets)
	if used+n > cap(d.markets) {
		return make([]Market, 0, n)
	}
	d.markets = d.markets[:used+n]
	return d.markets[used : used : used+n]
}
