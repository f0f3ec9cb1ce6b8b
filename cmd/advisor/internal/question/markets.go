package question

import (
	"slices"

	"example.org/assay/datasets/lots"
)

// Most markets bear the name of their town, and a grower also names a town to
// say where the farm is.
const marketWord = `(?: ?(?:농수?산물|도매|시장|공판장|market))*`

var (
	homeAfter  = pattern(`^(산|시? ?(사는|살|농가|농민|농부|사람|출신)|시?(에서|서|에)( ?\x02+[을를]?)? ?(농사|재배|키[우운워웁]|사는|살|하는|수확|왔|딴))`)
	homeBefore = pattern(`\b(from|near|(farm\w*|live|grow\w*|based|am|i'm)( \x02+)? in) $`)
	// A town right before a product is its origin: 안동 사과.
	originAfter    = pattern(`^ ?\x02`)
	excludedAfter  = pattern(`^` + marketWord + `[은는을를]? ?(말고|빼고|제외|이?외에)`)
	excludedBefore = pattern(`\b(except|excluding|other than|besides|not|outside)( for| in| at)? $`)
	comparedAfter  = pattern(`^` + marketWord + ` ?보다`)
	comparedBefore = pattern(`\bthan $`)
)

// markets returns the markets that the question confines itself to, or nil.
func (t *text) markets(found []mention) []string {
	places := slices.DeleteFunc(slices.Clone(found), func(m mention) bool { return m.markets == nil || !m.wholeWord })
	var named, excluded []string
	for i, m := range places {
		before, after := t.s[:m.from], t.s[m.to:]
		switch {
		case i+1 < len(places) && places[i+1].from <= m.to+1 && len(m.markets) > 1 && slices.Contains(m.markets, single(places[i+1].markets)):
			// The town only says where the next market is: 서울 가락시장.
		case excludedAfter.matches(after), excludedBefore.matches(before):
			excluded = appendNew(excluded, m.markets...)
		case homeAfter.matches(after), homeBefore.matches(before):
		case len(places) == 1 && len(m.markets) > 1 && (comparedAfter.matches(after) || comparedBefore.matches(before)):
			// "Anywhere better than Seoul?" asks about every market.
		case len(places) == 1 && isTown(m) && originAfter.matches(after):
		default:
			named = appendNew(named, m.markets...)
		}
	}
	if named == nil && excluded != nil {
		for _, m := range lots.Roster() {
			named = append(named, m.Name)
		}
	}
	named = slices.DeleteFunc(named, func(name string) bool { return slices.Contains(excluded, name) })
	slices.Sort(named)
	return named
}

// isTown reports whether a place was named by its town alone, which begins the
// name of each of its markets.
func isTown(m mention) bool { return m.key == m.markets[0][:len("서울")] }
