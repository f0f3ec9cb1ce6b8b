package stats

import (
	"math"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats/num"
)

// HasHouses reports whether each of some auction houses that a narrowing takes in has settled anything.
func (t *Totals) HasHouses(houses []lots.Venue, n Narrowing) bool {
	return !slices.ContainsFunc(houses, func(v lots.Venue) bool {
		return v.Market != "" && v.Market != "-" && n.Takes(v) && !slices.Contains(t.houses, v)
	})
}

// Describe reports whether the totals of a narrowed pair's product can be narrowed and grouped as its lots are.
// Every row must state what the narrowing asks. Each house must state what they are grouped by, unless its lots do not either.
func (t *Totals) Describe(p Pair, n Narrowing, by Grouping) bool {
	asked, labelled := n.Columns(), map[lots.Venue]bool{}
	if n.PackKg != 0 {
		asked = append(asked, lots.PackKg)
	}
	won, kg := t.table.Numbers(lots.TotalWon), t.table.Numbers(lots.TotalKg)
	for _, row := range t.rows(p.Product, Narrowing{Markets: n.Markets, Houses: n.Houses}) {
		if !t.states(row, asked) || math.IsNaN(won[row]+kg[row]) {
			return false
		}
		labelled[t.venue(row)] = labelled[t.venue(row)] || t.states(row, by.Columns())
	}
	p.eachHouse(func(v lots.Venue, rows []int32) {
		labelled[v] = labelled[v] || !slices.ContainsFunc(rows, func(row int32) bool { return p.day.states(row, by.Columns()) })
	})
	for v := range t.Weights(p.Product, n) {
		if !labelled[v] {
			return false
		}
	}
	return true
}

// states reports whether a row has a value in each of some columns.
func (c *columns) states(row int32, names []lots.Column) bool {
	return !slices.ContainsFunc(names, func(name lots.Column) bool {
		if name == lots.PackKg {
			return !(c.packKg(row) > 0)
		}
		text := c.text(name).At(int(row))
		return text == "" || text == "-"
	})
}

func (c *columns) venue(row int32) lots.Venue {
	return lots.Venue{Market: c.market.At(int(row)), House: c.text(lots.House).At(int(row))}
}

// HouseWeights are the kg of some goods at each auction house.
type HouseWeights map[lots.Venue]float64

// Weights returns what each house settled of a product that a narrowing picks.
func (t *Totals) Weights(product string, n Narrowing) HouseWeights {
	w, kg := HouseWeights{}, t.table.Numbers(lots.TotalKg)
	for _, row := range t.rows(product, n) {
		if !math.IsNaN(kg[row]) {
			w[t.venue(row)] += kg[row]
		}
	}
	return w
}

// Weights returns the least that each house with a lot sold: a lot that cannot be
// a sale, or seems to stand twice, weighs nothing. It reads [SalesColumns].
func (p Pair) Weights() HouseWeights {
	w := HouseWeights{}
	if p.Lots() == 0 {
		return w
	}
	d := p.day
	quantity, doubled, odd := d.table.Numbers(lots.Quantity), d.table.Flags(lots.Doubled), d.oddLots(p.Product)
	p.eachHouse(func(v lots.Venue, rows []int32) {
		kg := 0.0
		for _, row := range rows {
			if lot, isOdd := odd[row]; quantity[row] > 0 && !doubled[row] && (!isOdd || d.sums(lot)) {
				kg += quantity[row] * d.kg[row]
			}
		}
		w[v] = kg
	})
	return w
}

// ShortOf returns the houses of other that w lacks, or that weigh more there than agrees with w.
func (w HouseWeights) ShortOf(other HouseWeights) (houses []lots.Venue) {
	for v, kg := range other {
		if own, held := w[v]; !held || kg > max(own, 0)*(1+AgreesWithin+tolerance) {
			houses = append(houses, v)
		}
	}
	return houses
}

// FarShortOf returns the houses of [HouseWeights.ShortOf] if they matter: if together they lack more than
// agrees with all of w, or one lacks half its weight. Lots and totals often differ a little at a house.
func (w HouseWeights) FarShortOf(other HouseWeights) []lots.Venue {
	var all, lacking num.Sum
	for _, kg := range w {
		all = all.Plus(kg)
	}
	houses := w.ShortOf(other)
	for _, v := range houses {
		if 2*w[v] <= other[v] {
			return houses
		}
		lacking = lacking.Plus(other[v] - w[v])
	}
	if lacking.Total() <= all.Total()*AgreesWithin {
		return nil
	}
	return houses
}
