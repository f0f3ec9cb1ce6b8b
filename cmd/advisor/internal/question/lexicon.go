package question

import (
	_ "embed"
	"iter"
	"maps"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
)

// A Lexicon is the names that a question can use: those of a store, and the
// everyday ones of names.txt. It is safe for concurrent use.
type Lexicon struct {
	entries map[string]entry // by normalized name, without spaces
	longest int              // bytes in the longest of those
}

// An entry is what a name stands for. One field is set.
type entry struct {
	products  []string  // several if the name is too wide, as 고추 is
	varieties []variety // several if products share the name
	markets   []string
}

type variety struct{ product, name string }

//go:embed names.txt
var everydayNames string

// NewLexicon returns the lexicon of a store that holds these products, each
// with its varieties. The store's own spelling wins over any other.
func NewLexicon(held map[string][]string) *Lexicon {
	l := &Lexicon{entries: map[string]entry{}}
	products := slices.Sorted(maps.Keys(held))
	for _, p := range products {
		if p != "기타" { // "other" is a product of every class
			l.define(entry{products: []string{p}}, p)
		}
	}
	for _, m := range lots.Roster() {
		l.define(entry{markets: []string{m.Name}}, m.Name, lots.English(m.Name))
	}
	for names := range section("products") {
		l.define(entry{products: []string{spelling(names, products)}}, append(names, lots.English(names[0]))...)
	}
	for _, p := range products {
		// The feed glosses some names, as in 참다래(키위).
		if name, gloss, ok := strings.Cut(strings.TrimSuffix(p, ")"), "("); ok && gloss != "일반" && gloss != "수입" {
			l.define(entry{products: []string{p}}, name, gloss)
		}
	}
	for names := range section("wide") {
		var e entry
		for name := range strings.FieldsSeq(names[0]) {
			e.products = appendNew(e.products, l.product(name))
		}
		l.define(e, names[1:]...)
	}
	for names := range section("markets") {
		l.define(entry{markets: strings.Fields(names[0])}, names[1:]...)
	}
	l.defineVarieties(products, held)
	return l
}

// defineVarieties comes last, so that any other meaning of a name wins.
func (l *Lexicon) defineVarieties(products []string, held map[string][]string) {
	shared := map[string][]variety{}
	for _, p := range products {
		for _, v := range held[p] {
			shared[nameKey(v)] = append(shared[nameKey(v)], variety{p, v})
		}
	}
	for name, varieties := range shared {
		l.define(entry{varieties: varieties}, name)
	}
	for names := range section("varieties") {
		p := l.product(names[0])
		l.define(entry{varieties: []variety{{p, spelling(names[1:], held[p])}}}, append(names[1:], lots.English(names[1]))...)
	}
}

// product returns the store's spelling of a product of names.txt.
func (l *Lexicon) product(name string) string { return l.entries[nameKey(name)].products[0] }

// spelling returns the first of the names that the store holds, or the first.
func spelling(names, held []string) string {
	return names[max(0, slices.IndexFunc(names, func(name string) bool { return slices.Contains(held, name) }))]
}

// section yields the lines under a heading of names.txt, split at their commas.
func section(heading string) iter.Seq[[]string] {
	_, body, _ := strings.Cut(everydayNames, "\n["+heading+"]")
	body, _, _ = strings.Cut(body, "\n[")
	return func(yield func([]string) bool) {
		for line := range strings.Lines(body) {
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' && !yield(strings.Split(line, ", ")) {
				return
			}
		}
	}
}

// define gives a meaning to those of the names that have none yet.
func (l *Lexicon) define(e entry, names ...string) {
	for _, name := range names {
		k := nameKey(name)
		if _, taken := l.entries[k]; !taken && strings.ContainsFunc(k, isLetter) {
			l.entries[k] = e
			l.longest = max(l.longest, len(k))
		}
	}
}

func isLetter(r rune) bool { return isHangul(r) || isLatin(r) }

func nameKey(name string) string { return strings.ReplaceAll(removeSpaces(normalize(name)), "-", "") }

// lookup finds a name by its key, or an English one by its plural.
func (l *Lexicon) lookup(k string) (entry, bool) {
	if e, ok := l.entries[k]; ok || !strings.HasSuffix(k, "s") {
		return e, ok
	}
	for _, ending := range [][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}} {
		if stem, cut := strings.CutSuffix(k, ending[0]); cut {
			if e, ok := l.entries[stem+ending[1]]; ok {
				return e, true
			}
		}
	}
	return entry{}, false
}
