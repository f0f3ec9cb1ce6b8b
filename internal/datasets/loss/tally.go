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
	houses  map[lots.HouseProduct]rowCount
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
	texts := [...]lots.Text{t.Text(lots.MarketName), t.Text(marketCode), t.Text(lots.House), t.Text(houseCode), t.Text(lots.Product)}
	resent, repeated := t.Flags(lots.Resent), t.Flags(lots.Repeated)
	price, kg := t.Numbers(lots.Price), t.Numbers(lots.PackKg)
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
		switch {
		case !(price[row] > 0 && kg[row] > 0):
			n.unusable++
		case resent[row]:
			n.resent++
		case !repeated[row]:
			n.different++
		default:
			n.twins++
		}
	}
	tally := &Tally{make(map[lots.HouseProduct]rowCount, len(byCodes)), details}
	venues := map[[4]int32]lots.Venue{}
	for c, n := range byCodes {
		v, known := venues[[4]int32(c[:4])]
		if !known {
			v = VenueOf(texts[0].Names[c[0]], texts[1].Names[c[1]], texts[2].Names[c[2]], texts[3].Names[c[3]])
			venues[[4]int32(c[:4])] = v
		}
		h := lots.HouseProduct{Venue: v, Product: texts[4].Names[c[4]]}
		old := tally.houses[h]
		tally.houses[h] = rowCount{old.different + n.different, old.resent + n.resent, old.twins + n.twins, old.unusable + n.unusable}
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
		venues[h.Venue] += n.different + n.resent + n.twins + n.unusable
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

// Unseen returns the markets that have more lots of a product in other than in t.
// The other's own unseen lots count as lots that it has.
func (t *Tally) Unseen(other *Tally, itsUnseen []lots.Unseen, inScope func(product string) bool) (unseen []lots.Unseen) {
	type key struct{ marketCode, product string }
	cells := map[key]lots.Unseen{}
	for h, n := range other.counts(other, inScope) {
		k := key{h.MarketCode, h.Product}
		cells[k] = lots.Unseen{Product: h.Product, Market: max(h.Market, cells[k].Market), Of: cells[k].Of + n}
	}
	for _, u := range itsUnseen {
		if inScope(u.Product) {
			cells[key{VenueOf(u.Market, "", "", "").MarketCode, u.Product}] = u
		}
	}
	has := map[key]int{}
	for h, n := range t.counts(other, inScope) {
		has[key{h.MarketCode, h.Product}] += n
	}
	for k, u := range cells {
		if u.Lots = u.Of - has[k]; u.Lots > 0 && u.Product != "" {
			unseen = append(unseen, u)
		}
	}
	return unseen
}

// counts are the lots that two tallies are compared by.
type counts map[lots.HouseProduct]int

// counts returns the different lots in scope, as the source of another tally would
// tell them apart. One with no load times cannot mark re-sent rows, one with no prices
// has only rows to count, and one with more details may know twins to be two sales.
func (t *Tally) counts(like *Tally, inScope func(product string) bool) counts {
	withResent := !slices.Contains(like.details, lots.LoadedAt)
	withUnusable := !slices.Contains(like.details, lots.Price) || !slices.Contains(like.details, lots.UnitSize)
	withTwins := slices.ContainsFunc(like.details, func(c lots.Column) bool { return c != lots.LoadedAt && !slices.Contains(t.details, c) })
	c := make(counts, len(t.houses))
	for h, n := range t.houses {
		total := n.different
		if withResent {
			total += n.resent
		}
		if withUnusable {
			total += n.unusable
		}
		if withTwins {
			total += n.twins
		}
		if total > 0 && inScope(h.Product) {
			c[h] = total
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
