// Package question reads a grower's question, in Korean or English, with no
// model and no network.
//
// [Read] finds what is asked, which is an [Intent], and the product, date, variety,
// pack, origin, grade, markets and houses that it is asked about. Where the words
// allow two readings or none, it returns a [Doubt] and never a guess. Every name
// that it returns comes from a [Lexicon].
//
// The vocabulary is data: names.txt, words.txt, and forms.txt for dates and amounts. The text is split
// into words, each with the roles of its entry and of its particles, and all the rules are over those roles.
package question

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/refuse"
	"example.org/assay/internal/stats"
)

// MaxLength is the length of the longest question that is read, in characters.
const MaxLength = 500

// A Question is what was asked. Names are spelled as the store spells them.
type Question struct {
	English       bool
	Intent        Intent // empty if it is not clear
	Product       string
	Date          lots.Date // empty if none was named
	Variety       string
	PackKg        float64
	Origin, Grade string
	Home          string   // the asker's town
	Markets       []string // sorted
	Houses        []string // sorted, as "서울가락 동화청과㈜"; their markets are in Markets

	Recent  bool      // about a run of days that ends with the date
	From    lots.Date // the first of those days, unless they are two weeks
	Today   bool      // the date was named only as "today"
	Lowest  bool      // it asks which market or house paid least, or had least
	Level   bool      // a ranking that asks what the price was, and not where it was highest
	ByHouse bool      // a volume of each auction house

	// Unread holds the words that narrowed nothing and might have. Unlike the
	// other fields, they are the asker's own text.
	Unread []string
}

// First returns the first day of the run of days that the question is about.
func (q Question) First() lots.Date { return cmp.Or(q.From, q.Date.AddDays(-13)) }

// Narrowing returns the lots that the question is about.
func (q Question) Narrowing() stats.Narrowing {
	return stats.Narrowing{Variety: q.Variety, PackKg: q.PackKg, Origin: q.Origin, Grade: q.Grade, Markets: q.Markets, Houses: q.Houses}
}

// A Doubt is why a question cannot be answered as it stands.
type Doubt struct {
	refuse.Refusal
	// Suggestions are questions that the asker may have meant.
	Suggestions []Question
}

// Read reads a question asked on a day. It calls names with no date, and again with the date
// that the question names. With a doubt, the Question holds only the parts that were clear.
func Read(asked string, today lots.Date, names func(lots.Date) *Lexicon) (Question, *Doubt) {
	if utf8.RuneCountInString(asked) > MaxLength {
		return Question{English: !strings.ContainsFunc(asked, isHangul)}, &Doubt{Refusal: refuse.TooLong}
	}
	newest := names("")
	q, doubt := newest.read(asked, today)
	if q.Date != "" {
		if l := names(q.Date); l != newest {
			return l.read(asked, today)
		}
	}
	return q, doubt
}

func (l *Lexicon) read(asked string, today lots.Date) (Question, *Doubt) {
	all := l.scan(normalize(asked))
	ws := all.meaningful().corrected().joinPlaces()
	ws.resolve()
	g := ws.goods()
	q := Question{English: all.areEnglish(), PackKg: single(g.packs)}
	if len(g.products) == 1 {
		q.Product, q.Variety = g.products[0], single(g.varieties)
	}
	p := ws.places(l.held[q.Product])
	q.Grade, q.Houses = ws.grade(l.held[q.Product]), p.houses
	q.Origin, q.Home, q.Markets = p.origin, p.home, slices.Sorted(slices.Values(p.markets))

	a := ws.ask(p, all.roles().has(filler))
	q.Recent, q.Lowest, q.Level, q.ByHouse, q.Unread = a.recent, a.lowest, a.level, a.byHouse, a.unread
	dateDoubt, days := q.setDays(ws, a, today)
	if len(a.intents) == 1 {
		q = q.As(a.intents[0])
	}
	switch {
	case a.forecast:
		return q, &Doubt{Refusal: refuse.Forecast}
	case dateDoubt.Reason != "":
		return q, doubt(dateDoubt, q, days, func(q *Question, d lots.Date) { q.Date = d })
	case len(g.products) > 1:
		return q, doubt(refuse.TwoProducts, q, g.products, func(q *Question, product string) { q.Product = product })
	case q.Product == "" && len(g.guesses) > 0:
		return q, doubt(refuse.UnclearProduct, q, g.guesses, func(q *Question, v variety) { q.Product, q.Variety = v.product, v.name })
	case q.Product == "":
		return q, &Doubt{Refusal: refuse.NoProduct}
	case len(g.varieties) > 1:
		return q, doubt(refuse.TwoVarieties, q, g.varieties, func(q *Question, v string) { q.Variety = v })
	case len(g.packs) > 1:
		return q, doubt(refuse.TwoPacks, q, g.packs, func(q *Question, kg float64) { q.PackKg = kg })
	case a.negation:
		return Question{English: q.English, Product: q.Product}, &Doubt{Refusal: refuse.Negation}
	case q.Intent == "":
		return q, doubt(refuse.UnclearIntent, q, appendNew(a.intents, Intents()...), func(q *Question, intent Intent) { *q = q.As(intent) })
	}
	return q, nil
}

// setDays gives the question its day or its run of days, or returns why it has none and the days that it may mean.
func (q *Question) setDays(ws words, a request, today lots.Date) (refuse.Refusal, []lots.Date) {
	p, why, days := ws.when(today, a.ofChange)
	isRun, intent := p.first != p.last, single(a.intents)
	switch {
	case a.forecast:
	case isRun && (slices.Contains(a.intents, Ranking) || intent == Volume && a.ofChange && p.first >= today.AddDays(-1)):
		why = cmp.Or(why, refuse.UnreadDate) // one price tells nothing of several days, nor one closed day of a change
	case isRun:
		q.From, q.Date = p.first, lots.Date(when(p.last < today, string(p.last)))
	case p.last != "":
		q.Date = p.last
		q.Today = p.last == today && slices.ContainsFunc(ws, func(w word) bool { _, named := w.parts["days"]; return named })
		if intent == Trend && !ws.roles().has(lately) {
			q.From = p.last.AddDays(-1) // one day's change
		}
	}
	return why, days
}

// areEnglish judges by the words that are no names, since an English question
// may well name its product in Korean.
func (ws words) areEnglish() bool {
	latin, hangul := 0, 0
	for _, w := range ws {
		weight := 10
		if w.has(goods|place) || w.houses != nil || w.parts != nil {
			weight = 1
		}
		if strings.ContainsFunc(w.typed, isHangul) {
			hangul += weight
		} else if strings.ContainsFunc(w.typed, isLatin) && !w.has(pack) {
			latin += weight
		}
	}
	return latin > hangul
}

// Check reads a question that came in parts, as a program sends it. The parts
// may use any name or date that [Read] knows, and none may go unread.
func Check(parts Question, today lots.Date, names func(lots.Date) *Lexicon) (Question, *Doubt) {
	parts.Grade = strings.TrimSuffix(strings.TrimSuffix(parts.Grade, "등급"), "품")
	q, doubt := Read(parts.String(), today, names)
	q.English, q.Today = parts.English, false
	switch {
	case q.From != "": // the date of a program is one day
		return Question{English: q.English, Product: q.Product}, &Doubt{Refusal: refuse.UnreadDate}
	case doubt != nil && doubt.Refusal != refuse.UnclearIntent:
		return q, doubt
	case parts.Date != "" && q.Date == "":
		return q, &Doubt{Refusal: refuse.UnreadDate}
	case q.Unread != nil, parts.PackKg != 0 && parts.PackKg != q.PackKg, parts.Variety != "" && q.Variety == "", parts.Markets != nil && q.Markets == nil:
		return q, &Doubt{Refusal: refuse.UnknownName}
	}
	return q, doubt
}

// doubt offers q again with each of the choices. One whose intent is not clear is offered as a ranking.
func doubt[T any](why refuse.Refusal, q Question, choices []T, set func(*Question, T)) *Doubt {
	d := &Doubt{Refusal: why}
	for _, choice := range choices {
		offered := q
		set(&offered, choice)
		d.Suggestions = append(d.Suggestions, offered.As(cmp.Or(offered.Intent, Ranking)))
	}
	return d
}
