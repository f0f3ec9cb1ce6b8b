package stats

import (
	"math"
	"slices"

	"example.org/assay/internal/stats/num"
)

// A Market is one market's part of a pair. Its prices are 0 if it has no lot.
type Market struct {
	Name        string
	Lots        int     // that have a won/kg
	Repeated    int     // of Lots, those that are identical to another, and so count toward no minimum
	MeanPackage float64 // won per package; 0 if no lot has a pack
	Mean        float64 // won/kg
	Median      float64 // won/kg

	day    *Day
	rows   []int32 // those of Lots, in served order
	priced int32   // the lots behind MeanPackage
	first  int32   // the first of those
}

// newMarket prices a market's usable rows, and some that count only as packages.
func (d *Day) newMarket(name string, rows, weightless []int32) Market {
	m := Market{Name: name, Lots: len(rows), day: d, rows: rows, priced: int32(len(rows) + len(weightless)), first: math.MaxInt32}
	d.scratch = slices.Grow(d.scratch[:0], 2*len(rows))
	perKg, wons, price, kg := d.scratch[:len(rows)], d.scratch[len(rows):2*len(rows)], d.price, d.kg
	for i, row := range rows { // a loop that only fetches waits for many rows' memory at once
		wons[i], perKg[i] = price[row], kg[row]
	}
	var packages, kilos num.Sum // two sums in one loop take the time of one
	for i, won := range wons {
		each := won / perKg[i]
		perKg[i], packages, kilos = each, packages.Plus(won), kilos.Plus(each)
	}
	if d.noPack != nil {
		packages = num.Sum{}
		for _, row := range rows {
			if d.noPack[row] {
				m.priced--
			} else {
				packages = packages.Plus(price[row])
			}
		}
	}
	for i := 0; d.repeated != nil && i < len(rows); i++ {
		if d.repeated[rows[i]] {
			m.Repeated++
		}
	}
	if len(rows) > 0 {
		m.first = rows[0]
	}
	for _, row := range weightless {
		m.first, packages = min(m.first, row), packages.Plus(price[row])
	}
	m.MeanPackage = packages.Total() / float64(max(m.priced, 1))
	m.Mean, m.Median = kilos.Total()/float64(max(len(rows), 1)), num.Median(perKg)
	return m
}

// PackKg returns the market's typical pack: the median weight of its lots' packages, or 0 if none has one.
func (m Market) PackKg() float64 {
	packs := m.day.scratch[:0]
	for _, row := range m.rows {
		if kg := m.day.packKg(row); kg > 0 {
			packs = append(packs, kg)
		}
	}
	return num.Median(packs)
}
