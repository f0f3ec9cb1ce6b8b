// Package question reads a grower's question, in Korean or English, with no
// model and no network.
//
// [Read] finds what is asked, which is an [Intent], and the product, date, variety,
// pack, origin, grade, markets and houses that it is asked about. Where the words
// allow two readings or none, it returns a [Doubt] and never a guess. Every name
// that it returns comes from a [Lexicon].
//
// Patterns find the dates and amounts. The rest is split into words, each with a role
// from words.txt, and rules over the roles decide. A word with no role, in the
// part of the question that asks, could change what is asked, and so is a doubt.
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
	Lowest  bool      // it asks which market or house paid least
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

// Read reads a question asked on a day. It calls names once, with the date that
// the question names if it names one. With a doubt, the Question holds only the
// parts that were clear.
func Read(asked string, today lots.Date, names func(lots.Date) *Lexicon) (Question, *Doubt) {
	if utf8.RuneCountInString(asked) > MaxLength {
		return Question{English: !strings.ContainsFunc(asked, isHangul)}, &Doubt{Refusal: refuse.TooLong}
	}
	t := &text{normalize(asked), normalize(asked)}
	days, packs := t.takeDates(today), t.takeAmounts()
	_, last := days.span(false)
	l := names(last)
	ws := t.words(l).joinPlaces()
	q := Question{English: ws.areEnglish(), PackKg: single(packs)}
	g := ws.goods()
	if len(g.products) == 1 {
		q.Product, q.Variety = g.products[0], single(g.varieties)
	}
	ws.resolve()
	asking := ws.asking(t)
	p := ws.places(l.held[q.Product])
	q.Grade, q.Houses = ws.grade(l.held[q.Product]), ws.houses(&p)
	q.Origin, q.Home, q.Markets = p.origin, p.home, slices.Sorted(slices.Values(p.markets))

	// These hold for the whole question, wherever they stand.
	r := asking.roles() | ws.roles()&(other|forecast|lately|same|house|without)
	if p.named > 1 { // and so does any word that could make a comparison one of many days
		r |= ws.roles() & (usually | habit)
	}
	q.From, q.Date = days.span(false)
	readings := q.intents(r, p)
	if single(readings) == Ranking && p.named > 1 && q.Date == "" {
		r |= ws.roles() & unread
	}
	ofChange := single(readings) == Trend || r.has(change|earlier) && single(readings) == Volume
	if q.From, q.Date = days.span(ofChange); single(readings) == Trend && q.Date != "" && !r.has(lately) && !asOf.matches(t.s) {
		q.From = q.Date.AddDays(-1) // one day's change
	}
	unused := q.unused(single(readings), r, p)
	if q.Unread = ws.unread(t, unused); (r | ws.roles()&buy).has(unused) {
		readings = nil
	}
	// Neither one price nor one sum tells of a run of days what is asked here.
	noSpan := q.From != "" && (slices.Contains(readings, Ranking) || ofChange && single(readings) == Volume)
	if q.Today = days.saysToday && q.Date == today; len(readings) == 1 {
		q = q.As(readings[0])
	}
	dateDoubt := days.doubt(noSpan || ws.unreadTime(ofChange), r.has(forecast) || r.has(will) && !r.has(where))
	if dateDoubt.Reason != "" && dateDoubt != refuse.FutureDate {
		q.From, q.Date = "", ""
	}
	switch {
	case dateDoubt.Reason != "":
		return q, doubt(dateDoubt, q, days.past(), func(q *Question, d lots.Date) { q.Date = d })
	case len(g.products) > 1:
		return q, doubt(refuse.TwoProducts, q, g.products, func(q *Question, product string) { q.Product = product })
	case q.Product == "" && len(g.guesses) > 0:
		return q, doubt(refuse.UnclearProduct, q, g.guesses, func(q *Question, v variety) { q.Product, q.Variety = v.product, v.name })
	case q.Product == "":
		return q, &Doubt{Refusal: refuse.NoProduct}
	case len(g.varieties) > 1:
		return q, doubt(refuse.TwoVarieties, q, g.varieties, func(q *Question, v string) { q.Variety = v })
	case len(packs) > 1:
		return q, doubt(refuse.TwoPacks, q, packs, func(q *Question, kg float64) { q.PackKg = kg })
	case r.has(without):
		return Question{English: q.English, Product: q.Product}, &Doubt{Refusal: refuse.Negation}
	case q.Intent == "":
		return q, doubt(refuse.UnclearIntent, q, appendNew(readings, Intents()...), func(q *Question, intent Intent) { *q = q.As(intent) })
	}
	return q, nil
}

var asOf = pattern(`\x01 ?기준|as of \x01`)

// areEnglish judges by the words that are no names, since an English question
// may well name its product in Korean.
func (ws words) areEnglish() bool {
	latin, hangul := 0, 0
	for _, w := range ws {
		weight := 10
		if w.has(goods|place|day|pack) || w.houses != nil || anyNumber.matches(w.typed) {
			weight = 1
		}
		if strings.ContainsFunc(w.typed+w.endings, isHangul) {
			hangul += weight
		} else if strings.ContainsFunc(w.typed, isLatin) && !w.has(pack) {
			latin += weight
		}
	}
	return latin > hangul
}

// unread returns the words that had no effect and might have, as they were typed.
func (ws words) unread(t *text, unused role) (typed []string) {
	for _, w := range ws {
		if w.has(unused) {
			from := len(strings.TrimRightFunc(t.typed[:w.from], isHangul))
			to := len(t.typed) - len(strings.TrimLeftFunc(t.typed[w.to:], isHangul))
			typed = appendNew(typed, strings.TrimSpace(t.typed[from:to]))
		}
	}
	return typed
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
