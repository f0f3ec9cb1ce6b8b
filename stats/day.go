package stats

import (
	"slices"
	"sync"

	"example.org/assay/datasets/lots"
	"example.org/assay/stats/internal/num"
)

// A Day is a settlement day's lots under one method. It and its pairs are for
// one goroutine at a time.
type Day struct {
	date   lots.Date
	method Method
	table  *lots.Table

	market, product     lots.Text
	price, kg, quantity []float64 // quantity is nil under the published rules
	dash                int32     // the code of the market "-", if that counts as none
	rows                []int32   // 0, 1, 2 and so on
	all                 grouping
	byProduct           func() [][]int32 // all rows, by product code
	texts               map[lots.Column]lots.Text
	scratch             []float64
}

// NewDay prepares a table, which has at least the columns of m.Columns.
func NewDay(date lots.Date, t *lots.Table, m Method) *Day {
	d := &Day{
		date: date, method: m.WithDefaults(), table: t, texts: map[lots.Column]lots.Text{},
		market: t.Text(lots.MarketName), product: t.Text(lots.Product), price: t.Numbers(lots.Price),
	}
	if d.method.Rules == lots.Published {
		d.kg = t.Numbers(lots.UnitSize) // read as kg, whatever the unit
	} else {
		d.kg, d.quantity = t.Numbers(lots.PackKg), t.Numbers(lots.Quantity)
		if code, ok := d.market.Code("-"); ok {
			d.dash = code
		}
	}
	rows := rowPool.Get(t.Len())
	for i := range rows {
		rows[i] = int32(i)
	}
	d.rows, d.all = rows, d.group(rows)
	d.byProduct = sync.OnceValue(func() [][]int32 { return num.GroupBy(rows, d.product.Codes, len(d.product.Names)) })
	return d
}

// Release lets later days reuse d's memory. It is never required. Afterwards
// neither d nor a pair of it may be used; the records made from them stay valid.
func (d *Day) Release() {
	rowPool.Put(d.rows, d.all.rows)
	pricePool.Put(d.all.prices)
	*d = Day{}
}

// Products returns the names of the day's products, sorted. The first is empty
// if some rows name no product.
func (d *Day) Products() []string {
	var names []string
	for _, g := range d.all.groups {
		names = append(names, d.product.Names[g.product])
	}
	return slices.Compact(names)
}

// Pair returns the lots of the product with exactly that name. It has no rows
// if the day has no such product.
func (d *Day) Pair(product string) Pair {
	code, ok := d.product.Code(product)
	if !ok {
		return d.pair(product, nil)
	}
	return d.newPair(product, d.all.of(code), func() []int32 { return d.byProduct()[code] })
}

func (d *Day) text(c lots.Column) lots.Text {
	if _, ok := d.texts[c]; !ok {
		d.texts[c] = d.table.Text(c)
	}
	return d.texts[c]
}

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
