package loss

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"example.org/assay/datasets/lots"
)

// The thresholds. The floors let a small part lose a lot or two to a correction.
func overRevision(lost, of int) bool { return lost >= 5 && lost*20 > of || lost >= 3 && lost*2 >= of }
func halfOrMore(lost, of int) bool   { return lost >= 5 && lost*2 >= of }

func orAll(tooMuch func(lost, of int) bool) func(lost, of int) bool {
	return func(lost, of int) bool { return lost == of || tooMuch(lost, of) }
}

// A part is some of a day's rows, such as those of one market, and how many of them are lost.
type part struct {
	name     string
	of, lost int
}

func (p part) gone() bool { return p.lost == p.of }

func (p part) String() string {
	if p.gone() {
		return "every row of " + p.name
	}
	return fmt.Sprintf("%d of the %d rows of %s", p.lost, p.of, p.name)
}

// A grouping divides a day into parts, and says what is too much for one to lose.
type grouping struct {
	part    func(lots.HouseProduct) (id, name string) // an empty id is in no part
	tooMuch func(lost, of int) bool
}

func theDay(lots.HouseProduct) (id, name string) { return "day", "the day" }

// lostParts returns the parts of a day that lost too much: first those that are
// gone, and then the widest.
func lostParts(then, now counts, wholeDay bool) (lost []part) {
	ofMarket, ofHouse := overRevision, halfOrMore
	if wholeDay {
		ofMarket, ofHouse = orAll(ofMarket), orAll(ofHouse)
	}
	houseID := func(s lots.HouseProduct) string { return s.House }
	if code := func(s lots.HouseProduct) string { return s.HouseCode }; then.has(code) && now.has(code) {
		houseID = code
	} else if !now.has(houseID) { // a file need not name the houses
		houseID = func(lots.HouseProduct) string { return "" }
	}
	inMarket := func(s lots.HouseProduct, id, name string) (string, string) {
		if id == "" {
			return "", ""
		}
		return s.MarketCode + " " + id, name + " in " + s.Market
	}
	for _, g := range []grouping{
		{theDay, ofMarket},
		{func(s lots.HouseProduct) (string, string) { return s.Product, s.Product }, overRevision},
		{func(s lots.HouseProduct) (string, string) { return s.MarketCode, s.Market }, ofMarket},
		{func(s lots.HouseProduct) (string, string) { return inMarket(s, houseID(s), s.House) }, ofHouse},
		{func(s lots.HouseProduct) (string, string) { return inMarket(s, s.Product, s.Product) }, halfOrMore},
	} {
		lost = append(lost, g.lostParts(then, now)...)
	}
	gone := slices.DeleteFunc(slices.Clone(lost), func(p part) bool { return !p.gone() })
	return append(gone, slices.DeleteFunc(lost, part.gone)...)
}

// lostParts returns the parts that lost too much, the largest loss first.
func (g grouping) lostParts(then, now counts) []part {
	parts := map[string]part{}
	for s, n := range then {
		if id, name := g.part(s); id != "" {
			parts[id] = part{max(name, parts[id].name), parts[id].of + n, parts[id].of + n}
		}
	}
	for s, n := range now {
		id, _ := g.part(s)
		if p, ok := parts[id]; ok {
			p.lost -= n
			parts[id] = p
		}
	}
	maps.DeleteFunc(parts, func(_ string, p part) bool { return !g.tooMuch(p.lost, p.of) })
	return slices.SortedFunc(maps.Values(parts), func(a, b part) int {
		return cmp.Or(cmp.Compare(b.lost, a.lost), cmp.Compare(a.name, b.name))
	})
}
