package stats

import (
	"cmp"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/stats/internal/num"
)

// A group is the rows of one product in one market.
type group struct {
	product, market int32
	faults          [numFaults]int32 // rows, by what is wrong with them
	priced, first   int32            // the lots behind packages, and the first of them
	packages        num.Sum
	start, end      int32 // where its usable rows lie in a grouping
}

// A grouping is some rows, gathered by product and market.
type grouping struct {
	groups []group   // by product, then market
	rows   []int32   // the usable ones, group by group, each in the order given
	prices []float64 // their won/kg, in any order within a group
}

var (
	rowPool   num.Pool[int32]
	pricePool num.Pool[float64]
)

// group gathers rows. This is the hot path of every measurement. It reads the
// columns from front to back, twice, because going through them group by group
// would miss the processor's cache on nearly every row.
func (d *Day) group(rows []int32) grouping {
	var (
		groups    = make([]group, 0, min(len(rows)/16, len(d.product.Names)*len(d.market.Names)))
		index     = newIndex(len(d.product.Names), len(d.market.Names))
		groupOf   = rowPool.Get(len(rows)) // -1 for a row that is left out
		published = d.method.Rules == lots.Published
	)
	for i, row := range rows {
		product, market := d.product.Codes[row], d.market.Codes[row]
		id := index.slot(product, market)
		if *id == 0 {
			groups = append(groups, group{product: product, market: market})
			*id = int32(len(groups))
		}
		g, fault := &groups[*id-1], d.fault(row)
		g.faults[fault]++
		if groupOf[i] = *id - 1; fault != usable {
			groupOf[i] = -1
			if fault != noWeight || !published {
				continue // the write-up keeps a lot with no weight in its mean package price
			}
		}
		if g.priced++; g.priced == 1 {
			g.first = row
		}
		g.packages.Add(d.price[row])
	}

	next, total := make([]int32, len(groups)), int32(0)
	for id := range groups {
		g := &groups[id]
		g.start, g.end = total, total+g.faults[usable]
		next[id], total = g.start, g.end
	}
	out := grouping{d.sorted(groups), rowPool.Get(len(rows))[:total], pricePool.Get(len(rows))[:total]}
	for i, id := range groupOf {
		if id >= 0 {
			out.rows[next[id]], out.prices[next[id]] = rows[i], d.perKg(rows[i])
			next[id]++
		}
	}
	rowPool.Put(groupOf)
	return out
}

// sorted orders groups by product and then market, by counting and not by
// comparing, since a day has thousands.
func (d *Day) sorted(groups []group) []group {
	ids, products, markets := make([]int32, len(groups)), make([]int32, len(groups)), make([]int32, len(groups))
	for id := range groups {
		ids[id], products[id], markets[id] = int32(id), groups[id].product, groups[id].market
	}
	ids = slices.Concat(num.GroupBy(ids, markets, len(d.market.Names))...)
	sorted := make([]group, 0, len(groups))
	for _, ids := range num.GroupBy(ids, products, len(d.product.Names)) {
		for _, id := range ids {
			sorted = append(sorted, groups[id])
		}
	}
	return sorted
}

// of returns the part of the grouping that holds one product.
func (g grouping) of(product int32) grouping {
	from := func(product int32) int {
		i, _ := slices.BinarySearchFunc(g.groups, product, func(g group, p int32) int { return cmp.Compare(g.product, p) })
		return i
	}
	g.groups = g.groups[from(product):from(product+1)]
	return g
}

// An index has a number for each product and market: a table for any real day,
// and a map where a file has so many names that a table would fill the memory.
type index struct {
	markets int32
	table   []int32
	sparse  map[[2]int32]*int32
}

func newIndex(products, markets int) *index {
	if products*markets > 1<<18 {
		return &index{sparse: map[[2]int32]*int32{}}
	}
	return &index{markets: int32(markets), table: make([]int32, products*markets)}
}

func (x *index) slot(product, market int32) *int32 {
	if x.table == nil {
		return x.sparseSlot(product, market)
	}
	return &x.table[product*x.markets+market]
}

// sparseSlot stays a call, so that slot is small enough to be inlined.
//
//go:noinline
func (x *index) sparseSlot(product, market int32) *int32 {
	return entry(x.sparse, [2]int32{product, market})
}
