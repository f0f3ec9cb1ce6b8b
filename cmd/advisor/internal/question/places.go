package question

import (
	"slices"
	"strings"

	"example.org/assay/internal/naming"
	"example.org/assay/internal/stats"
)

// Most markets bear the name of their town, and a grower also names a town to
// say where the farm is.
const marketWord = `(?: ?(?:농수?산물|도매|시장|공판장|market))*`

var (
	homeAfter  = pattern(`^(산|인데|시? ?(사는|살|농가|농민|농부|사람|출신)|시?(에서|서|에)( ?\x02+[을를]?)? ?(농사|재배|키[우운워웁]|사는|살|하는|수확|왔|딴))`)
	homeBefore = pattern(`\b(from|near|(farm\w*|live|grow\w*|based|am|i'm)( \x02+)? in) $`)
	goodsAfter = pattern(`^( ?\x04+)? ?\x02`)
	asksWhere  = pattern(`어[디데딜]|어느|\b(where|which)\b`)
	// A town before these is part of a company's name: 서울청과.
	companyAfter   = pattern(`^ ?(중앙)?(청과|농협|원협)`)
	comparedAfter  = pattern(`^` + marketWord + ` ?보다`)
	comparedBefore = pattern(`\bthan $`)
)

// An exclusion covers a whole list of places: 가락이랑 대구 빼고, except Garak and Daegu.
const placeList = `\x03+` + marketWord + `(?:(?:이?랑|하고|[과와]|이?나|도| ?[,/&·]|,? (?:and|n?or|및|그리고))? ?\x03+` + marketWord + `)*`

var exclusion = pattern(placeList + `(?: ?쪽)?(?:이?랑|하고|에서|에|으?로)?[은는을를도만]? ?(?:다 )?(?:말고|빼고|제외|이?외에)|` +
	`\b(?:except|excluding|other than|besides|not|outside)(?: for| in| at| to| of)? ` + placeList)

// takeExclusions marks the phrases that leave places out, and returns where they are.
func (t *text) takeExclusions() (phrases []span) {
	t.take(exclusion, otherMark, func(m match) bool {
		phrases = append(phrases, m.span())
		return true
	})
	return phrases
}

// places are what a question's place names come to.
type places struct {
	markets []string  // that the question confines itself to, or nil
	homes   []mention // where the goods are from
}

// places sorts the places that are named. A question about houses asks "which",
// and yet not for a market.
func (t *text) places(found []mention, aboutHouses bool) (p places) {
	exclusions, asksForMarket := t.takeExclusions(), t.has(asksWhere) && !aboutHouses
	all := slices.DeleteFunc(slices.Clone(found), func(m mention) bool { return !m.isPlace() || !m.wholeWord })
	var named, excluded []string
	for i, m := range all {
		before, after := t.s[:m.from], t.s[m.to:]
		var next mention // the place that follows at once, if one does
		if i+1 < len(all) && all[i+1].from <= m.to+1 {
			next = all[i+1]
		}
		isExcluded := slices.ContainsFunc(exclusions, func(s span) bool { return s.from <= m.from && m.to <= s.to })
		isHome := homeAfter.matches(after) || homeBefore.matches(before)
		switch {
		case m.markets == nil && !isExcluded && (isHome || goodsAfter.matches(after) || next.area != "" || m.key != m.area && strings.HasSuffix(m.key, "산")):
			p.homes = append(p.homes, m)
		case m.markets == nil, companyAfter.matches(after):
			t.leaveUnused(m) // perhaps a market that is not covered: 김천공판장
		case len(m.markets) > 1 && slices.Contains(m.markets, single(next.markets)):
			// The town only says where the next market is: 서울 가락시장.
		case isExcluded:
			excluded = appendNew(excluded, m.markets...)
		case isHome, len(all) == 1 && isTown(m) && goodsAfter.matches(after) && asksForMarket:
			// 안동 사과 어디에 낼까 asks for a market, where 안동 사과 시세 names one.
			p.homes = append(p.homes, m)
		case len(all) == 1 && len(m.markets) > 1 && (comparedAfter.matches(after) || comparedBefore.matches(before)):
			t.leaveUnused(m) // "Anywhere better than Seoul?" asks about every market.
		default:
			named = appendNew(named, m.markets...)
		}
	}
	if named == nil && excluded != nil {
		for _, m := range naming.Roster() {
			named = append(named, m.Name)
		}
	}
	p.markets = slices.DeleteFunc(named, func(name string) bool { return slices.Contains(excluded, name) })
	slices.Sort(p.markets)
	return p
}

// origin returns the one area that the homes name, such as 김천 or 경북 김천, if
// some of the product's lots came from there.
func (t *text) origin(homes []mention, held Held) string {
	var areas []string
	for _, m := range homes {
		if m.markets != nil && isTown(m) {
			m.area = m.key
		}
		areas = appendNew(areas, m.area)
	}
	if slices.ContainsFunc(held.Origins, func(origin string) bool {
		has := stats.Areas(origin)
		return !slices.ContainsFunc(areas, func(area string) bool { return !slices.Contains(has, area) })
	}) {
		return strings.Join(areas, " ")
	}
	t.leaveUnused(homes...)
	return ""
}

// isTown reports whether a place was named by its town alone, which begins the
// name of each of its markets.
func isTown(m mention) bool { return m.key == m.markets[0][:len("서울")] }
