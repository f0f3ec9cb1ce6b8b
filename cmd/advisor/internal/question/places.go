package question

import (
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/stats"
)

// The endings that say what a place is to the asker.
var (
	isAt = pattern(`^시?(에?[서선])`)
	isTo = pattern(`^시?(으?[로루]|에($|[다는도])|까지)`)
	isAm = pattern(`^시?(인[데디대]|입니|이고|이[에예]요|예요|이?거든|이?라서)`)
)

// joinPlaces makes one word of a market's whole name: 서울 가락 도매시장.
func (ws words) joinPlaces() (joined words) {
	for _, w := range ws {
		last := joined.at(len(joined) - 1)
		switch isMarketWord := w.has(market | hall); {
		case !last.has(place) || strings.TrimPrefix(last.endings, "시") != "":
		case isMarketWord && last.markets == nil: // one that is not covered: 김천공판장
			w.role, w.from, joined = unread, last.from, joined[:len(joined)-1]
		case isMarketWord:
			w.entry, w.from, joined = entry{role: place, markets: last.markets}, last.from, joined[:len(joined)-1]
		case len(last.markets) > 1 && slices.Contains(last.markets, single(w.markets)):
			joined = joined[:len(joined)-1]
		}
		joined = append(joined, w)
	}
	return joined
}

// exclusions returns the markets that are left out, and takes their words away:
// 가락이랑 대구 빼고, except Garak and Daegu.
func (ws words) exclusions() (excluded []string) {
	for i, w := range ws {
		step := -1
		if isLatin(rune(w.typed[0])) {
			step = 1
		}
		for j := i + step; w.has(without) && (ws.at(j).has(link) || ws.at(j).markets != nil); j += step {
			if ws[j].markets != nil && (j == i+step || !isAt.matches(ws[j].endings)) {
				excluded = appendNew(excluded, ws[j].markets...)
				ws[i].role, ws[j].entry = compare, entry{role: plain}
			}
		}
	}
	return excluded
}

// places are what a question's place names come to.
type places struct {
	markets      []string // that the question confines itself to, or nil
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
		before, next := ws.at(i-1), ws.next(i, goods|pack)
		switch {
		case !w.has(place):
			continue
		case w.area != "" && (ws.at(i+1).has(grown) || before.has(from) && ws.at(i-2).has(goods)):
			origins = appendNew(origins, w.area)
		case w.area != "" && ws.isHome(i):
			homes = appendNew(homes, w.area)
		case w.markets != nil:
			p.markets, p.named = appendNew(p.markets, w.markets...), p.named+1
			p.inside = w.area == "" && !ws[:i].roles().has(where) || isAt.matches(w.endings) || before.has(at|within) || next.has(within|house)
			continue
		case isTo.matches(w.endings) || isAt.matches(w.endings) || before.has(link) || next.markets != nil && ws.at(i+1).has(place):
			ws[i].role = unread // perhaps a market that is not covered
			continue
		default:
			origins = appendNew(origins, w.area)
		}
		ws[i].entry = entry{role: plain, area: w.area}
	}
	for i, w := range ws {
		if homes != nil && w.has(farm) { // it has said whose town that is
			ws[i].role = plain
		}
	}
	if p.origin, p.home = held.area(origins), strings.Join(homes, " "); p.origin == "" {
		for i, w := range ws {
			if slices.Contains(origins, w.area) {
				ws[i].role = unread
			}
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
	return p
}

// isHome reports whether a town is named as the asker's own.
func (ws words) isHome(i int) bool {
	w, before, next, all := ws[i], ws.at(i-1), ws.next(i, goods|pack), ws.roles()
	others := 0
	for _, other := range ws[i+1:] {
		others += min(1, len(other.markets))
	}
	// 안동 사과 어디에 낼까 asks for a market, where 안동 사과 시세 names one.
	asksForMarket := others > 1 || others == 0 && all.has(where) && all.has(send|sell|market) && !all.has(house|hall)
	switch {
	case isAm.matches(w.endings), next.has(farm) && !isLatin(rune(w.typed[0])), before.has(from), before.has(here) && w.endings == "" && !next.has(price|what|volume):
		return true
	case before.has(at): // I farm in Andong, I grow grapes in Andong
		return (ws.at(i-2).role | ws.at(i-3).role).has(here | farm)
	case w.endings == "" && ws.at(i+1).has(place) && w.markets == nil: // 경북 안동인데
		return ws[i+1].area != "" && ws.isHome(i+1)
	case isAt.matches(w.endings):
		return w.markets == nil && !next.has(price|what|howMuch) || next.has(send) || next.markets != nil && isTo.matches(next.endings) ||
			ws.at(i+1).has(goods) && next.typed == "하는" || asksForMarket && (others > 0 || all.has(send|market))
	}
	return w.markets != nil && w.endings == "" && ws.at(i+1).has(goods|pack) && asksForMarket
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

// houses returns the auction houses that are named, and adds their markets. A name
// that several share, as 중앙청과, means the one in a market that the question is about.
func (ws words) houses(p *places) (houses []string) {
	known := slices.Clone(p.markets)
	for _, w := range ws {
		if p.markets == nil && len(w.houses) == 1 {
			known = append(known, w.houses[0].Market)
		}
	}
	var markets []string
	for i, w := range ws {
		meant := slices.DeleteFunc(slices.Clone(w.houses), func(h lots.Venue) bool { return known != nil && len(w.houses) > 1 && !slices.Contains(known, h.Market) })
		if len(meant) > 1 {
			meant = slices.DeleteFunc(meant, func(h lots.Venue) bool { return !naming.IsHouse(w.typed, h.Market, h.House) })
		}
		if len(meant) == 1 && (p.markets == nil || slices.Contains(p.markets, meant[0].Market)) {
			houses, markets = appendNew(houses, meant[0].String()), appendNew(markets, meant[0].Market)
		} else if w.houses != nil {
			ws[i].role = unread
		}
	}
	if houses != nil && p.named <= len(markets) {
		p.markets = markets
	}
	return slices.Sorted(slices.Values(houses))
}
