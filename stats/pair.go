package stats

import (
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/stats/internal/num"
)

// A Key names a pair: one product on one settlement day.
type Key struct {
	Date    lots.Date `json:"date"`
	Product string    `json:"product"`
}

// A Pair is one product's lots on one day.
type Pair struct {
	Key
	Rows    int // all of them, used or not
	LeftOut LeftOut
	Markets []Market // every market with a row, by name; not all of them qualify

	day  *Day
	rows func() []int32 // all of them, in served order; few measurements ask
}

// A Market is one market's part of a pair. Its prices are 0 if it has no lot.
type Market struct {
	Name        string
	Lots        int     // that have a won/kg
	MeanPackage float64 // won per package
	Mean        float64 // won/kg
	Median      float64 // won/kg

	day    *Day
	rows   []int32 // those of Lots, in served order
	priced int     // the lots behind MeanPackage
	first  int32   // the first of those
}

// pair returns the pair that some rows of a product make.
func (d *Day) pair(product string, rows []int32) Pair {
	return d.newPair(product, d.group(rows), func() []int32 { return rows })
}

func (d *Day) newPair(product string, in grouping, rows func() []int32) Pair {
	p := Pair{Key: Key{d.date, product}, Markets: make([]Market, 0, len(in.groups)), day: d, rows: rows}
	for _, g := range in.groups {
		name, prices, out := d.market.Names[g.market], in.prices[g.start:g.end], leftOut(g.faults)
		p.Rows, p.LeftOut = p.Rows+len(prices)+out.Total(), p.LeftOut.plus(out)
		if g.priced == 0 && (name == "" || name == "-") {
			continue
		}
		p.Markets = append(p.Markets, Market{
			Name: name, Lots: len(prices),
			MeanPackage: g.packages.Total() / float64(max(g.priced, 1)), Mean: num.Mean(prices), Median: num.Median(prices),
			day: d, rows: in.rows[g.start:g.end:g.end], priced: int(g.priced), first: g.first,
		})
	}
	return p
}

// PackKg returns the market's typical pack: the median weight of its lots' packages.
func (m Market) PackKg() float64 {
	packs := m.day.scratch[:0]
	for _, row := range m.rows {
		packs = append(packs, m.day.kg[row])
	}
	return num.Median(packs)
}

// Method returns the method that the pair was made under.
func (p Pair) Method() Method { return p.day.method }

// Lots returns the number of lots that have a won/kg.
func (p Pair) Lots() int { return p.Rows - p.LeftOut.Total() }

// Measurable reports whether enough markets qualify for a ranking by won/kg.
func (p Pair) Measurable() bool {
	n := 0
	for i := range p.Markets {
		if p.qualifies(&p.Markets[i], ByMedian) {
			n++
		}
	}
	return n >= p.day.method.MinMarkets
}

// usableRows returns the rows that have a won/kg, market by market.
func (p Pair) usableRows() []int32 {
	rows := make([]int32, 0, p.Lots())
	for _, m := range p.Markets {
		rows = append(rows, m.rows...)
	}
	return rows
}

// where returns the part of the pair whose rows pass a test.
func (p Pair) where(keep func(row int32) bool) Pair {
	return p.day.pair(p.Product, slices.DeleteFunc(slices.Clone(p.rows()), func(row int32) bool { return !keep(row) }))
}
