package stats

import (
	"slices"

	"example.org/assay/datasets/lots"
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

// Lots returns the number of lots that have a won/kg.
func (p Pair) Lots() int { return p.Rows - p.LeftOut.Total() }

// Repeated returns how many of its lots are identical to another.
func (p Pair) Repeated() (n int) {
	for i := range p.Markets {
		n += p.Markets[i].Repeated
	}
	return n
}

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
