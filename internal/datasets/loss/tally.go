package loss

import (
	"cmp"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/naming"
)

// A Tally counts a day's rows by auction house and product.
type Tally struct {
	houses  map[lots.Venue]map[string]rowCount // by product
	details []lots.Column
}

// A rowCount sorts out some rows. Those with no price or weight are unusable.
type rowCount struct{ different, resent, twins, unusable int }

const marketCode, houseCode lots.Column = "market_code", "house_code"

// Columns are the columns that [Count] reads.
var Columns = []lots.Column{
	lots.MarketName, marketCode, lots.House, houseCode, lots.Product,
	lots.Price, lots.PackKg, lots.Resent, lots.Repeated,
}

// Count counts the rows of a table. Its details are the columns by which its source tells sales apart.
func Count(t *lots.Table, details []lots.Column) *Tally {
	venueOf, venues := venueNumbers(t)
	products, price, kg := t.Text(lots.Product), t.Numbers(lots.Price), t.Numbers(lots.PackKg)
	resent, repeated := t.Flags(lots.Resent), t.Flags(lots.Repeated)
	cells := make(map[int64]*rowCount)
	for row, venue := range venueOf {
		cell := int64(venue)<<32 | int64(products.Codes[row])
		n := cells[cell]
		if n == nil {
			n = new(rowCount)
			cells[cell] = n
		}
		switch {
		case !(price[row] > 0 && kg[row] > 0):
			n.unusable++
		case resent[row]:
			n.resent++
		case repeated[row]:
			n.twins++
		default:
			n.different++
		}
	}
	tally := &Tally{map[lots.Venue]map[string]rowCount{}, details}
	byNumber := make([]map[string]rowCount, len(venues))
	for i, v := range venues { // two spellings of a code are one venue
		if tally.houses[v] == nil {
			tally.houses[v] = map[string]rowCount{}
		}
		byNumber[i] = tally.houses[v]
	}
	for cell, n := range cells {
		house, product := byNumber[cell>>32], products.Names[int32(cell)]
		old := house[product]
		house[product] = rowCount{old.different + n.different, old.resent + n.resent, old.twins + n.twins, old.unusable + n.unusable}
	}
	return tally
}

// venueNumbers numbers the venues of a table, and returns that of each row.
func venueNumbers(t *lots.Table) (ofRow []int32, venues []lots.Venue) {
	market, marketCodes, house, houseCodes := t.Text(lots.MarketName), t.Text(marketCode), t.Text(lots.House), t.Text(houseCode)
	type numbered struct {
		codes  [4]int32
		number int32
	}
	numbers, last := map[[4]int32]int32{}, make([]*numbered, len(house.Names)) // a house's name mostly has one venue
	ofRow = make([]int32, t.Len())
	for row := range ofRow {
		codes := [4]int32{market.Codes[row], marketCodes.Codes[row], house.Codes[row], houseCodes.Codes[row]}
		if known := last[codes[2]]; known == nil || known.codes != codes {
			if _, met := numbers[codes]; !met {
				numbers[codes] = int32(len(venues))
				venues = append(venues, VenueOf(market.At(row), marketCodes.At(row), house.At(row), houseCodes.At(row)))
			}
			last[codes[2]] = &numbered{codes, numbers[codes]}
		}
		ofRow[row] = last[codes[2]].number
	}
	return ofRow, venues
}

// VenueOf returns the venue of a row. It takes the codes as a spreadsheet may have
// saved them, such as 110001.0. A market with no code gets the roster's, or its name.
func VenueOf(market, marketCode, house, houseCode string) lots.Venue {
	if marketCode == "" {
		m, _ := naming.FindMarket(market)
		marketCode = cmp.Or(m.Code, market)
	}
	return lots.Venue{Market: market, MarketCode: strings.TrimSuffix(marketCode, ".0"), House: house, HouseCode: strings.TrimSuffix(houseCode, ".0")}
}

// Venues returns the number of rows of each auction house.
func (t *Tally) Venues() map[lots.Venue]int {
	venues := map[lots.Venue]int{}
	for v, products := range t.houses {
		for _, n := range products {
			venues[v] += n.different + n.resent + n.twins + n.unusable
		}
	}
	return venues
}

// Has reports whether a market, or a house by its code or its name, has rows.
func (t *Tally) Has(v lots.Venue) bool {
	for h := range t.houses {
		sameHouse := v.WholeMarket() || v.HouseCode != "" && h.HouseCode == v.HouseCode || v.House != "" && h.House == v.House
		if h.MarketCode == v.MarketCode && sameHouse {
			return true
		}
	}
	return false
}

// counts are the lots that two tallies are compared by.
type counts map[lots.HouseProduct]int

// counts returns the lots in scope, counted like those of another tally.
func (t *Tally) counts(like *Tally, inScope func(product string) bool) counts {
	c, count := counts{}, t.counter(like)
	for v, products := range t.houses {
		for product, n := range products {
			if inScope(product) && count(n) > 0 {
				c[lots.HouseProduct{Venue: v, Product: product}] = count(n)
			}
		}
	}
	return c
}

// counter counts different lots as the source of another tally would tell them
// apart. One with no load times cannot mark re-sent rows, one with no prices has
// only rows to count, and one with more details may know twins to be two sales.
func (t *Tally) counter(like *Tally) func(rowCount) int {
	withResent := !slices.Contains(like.details, lots.LoadedAt)
	withUnusable := !slices.Contains(like.details, lots.Price) || !slices.Contains(like.details, lots.UnitSize)
	withTwins := slices.ContainsFunc(like.details, func(c lots.Column) bool { return c != lots.LoadedAt && !slices.Contains(t.details, c) })
	return func(n rowCount) int {
		if withResent {
			n.different += n.resent
		}
		if withUnusable {
			n.different += n.unusable
		}
		if withTwins {
			n.different += n.twins
		}
		return n.different
	}
}

func (c counts) has(field func(lots.HouseProduct) string) bool {
	for h := range c {
		if field(h) != "" {
			return true
		}
	}
	return false
}
