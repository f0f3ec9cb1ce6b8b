// Package question reads a grower's question, in Korean or English, with no
// model and no network.
//
// [Read] finds the product, the settlement date, and any variety, pack size,
// origin, grade and markets. Where the words allow two readings, or hold something
// like a date that it cannot read, it returns a [Doubt] and never a guess. Every
// name that it returns comes from a [Lexicon].
//
// Reading goes in passes, and each blanks out what it understood. A word that is
// left at the end is either known to be harmless, or is listed as unread.
package question

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/refuse"
	"example.org/assay/internal/stats"
)

// MaxLength is the length of the longest question that is read, in characters.
const MaxLength = 500

// A Question is what was asked. Names are spelled as the store spells them.
type Question struct {
	English       bool
	Product       string
	Date          lots.Date // empty if none was named
	Variety       string
	PackKg        float64
	Origin, Grade string
	Markets       []string // sorted

	Recent bool // about the two weeks that end with the date
	Volume bool // also how much was sold
	Houses bool // also what each auction house paid

	// Unread holds the words that narrowed nothing and might have. Unlike the
	// other fields, they are the asker's own text.
	Unread []string
}

// Narrowing returns the lots that the question is about.
func (q Question) Narrowing() stats.Narrowing {
	return stats.Narrowing{Variety: q.Variety, PackKg: q.PackKg, Origin: q.Origin, Grade: q.Grade, Markets: q.Markets}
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
		return Question{English: newText(asked[:MaxLength]).isEnglish()}, &Doubt{Refusal: refuse.TooLong}
	}
	t := newText(asked)
	q := Question{Recent: t.takeRecent()}
	days := t.takeDates(today)
	l := names(single(days.dates))
	t.correctTypos(l)
	found := t.takeNames(l)
	q.Volume, q.Houses = t.takeAll(volumeWords, otherMark), t.takeAll(houseWords, otherMark)
	otherTopics := t.takeOtherTopics()
	packs, goods := t.takeAmounts(), t.goods(found)
	if len(goods.products) == 1 {
		q.Product, q.Variety = goods.products[0], single(goods.varieties)
	}
	places := t.places(found, q.Houses)
	q.PackKg, q.Markets = single(packs), places.markets
	q.Origin, q.Grade = t.origin(places.homes, l.held[q.Product]), t.grade(found, l.held[q.Product])
	q.English = t.isEnglish()
	isForecast := t.takeAll(forecast, otherMark)
	dateDoubt := days.doubt(t.takeUnreadDate(), isForecast)
	q.Unread = appendNew(otherTopics, t.unreadWords()...)
	if dateDoubt.Reason == "" || dateDoubt == refuse.FutureDate {
		q.Date = single(days.dates)
	}
	switch {
	case dateDoubt.Reason != "":
		return q, doubt(dateDoubt, q, days.past(), func(q *Question, d lots.Date) { q.Date = d })
	case len(goods.products) > 1:
		return q, doubt(refuse.TwoProducts, q, goods.products, func(q *Question, product string) { q.Product = product })
	case q.Product == "" && len(goods.guesses) > 0:
		return q, doubt(refuse.UnclearProduct, q, goods.guesses, func(q *Question, product string) {
			q.Product, q.Variety = product, goods.guessedVariety[product]
		})
	case q.Product == "":
		return q, &Doubt{Refusal: refuse.NoProduct}
	case len(goods.varieties) > 1:
		return q, doubt(refuse.TwoVarieties, q, goods.varieties, func(q *Question, v string) { q.Variety = v })
	case len(packs) > 1:
		return q, doubt(refuse.TwoPacks, q, packs, func(q *Question, kg float64) { q.PackKg = kg })
	case t.has(negation):
		return Question{English: q.English, Product: q.Product}, &Doubt{Refusal: refuse.Negation}
	}
	return q, nil
}

// Check reads a question that came in parts, as a program sends it. The parts
// may use any name or date that [Read] knows, and none may go unread.
func Check(parts Question, today lots.Date, names func(lots.Date) *Lexicon) (Question, *Doubt) {
	parts.Markets = slices.Clone(parts.Markets)
	parts.Grade = strings.TrimSuffix(strings.TrimSuffix(parts.Grade, "등급"), "품")
	for i, name := range parts.Markets {
		if m, ok := naming.FindMarket(name); ok {
			parts.Markets[i] = m.Name
		}
	}
	q, doubt := Read(parts.String(), today, names)
	q.English = parts.English
	unknownMarket := func(name string) bool { return names(q.Date).entries[nameKey(name)].markets == nil }
	switch {
	case doubt != nil:
		return q, doubt
	case parts.Date != "" && q.Date == "":
		return q, &Doubt{Refusal: refuse.UnreadDate}
	case parts.Variety != "" && q.Variety == "", parts.PackKg != 0 && parts.PackKg != q.PackKg,
		parts.Origin != "" && q.Origin == "", parts.Grade != "" && q.Grade == "", slices.ContainsFunc(parts.Markets, unknownMarket):
		return q, &Doubt{Refusal: refuse.UnknownName}
	}
	return q, nil
}

var (
	negation = pattern(`[\x01\x02\x04]( ?(짜리|포장|박스|상자|품종|것|거))*[은는이가을를도만 ]*(말고|빼고|제외|아닌|아니|이?외에)|` +
		`\b(not|except|excluding|other than|besides|without|(anything|everything|all) but)( for| on| in)?( the)? [\x01\x02\x04]`)

	volumeWords = pattern(`(출하|반입|거래|경매)? ?물량|(반입|거래|출하|물동|판매)량|몇 ?톤|얼마나 ?(많이 ?(나|팔)|들어|팔렸|거래|반입|출하)[가-힣]*|` +
		`\b(volumes?|tonnage|how many ton(ne)?s)\b`)
	houseWords = pattern(`(도매 ?|청과 ?)?법인별?|청과 ?(회사|별)|청과사|(어느|어떤|무슨) ?청과|\b((auction )?houses?|wholesalers?|compan(y|ies))\b`)
)

// doubt offers q again with each of the choices.
func doubt[T any](why refuse.Refusal, q Question, choices []T, set func(*Question, T)) *Doubt {
	d := &Doubt{Refusal: why}
	for _, choice := range choices {
		set(&q, choice)
		d.Suggestions = append(d.Suggestions, q)
	}
	return d
}

// single returns the one value of a list, or zero if it has none or several.
func single[T comparable](values []T) (value T) {
	if len(values) > 1 {
		return value
	}
	return cmp.Or(values...)
}
