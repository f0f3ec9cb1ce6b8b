package stats

import (
	"slices"
	"sync"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats/num"
)

// A Day is a settlement day's lots under one method. It and its pairs are for
// one goroutine at a time.
type Day struct {
	date   lots.Date
	method Method
	columns

	price    []float64
	repeated []bool // nil if no row is, or the rules count them all
	grid     grid
	*rowIndex
	byProduct func() *num.Buckets // the rows, by product code
	provinces func() []int32      // see provinceCodes
}

// NewDay prepares a table, which has at least the columns of m.Columns.
func NewDay(date lots.Date, t *lots.Table, m Method) *Day {
	d := &Day{date: date, method: m.WithDefaults(), price: t.Numbers(lots.Price)}
	if d.method.Rules == lots.Published {
		d.columns = newColumns(t, lots.UnitSize) // read as kg, whatever the unit
	} else {
		d.columns = newColumns(t, lots.PackKg)
		if repeated := t.Flags(lots.Repeated); slices.Contains(repeated, true) {
			d.repeated = repeated
		}
	}
	d.grid, d.rowIndex = newGrid(d.product, d.market), spareIndexes.Get().(*rowIndex)
	d.keys = num.Resize(d.keys, t.Len())
	d.grid.locate(d.keys, d.product.Codes, d.market.Codes)
	d.markets = slices.Grow(d.markets[:0], min(int(d.grid.cells), t.Len()))
	d.applyRules()
	d.all.Sort(d.keys, keyOf(d.grid.cells, 0))
	d.byProduct = sync.OnceValue(func() *num.Buckets { return new(num.Buckets).Sort(d.product.Codes, int32(len(d.product.Names))) })
	d.provinces = sync.OnceValue(func() []int32 { return provinceCodes(d.text(lots.Origin)) })
	return d
}

// A rowIndex finds a day's rows by key.
type rowIndex struct {
	keys    []int32     // of each row; see keyOf
	all     num.Buckets // the rows, by key
	markets []Market    // the memory of the first pairs' markets
	scratch []float64

	spareRows, spareKeys []int32
	spareBuckets         num.Buckets
}

// Released days leave their indexes here, because fresh memory for one costs
// about as much as filling it.
var spareIndexes = sync.Pool{New: func() any { return new(rowIndex) }}

// keyOf numbers a cell's rows with one fault, or its usable ones. Sorting a day
// by this key is the hot path of every measurement.
func keyOf(cell int32, f fault) int32 { return cell*int32(numFaults) + int32(f) }

func (d *Day) fault(row int32) fault { return fault(d.keys[row] % int32(numFaults)) }

// Release lets later days reuse d's memory. It is never required. Afterwards
// neither d nor a pair of it may be used; the records made from them stay valid.
func (d *Day) Release() {
	spareIndexes.Put(d.rowIndex)
	*d = Day{}
}

// Products returns the names of the day's products, sorted. The first is empty
// if some rows name no product.
func (d *Day) Products() []string {
	var names []string
	for code, name := range d.product.Names {
		if d.selectProduct(int32(code)).len() > 0 {
			names = append(names, name)
		}
	}
	return names
}

// Pair returns the lots of the product with exactly that name. It has no rows
// if the day has no such product.
func (d *Day) Pair(product string) Pair {
	code, ok := d.product.Code(product)
	if !ok {
		return d.pair(product, nil)
	}
	return d.newPair(product, d.selectProduct(code), func() []int32 { return d.byProduct().Of(code) })
}

func (d *Day) isRepeated(row int32) bool { return d.repeated != nil && d.repeated[row] }

func (d *Day) perKg(row int32) float64 { return d.price[row] / d.kg[row] }

// pricesOf returns the won/kg of usable rows, in a buffer that the next call reuses.
func (d *Day) pricesOf(rows []int32) []float64 {
	prices := d.scratch[:0]
	for _, row := range rows {
		prices = append(prices, d.perKg(row))
	}
	d.scratch = prices
	return prices
}
