package stats

import (
	"cmp"
	"slices"

	"example.org/assay/datasets/lots"
)

// Houses returns the auction houses that have a lot in the pair. It reads the column [lots.House].
func (p Pair) Houses() (houses []lots.Venue) {
	p.eachHouse(func(v lots.Venue, _ []int32) { houses = append(houses, v) })
	return houses
}

// HousesOf returns the auction houses that have a row in a table, usable or not.
func HousesOf(t *lots.Table) (houses []lots.Venue) {
	market, house, seen := t.Text(lots.MarketName), t.Text(lots.House), map[int64]bool{}
	for row, code := range house.Codes {
		if key := int64(code)<<32 | int64(market.Codes[row]); !seen[key] {
			seen[key], houses = true, append(houses, lots.Venue{Market: market.At(row), House: house.At(row)})
		}
	}
	return houses
}

// ByHouse returns the pair with each auction house in the place of a market, under the
// name that [lots.Venue] gives it. Lots that name no house are in none.
func (p Pair) ByHouse() Pair {
	var houses []Market
	p.eachHouse(func(v lots.Venue, rows []int32) {
		if v.House != "" && v.House != "-" {
			houses = append(houses, p.day.newMarket(v.String(), slices.Clone(rows), nil))
		}
	})
	slices.SortFunc(houses, func(a, b Market) int { return cmp.Compare(a.Name, b.Name) })
	p.Markets = houses
	return p
}

// eachHouse visits each house's lots, which last until the next visit.
func (p Pair) eachHouse(visit func(lots.Venue, []int32)) {
	var codes, rows []int32
	for _, m := range p.Markets {
		house := p.day.text(lots.House)
		codes = codes[:0]
		for _, row := range m.rows {
			if !slices.Contains(codes, house.Codes[row]) { // a market has only a few
				codes = append(codes, house.Codes[row])
			}
		}
		for _, code := range codes {
			rows = slices.DeleteFunc(append(rows[:0], m.rows...), func(row int32) bool { return house.Codes[row] != code })
			visit(lots.Venue{Market: m.Name, House: house.Names[code]}, rows)
		}
	}
}
