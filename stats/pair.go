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
	rows []int32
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

func (d *Day) pair(product string, rows []int32) Pair {
	p := Pair{Key: Key{d.date, product}, Rows: len(rows), day: d, rows: rows}
	p.Markets = make([]Market, 0, min(len(rows), len(d.market.Names)))
	var faults [numFaults]int
	for code, rows := range num.GroupBy(rows, d.market.Codes, len(d.market.Names)) {
		if len(rows) == 0 {
			continue
		}
		m := d.summarize(rows, &faults)
		if m.Name = d.market.Names[code]; m.priced > 0 || m.Name != "" && m.Name != "-" {
			p.Markets = append(p.Markets, m)
		}
	}
	p.LeftOut = leftOut(faults)
	return p
}

// summarize prices one market's rows, which it overwrites with the usable ones.
func (d *Day) summarize(rows []int32, faults *[numFaults]int) Market {
	m := Market{day: d, rows: rows[:0]}
	var packages num.Sum
	for _, row := range rows {
		fault := d.faults[row]
		faults[fault]++
		if fault == usable {
			m.rows = append(m.rows, row)
		} else if fault != noWeight || d.method.Rules != lots.Published {
			continue // the write-up keeps a lot without a weight in its mean package price
		}
		if m.priced == 0 {
			m.first = row
		}
		m.priced++
		packages.Add(d.price[row])
	}
	prices := d.pricesOf(m.rows)
	m.Lots, m.MeanPackage = len(m.rows), packages.Total()/float64(max(m.priced, 1))
	m.Mean, m.Median = num.Mean(prices), num.Median(prices)
	return m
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
	return p.day.pair(p.Product, slices.DeleteFunc(slices.Clone(p.rows), func(row int32) bool { return !keep(row) }))
}
