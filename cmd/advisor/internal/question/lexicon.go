package question

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/stats"
)

// A Lexicon is the words that a question can use: the names of a store, the
// everyday ones of names.txt, and words.txt. It is safe for concurrent use.
type Lexicon struct {
	entries map[string]word     // by key
	endings map[string]role     // what can be attached to a Korean word
	typos   map[string][]string // the keys of entries, by their typoKeys
	held    map[string]Held     // by product
	longest int                 // bytes in the longest word, with room for spaces and an ending
}

// Held is what a store's lots of one product are called.
type Held struct {
	Varieties, Grades []string
	Origins           []string // as the lots have them
}

// An entry is what a word stands for.
type entry struct {
	role
	kinds   []variety // for goods; several if the name is too wide, as 고추 is, or products share it
	markets []string
	houses  []lots.Venue
	area    string // where lots may have come from. It is set for a market that is named by its town alone
	grade   string
}

// A variety with no name is the whole product.
type variety struct{ product, name string }

func goodsOf(kinds ...variety) entry { return entry{role: goods, kinds: kinds} }

// NewLexicon returns the lexicon of a store that holds these products and auction houses. Goods
// and markets win a shared name, and the store's spelling wins over any other.
func NewLexicon(held map[string]Held, houses []lots.Venue) *Lexicon {
	l := &Lexicon{held: held, entries: map[string]word{}, endings: map[string]role{}, typos: map[string][]string{}}
	products := slices.DeleteFunc(slices.Sorted(maps.Keys(held)), func(p string) bool { return p == "기타" }) // "other" is a product of every class
	for _, p := range products {
		l.define(goodsOf(variety{product: p}), p)
	}
	for _, m := range naming.Roster() {
		l.defineMarkets([]string{m.Name}, m.Name, naming.English(m.Name))
	}
	l.defineEverydayNames(products)
	l.defineWords()
	l.defineHeldNames(products)
	l.defineHouses(houses)
	return l
}

func (l *Lexicon) defineWords() {
	for heading, line := range lines(wordsFile) {
		r := rolesOf(heading)
		for word := range strings.FieldsSeq(line) {
			if stem, isStem := strings.CutSuffix(word, "-"); isStem {
				shapes, future := conjugate(stem)
				l.define(entry{role: r}, shapes...)
				l.define(entry{role: r | will}, future)
			} else if r.has(ending) {
				l.endings[word] |= r
			} else {
				l.define(entry{role: r}, word)
			}
		}
	}
}

func (l *Lexicon) defineEverydayNames(products []string) {
	// spelling returns the first of the names that the store holds, or the first.
	spelling := func(names, held []string) string {
		return names[max(0, slices.IndexFunc(names, func(name string) bool { return slices.Contains(held, name) }))]
	}
	product := func(name string) string { return l.lookup(name).kinds[0].product }
	for heading, line := range lines(namesFile) {
		switch names := strings.Split(line, ", "); heading {
		case "products":
			l.define(goodsOf(variety{product: spelling(names, products)}), append(names, naming.English(names[0]))...)
		case "wide":
			e := goodsOf()
			for name := range strings.FieldsSeq(names[0]) {
				e.kinds = appendNew(e.kinds, variety{product: product(name)})
			}
			l.define(e, names[1:]...)
		case "varieties":
			p := product(names[0])
			l.define(goodsOf(variety{p, spelling(names[1:], l.held[p].Varieties)}), append(names[1:], naming.Latin(names[1]))...)
		case "markets":
			l.defineMarkets(strings.Fields(names[0]), names[1:]...)
		}
	}
}

func (l *Lexicon) defineMarkets(markets []string, names ...string) {
	town := markets[0][:len("서울")] // begins the name of each of its markets
	for _, name := range names {
		e := entry{role: place, markets: markets}
		if name == town || strings.EqualFold(name, naming.Latin(town)) {
			e.area = town
			l.define(e, town+"시")
		}
		l.define(e, name)
	}
}

// notAreas are written as an origin, though most such lots name their country or town.
var notAreas = []string{"수입", "수입산", "국산", "국내산", "국내", "기타"}

// defineHeldNames defines what only the store knows, in Korean and in Latin letters.
func (l *Lexicon) defineHeldNames(products []string) {
	varieties, origins := map[string][]variety{}, map[string]bool{}
	for _, p := range products {
		// The feed glosses some names, as in 참다래(키위).
		if name, gloss, ok := strings.Cut(strings.TrimSuffix(p, ")"), "("); ok && gloss != "일반" && gloss != "수입" {
			l.define(goodsOf(variety{product: p}), name, gloss)
		}
		l.define(goodsOf(variety{product: p}), naming.Latin(p))
		for _, v := range l.held[p].Varieties {
			varieties[v] = append(varieties[v], variety{p, v})
			if v == p+"(수입)" {
				l.define(goodsOf(variety{p, v}), "수입"+p, "수입산"+p, "imported "+naming.Latin(p))
			}
		}
		for _, grade := range l.held[p].Grades {
			if grade != "" {
				l.define(entry{role: goods, grade: grade}, grade+"품", grade+"급", grade+"등급", "grade "+naming.Latin(grade))
			}
			if grade == "특" || grade == "등외" { // the others alone, such as 상 and 보통, are everyday words
				l.define(entry{role: goods, grade: grade}, grade)
			}
		}
		for _, origin := range l.held[p].Origins {
			origins[origin] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(varieties)) {
		l.define(goodsOf(varieties[name]...), name, naming.Latin(name))
	}
	for _, origin := range slices.Sorted(maps.Keys(origins)) {
		for i, area := range stats.Areas(origin) {
			if !slices.Contains(notAreas, area) && len(area) > len("시") {
				l.define(entry{role: place, area: area}, area, strings.Fields(origin)[i], naming.Latin(area))
			}
		}
	}
}

func (l *Lexicon) defineHouses(all []lots.Venue) {
	houses := map[string][]lots.Venue{}
	for _, h := range all {
		for _, name := range naming.HouseNames(h.Market, h.House) {
			houses[name] = appendNew(houses[name], h)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(houses)) {
		l.define(entry{role: house, houses: houses[name]}, name, naming.Latin(name), naming.Latin(strings.NewReplacer("농협", "nonghyup", "한국", "hankook").Replace(name)))
	}
}

// define gives a meaning to those of the names that have none yet. The name of goods may have a second, and a town may be a house.
func (l *Lexicon) define(e entry, names ...string) {
	for _, name := range names {
		name = normalize(name)
		k := key(name)
		switch known := l.entries[k]; {
		case !strings.ContainsFunc(k, func(r rune) bool { return isHangul(r) || isLatin(r) }):
		case known.role == 0:
			l.entries[k], l.longest = word{entry: e}, max(l.longest, len(name)+len(" ing"))
			if !e.has(goods|place|price|house) && len(k) < len("volume") || e.has(filler|prefix|postfix) { // or an unknown word could pass for one
				continue
			}
			for _, typo := range typoKeys(strings.ReplaceAll(name, " ", "")) {
				l.typos[typo] = append(l.typos[typo], k)
			}
		case known.also.role == 0 && (known.has(goods) && !e.has(goods) || known.has(place) && e.has(house)):
			l.entries[k] = word{entry: known.entry, also: e}
		}
	}
}

// lookup returns the meanings of a normalized word, or of an English one less its ending.
func (l *Lexicon) lookup(text string) word {
	k := key(text)
	for _, ending := range [][2]string{{}, {"s"}, {"es"}, {"ies", "y"}, {"ed"}, {"ed", "e"}, {"ing"}, {"ing", "e"}} {
		if stem, cut := strings.CutSuffix(k, ending[0]); cut && (len(stem) > 2 || stem == k) && l.entries[stem+ending[1]].role != 0 {
			return l.entries[stem+ending[1]]
		}
	}
	return word{}
}

// single returns the one value of a list, or zero if it has none or several.
func single[T comparable](values []T) (value T) {
	if len(values) > 1 {
		return value
	}
	return cmp.Or(values...)
}

// appendNew appends the values that a list lacks.
func appendNew[T comparable](list []T, values ...T) []T {
	for _, v := range values {
		if !slices.Contains(list, v) {
			list = append(list, v)
		}
	}
	return list
}
