package question

import (
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/stats"
)

// joinPlaces makes one word of a place's whole name: 서울 가락 도매시장.
func (ws words) joinPlaces() (joined words) {
	for _, w := range ws {
		last, isMarketWord := joined.at(len(joined)-1), w.has(market|hall) && !w.has(compare|most)
		switch {
		case !last.has(place) || last.has(pause) || w.isKorean() && last.has(particles) || !w.isKorean() && w.has(particles&^pause):
		case isMarketWord && last.markets == nil: // one that is not covered: 김천공판장
			w.role, joined = other, joined[:len(joined)-1]
		case isMarketWord:
			w.entry, joined = entry{role: w.role&^(market|hall) | last.role, markets: last.markets}, joined[:len(joined)-1]
		case len(last.markets) > 1 && slices.Contains(last.markets, single(w.markets)):
			w.role, joined = w.role|last.role, joined[:len(joined)-1]
		}
		joined = append(joined, w)
	}
	return joined
}

// exclusions returns the markets that are left out, and makes their words ask for a
// comparison of the rest: 가락이랑 대구 빼고, except Garak and Daegu.
func (ws words) exclusions() (excluded []string) {
	for i, w := range ws {
		step := -1
		if !w.isKorean() {
			step = 1
		}
		for j := i; w.has(without) && ws.at(j).markets != nil && (j == i || ws[j].has(and) || step < 0 && !ws[j].has(at|pause)); j += step {
			excluded = appendNew(excluded, ws[j].markets...)
			ws[j].entry = entry{role: compare}
		}
	}
	return excluded
}

// places are what a question's place names come to.
type places struct {
	markets      []string // that the question confines itself to, or nil
	houses       []string // sorted
	named        int      // how many names they came from
	origin, home string
	// inside is set if the one market is where the asker already is, as in 가락에서.
	inside bool
}

// places sorts the places that are named. Most markets bear the name of their
// town, and a grower also names a town to say where the farm is.
func (ws words) places(held Held) (p places) {
	excluded := ws.exclusions()
	var origins, homes []string
	for i, w := range ws {
		switch {
		case !w.has(place):
			continue
		case w.area != "" && (w.has(grown) || w.has(from) && ws.at(i-1).has(goods) && !ws.roles().has(sell)):
			origins = appendNew(origins, w.area)
		case w.area != "" && p.named == 0 && ws.isHome(i):
			homes = appendNew(homes, w.area)
		case w.markets != nil:
			p.inside = p.named == 0 && len(w.markets) == 1 && (w.has(at) || w.area == "" && !ws[:i].roles().has(where))
			p.markets, p.named = appendNew(p.markets, w.markets...), p.named+1
			continue
		case w.has(at|to|and|than) || ws.at(i-1).has(and) || ws.at(i+1).markets != nil:
			ws[i].role = other // perhaps a market that is not covered
			continue
		default:
			origins = appendNew(origins, w.area)
		}
		ws[i].entry = entry{role: plain | w.role&(pause|without), area: w.area}
	}
	p.origin, p.home = held.area(origins), strings.Join(homes, " ")
	for i, w := range ws {
		if p.origin == "" && slices.Contains(origins, w.area) {
			ws[i].role = other
		} else if homes != nil {
			ws[i].role &^= farm // it has said whose town that is
		}
	}
	if p.named == 1 && len(p.markets) > 1 && ws.roles().has(than) { // "Anywhere better than Seoul?" asks about every market.
		p.markets = nil
	}
	if p.markets == nil && excluded != nil {
		for _, m := range naming.Roster() {
			p.markets = append(p.markets, m.Name)
		}
	}
	p.markets = slices.DeleteFunc(p.markets, func(name string) bool { return slices.Contains(excluded, name) })
	ws.addHouses(&p)
	return p
}

// isHome reports whether the first town that is named is the asker's own.
func (ws words) isHome(i int) bool {
	w, all, markets := ws[i], ws.roles(), 0
	next := ws.at(i + 1 + slices.IndexFunc(ws[i+1:], func(w word) bool { return !w.has(goods|pack) || w.has(home) }))
	for _, later := range ws[i+1:] {
		markets += min(1, len(later.markets))
	}
	switch {
	case w.has(to | and | than):
		return false
	case w.has(home | from), next.has(farm), w.has(at) && ws[max(0, i-2):i].roles().has(farm): // 안동인데, 안동에서 사과 농사, I grow grapes in Andong
		return true
	case w.markets == nil && ws.at(i+1).area != "" && !w.has(particles): // 경북 안동인데
		return ws.isHome(i + 1)
	case w.markets == nil: // 김천 포도 시세 names an origin, and 김천에서 포도 얼마 a market
		return (all.has(where|house) || markets > 1) && !all.has(volume|much|change) || ws[i:min(len(ws), i+3)].roles().has(pause)
	}
	// 안동 사과 어디에 낼까 asks for a market, where 안동 사과 시세 names one.
	asksForMarket := markets > 1 || markets == 0 && all.has(where) && all.has(sell|market) && !all.has(house|hall)
	return w.isKorean() && (w.has(at) || !w.has(subject) && ws.at(i+1).has(goods|pack)) && (asksForMarket || w.has(at) && next.markets != nil && next.has(to))
}

// area returns the one area that some names make, such as 김천 or 경북 김천, if any lot came from there.
func (h Held) area(names []string) string {
	for _, origin := range h.Origins {
		if has := slices.DeleteFunc(stats.Areas(origin), func(area string) bool { return !slices.Contains(names, area) }); len(has) == len(names) {
			return strings.Join(has, " ")
		}
	}
	return ""
}

// addHouses adds the auction houses that are named, and their markets. A name
// that several share, as 중앙청과, means the one in a market that the question is about.
func (ws words) addHouses(p *places) {
	known := slices.Clone(p.markets)
	for _, w := range ws {
		if p.markets == nil && len(w.houses) == 1 {
			known = append(known, w.houses[0].Market)
		}
	}
	var houses, markets []string
	var last int
	for i, w := range ws {
		meant := slices.DeleteFunc(slices.Clone(w.houses), func(h lots.Venue) bool { return known != nil && len(w.houses) > 1 && !slices.Contains(known, h.Market) })
		if len(meant) > 1 {
			meant = slices.DeleteFunc(meant, func(h lots.Venue) bool { return !naming.IsHouse(w.stem, h.Market, h.House) })
		}
		if len(meant) == 1 && (p.markets == nil || slices.Contains(p.markets, meant[0].Market)) {
			houses, markets, last = appendNew(houses, meant[0].String()), appendNew(markets, meant[0].Market), i
		} else if w.houses != nil {
			ws[i].role = other
		}
	}
	if houses != nil && p.named > len(markets) { // a market would be set against a house
		ws[last].role = other
	} else if houses != nil {
		p.markets = markets
	}
	p.houses = slices.Sorted(slices.Values(houses))
}
