package loss

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/naming"
)

// A Tally counts a day's rows by auction house and product.
type Tally struct {
	houses map[lots.HouseProduct]rowCount
}

// A rowCount has no copies in its lots. Those of a doubled house are its different rows.
type rowCount struct{ lots, resent, all int }

const marketCode, houseCode lots.Column = "market_code", "house_code"

// Columns are the columns that [Count] reads.
var Columns = []lots.Column{lots.MarketName, marketCode, lots.House, houseCode, lots.Product, lots.Resent, lots.Repeated, lots.Doubled}

// Count counts the rows of a table.
func Count(t *lots.Table) *Tally {
	texts := [...]lots.Text{t.Text(lots.MarketName), t.Text(marketCode), t.Text(lots.House), t.Text(houseCode), t.Text(lots.Product)}
	resent, repeated, doubled := t.Flags(lots.Resent), t.Flags(lots.Repeated), t.Flags(lots.Doubled)
	byCodes := map[[len(texts)]int32]*rowCount{}
	var last [len(texts)]int32
	var n *rowCount
	for row := range t.Len() {
		var codes [len(texts)]int32
		for i := range texts {
			codes[i] = texts[i].Codes[row]
		}
		if n == nil || codes != last { // neighbouring rows are mostly of one house and product
			if last, n = codes, byCodes[codes]; n == nil {
				n = new(rowCount)
				byCodes[codes] = n
			}
		}
		if n.all++; resent[row] {
			n.resent++
		} else if !repeated[row] || !doubled[row] {
			n.lots++
		}
	}
	tally := &Tally{make(map[lots.HouseProduct]rowCount, len(byCodes))}
	venues := map[[4]int32]lots.Venue{}
	for c, n := range byCodes {
		v, known := venues[[4]int32(c[:4])]
		if !known {
			v = VenueOf(texts[0].Names[c[0]], texts[1].Names[c[1]], texts[2].Names[c[2]], texts[3].Names[c[3]])
			venues[[4]int32(c[:4])] = v
		}
		h := lots.HouseProduct{Venue: v, Product: texts[4].Names[c[4]]}
		old := tally.houses[h]
		tally.houses[h] = rowCount{old.lots + n.lots, old.resent + n.resent, old.all + n.all}
	}
	return tally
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
	for h, n := range t.houses {
		venues[h.Venue] += n.all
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

// Unseen returns the markets that have lots of a product in other, and no row of it in t.
func (t *Tally) Unseen(other *Tally, inScope func(product string) bool) []lots.Unseen {
	type key struct{ marketCode, product string }
	has, unseen := make(map[key]bool, len(t.houses)), map[key]lots.Unseen{}
	for h := range t.houses {
		has[key{h.MarketCode, h.Product}] = true
	}
	for h, n := range other.houses {
		if k := (key{h.MarketCode, h.Product}); !has[k] && h.Product != "" && inScope(h.Product) {
			unseen[k] = lots.Unseen{Product: h.Product, Market: max(h.Market, unseen[k].Market), Lots: unseen[k].Lots + n.lots}
		}
	}
	return slices.Collect(maps.Values(unseen))
}

func (t *Tally) hasResent() bool {
	for _, n := range t.houses {
		if n.resent > 0 {
			return true
		}
	}
	return false
}

// counts are the rows that two tallies are compared by.
type counts map[lots.HouseProduct]int

// counts leaves out the rows that are blank or out of scope.
func (t *Tally) counts(inScope func(product string) bool, withResent bool) counts {
	c := make(counts, len(t.houses))
	for h, n := range t.houses {
		if withResent {
			n.lots += n.resent
		}
		if h != (lots.HouseProduct{}) && n.lots > 0 && inScope(h.Product) {
			c[h] = n.lots
		}
	}
	return c
}

func (c counts) has(field func(lots.HouseProduct) string) bool {
	for h := range c {
		if field(h) != "" {
			return true
		}
	}
	return false
}
