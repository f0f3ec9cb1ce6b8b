// Package question reads a grower's question, in Korean or English, with no
// model and no network.
//
// [Read] finds the product, the settlement date, and any variety, pack size and
// markets. It fails closed: where the words allow two readings, or hold
// something like a date that it cannot read, it returns a [Doubt] and never a
// guess. Every name that it returns comes from a [Lexicon], so none of the
// asker's own text travels further.
//
// Reading goes in passes. Each blanks out what it understood, and what is left
// at the end must hold nothing that could change the meaning.
package question

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"example.org/assay/datasets/lots"
)

// MaxLength is the length of the longest question that is read, in characters.
const MaxLength = 500

// A Question is what was asked. Names are spelled as the store spells them.
type Question struct {
	English bool
	Product string
	Date    lots.Date // empty if none was named
	Variety string
	PackKg  float64
	Markets []string // sorted
}

// A Reason says why a question is asked back.
type Reason string

// The reasons, in the order in which they apply.
const (
	TooLong        Reason = "too_long"
	ImpossibleDate Reason = "impossible_date"
	TwoDates       Reason = "two_dates"
	UnreadDate     Reason = "unread_date"
	FutureDate     Reason = "future_date"
	NoProduct      Reason = "no_product"
	UnclearProduct Reason = "unclear_product"
	TwoProducts    Reason = "two_products"
	TwoVarieties   Reason = "two_varieties"
	TwoPacks       Reason = "two_packs"
	Negation       Reason = "negation"
	UnknownName    Reason = "unknown_name" // from [Check] only
)

// A Doubt is why a question cannot be answered as it stands.
type Doubt struct {
	Reason Reason
	// Readings are questions that the asker may have meant.
	Readings []Question
}

// Read reads a question asked on a day. It calls names once, with the date that
// the question names if it names one. With a doubt, the Question holds only the
// parts that were clear.
func Read(asked string, today lots.Date, names func(lots.Date) *Lexicon) (Question, *Doubt) {
	if utf8.RuneCountInString(asked) > MaxLength {
		return Question{English: newText(asked[:MaxLength]).isEnglish()}, &Doubt{Reason: TooLong}
	}
	t := newText(asked)
	days := t.takeDates(today)
	found := t.takeNames(names(only(days.dates)))
	markets := t.markets(found)
	packs := t.takeAmounts()
	goods := t.goods(found)

	q := Question{English: t.isEnglish(), Markets: markets, PackKg: only(packs)}
	if len(goods.products) == 1 {
		q.Product, q.Variety = goods.products[0], only(goods.varieties)
	}
	dateReason := days.doubt(t.hasUnreadDate())
	if dateReason == "" || dateReason == FutureDate {
		q.Date = only(days.dates)
	}
	switch {
	case dateReason != "":
		return q, doubt(dateReason, q, days.past(), func(q *Question, d lots.Date) { q.Date = d })
	case len(goods.products) > 1:
		return q, doubt(TwoProducts, q, goods.products, setProduct)
	case q.Product == "" && len(goods.guesses) > 0:
		return q, doubt(UnclearProduct, q, goods.guesses, setProduct)
	case q.Product == "":
		return q, &Doubt{Reason: NoProduct}
	case len(goods.varieties) > 1:
		return q, doubt(TwoVarieties, q, goods.varieties, func(q *Question, v string) { q.Variety = v })
	case len(packs) > 1:
		return q, doubt(TwoPacks, q, packs, func(q *Question, kg float64) { q.PackKg = kg })
	case t.has(negation):
		return Question{English: q.English, Product: q.Product}, &Doubt{Reason: Negation}
	}
	return q, nil
}

// Check reads a question that came in parts, as a program sends it. The parts
// may use any name or date that [Read] knows, and none may go unread.
func Check(parts Question, today lots.Date, names func(lots.Date) *Lexicon) (Question, *Doubt) {
	parts.Markets = slices.Clone(parts.Markets)
	for i, name := range parts.Markets {
		if m, ok := lots.FindMarket(name); ok {
			parts.Markets[i] = m.Name
		}
	}
	q, doubt := Read(parts.String(), today, names)
	q.English = parts.English
	unknownMarket := func(name string) bool { return names(q.Date).entries[key(name)].markets == nil }
	switch {
	case doubt != nil:
		return q, doubt
	case parts.Date != "" && q.Date == "":
		return q, &Doubt{Reason: UnreadDate}
	case parts.Variety != "" && q.Variety == "", parts.PackKg != 0 && parts.PackKg != q.PackKg, slices.ContainsFunc(parts.Markets, unknownMarket):
		return q, &Doubt{Reason: UnknownName}
	}
	return q, nil
}

var negation = pattern(`[\x01\x02\x04][은는이가을를 ]*(말고|빼고|제외|아닌|아니)|\b(not|except|excluding|other than|without)( for| on)? [\x01\x02\x04]`)

func setProduct(q *Question, product string) { q.Product = product }

// doubt offers q again with each of the choices.
func doubt[T any](reason Reason, q Question, choices []T, set func(*Question, T)) *Doubt {
	d := &Doubt{Reason: reason}
	for _, choice := range choices {
		set(&q, choice)
		d.Readings = append(d.Readings, q)
	}
	return d
}

// only returns the one value of a list, or zero if it has none or several.
func only[T comparable](values []T) (value T) {
	if len(values) > 1 {
		return value
	}
	return cmp.Or(values...)
}
