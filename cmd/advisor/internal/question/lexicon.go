package question

import (
	"cmp"
	_ "embed"
	"iter"
	"maps"
	"slices"
	"strings"

	"example.org/assay/internal/naming"
	"example.org/assay/internal/stats"
)

// A Lexicon is the names that a question can use: those of a store, and the
// everyday ones of names.txt. It is safe for concurrent use.
type Lexicon struct {
	entries map[string]entry // by normalized name, without spaces
	held    map[string]Held  // by product
	longest int              // bytes in the longest of those
}

// Held is what a store's lots of one product are called.
type Held struct {
	Varieties, Grades []string
	Origins           []string // as the lots have them
}

// An entry is what a name stands for. One field is set.
type entry struct {
	products  []string  // several if the name is too wide, as 고추 is
	varieties []variety // several if products share the name
	markets   []string
	area      string // where lots came from
	grade     string
}

func (e entry) isGoods() bool { return e.products != nil || e.varieties != nil }
func (e entry) isPlace() bool { return e.markets != nil || e.area != "" }

type variety struct{ product, name string }

//go:embed names.txt
var everydayNames string

// NewLexicon returns the lexicon of a store that holds these products. The
// store's own spelling wins over any other.
func NewLexicon(held map[string]Held) *Lexicon {
	l := &Lexicon{held: held, entries: map[string]entry{}}
	products := slices.Sorted(maps.Keys(held))
	for _, p := range products {
		if p != "기타" { // "other" is a product of every class
			l.define(entry{products: []string{p}}, p)
		}
	}
	for _, m := range naming.Roster() {
		l.define(entry{markets: []string{m.Name}}, m.Name, naming.English(m.Name))
	}
	for names := range section(everydayNames, "products") {
		l.define(entry{products: []string{spelling(names, products)}}, append(names, naming.English(names[0]))...)
	}
	for _, p := range products {
		// The feed glosses some names, as in 참다래(키위).
		if name, gloss, ok := strings.Cut(strings.TrimSuffix(p, ")"), "("); ok && gloss != "일반" && gloss != "수입" {
			l.define(entry{products: []string{p}}, name, gloss)
		}
	}
	for names := range section(everydayNames, "wide") {
		var e entry
		for name := range strings.FieldsSeq(names[0]) {
			e.products = appendNew(e.products, l.product(name))
		}
		l.define(e, names[1:]...)
	}
	for names := range section(everydayNames, "markets") {
		l.define(entry{markets: strings.Fields(names[0])}, names[1:]...)
	}
	l.defineVarieties(products)
	l.defineOriginsAndGrades()
	return l
}

// defineVarieties comes after the products and markets, so that those win a shared name.
func (l *Lexicon) defineVarieties(products []string) {
	shared := map[string][]variety{}
	for _, p := range products {
		for _, v := range l.held[p].Varieties {
			shared[nameKey(v)] = append(shared[nameKey(v)], variety{p, v})
			if v == p+"(수입)" {
				l.define(entry{varieties: []variety{{p, v}}}, "수입"+p, "수입산"+p, "imported "+cmp.Or(naming.English(p), p))
			}
		}
	}
	for name, varieties := range shared {
		l.define(entry{varieties: varieties}, name)
	}
	for names := range section(everydayNames, "varieties") {
		p := l.product(names[0])
		l.define(entry{varieties: []variety{{p, spelling(names[1:], l.held[p].Varieties)}}}, append(names[1:], naming.English(names[1]))...)
	}
}

// notAreas are written as an origin, though most such lots name their country or town.
var notAreas = []string{"수입", "수입산", "국산", "국내산", "국내", "기타"}

func (l *Lexicon) defineOriginsAndGrades() {
	origins, grades := map[string]bool{}, map[string]bool{}
	for _, held := range l.held {
		for _, origin := range held.Origins {
			origins[origin] = true
		}
		for _, grade := range held.Grades {
			grades[grade] = true
		}
	}
	for _, origin := range slices.Sorted(maps.Keys(origins)) {
		for i, area := range stats.Areas(origin) {
			if full := strings.Fields(origin)[i]; !slices.Contains(notAreas, area) && len(area) > len("시") {
				l.define(entry{area: area}, area, area+"산", full, full+"산")
			}
		}
	}
	for _, grade := range slices.Sorted(maps.Keys(grades)) {
		if grade != "" {
			l.define(entry{grade: grade}, grade+"품", grade+"급", grade+"등급")
		}
		if grade == "특" || grade == "등외" { // the others alone, such as 상 and 보통, are everyday words
			l.define(entry{grade: grade}, grade)
		}
	}
}

// product returns the store's spelling of a product of names.txt.
func (l *Lexicon) product(name string) string { return l.entries[nameKey(name)].products[0] }

// spelling returns the first of the names that the store holds, or the first.
func spelling(names, held []string) string {
	return names[max(0, slices.IndexFunc(names, func(name string) bool { return slices.Contains(held, name) }))]
}

// section yields the lines under a heading of a list of words, split at their commas.
func section(file, heading string) iter.Seq[[]string] {
	_, body, _ := strings.Cut(file, "\n["+heading+"]")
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
