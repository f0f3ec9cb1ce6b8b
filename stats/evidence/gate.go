// Package evidence is the gate between data and advice.
//
// [Decide] answers "which market paid most?" or refuses, for every caller alike.
// A [Refusal] has no field that could hold a price. It says why, with the
// figures behind it, and what would help, and it never turns "we did not see
// it" into "it did not trade". An [Answer] carries its own doubts as warnings.
//
// Every sentence comes in Korean or English, and none of them holds a shell
// command.
package evidence

import (
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/refuse"
	"example.org/assay/internal/stats"
	"example.org/assay/stats/result"
)

// A Reason is why the gate refuses.
type Reason = refuse.Reason

// The reasons, in the order in which they are tried.
const (
	NotLooked      = refuse.ReasonNotLooked
	NotInExtract   = refuse.ReasonNotInExtract
	Incomplete     = refuse.ReasonIncomplete
	DayOpen        = refuse.ReasonDayOpen
	UnknownProduct = refuse.ReasonUnknownProduct
	NoneTraded     = refuse.ReasonNoneTraded
	NotInFeed      = refuse.ReasonNotInFeed
	TooThin        = refuse.ReasonTooThin
	Failed         = refuse.ReasonFailed
)

// A Question asks which market paid most for a product on a day.
type Question struct {
	Product string
	Date    lots.Date
	stats.Narrowing
	Method   stats.Method
	Quick    bool            // do not resample: no intervals, and the lead is untested
	Language result.Language // English if empty
}

// Columns returns the columns that deciding q reads.
func (q Question) Columns() []lots.Column {
	columns := append(q.Method.Columns(), lots.Variety)
	return append(append(columns, stats.SlipColumns...), q.Narrowing.Columns()...)
}

// Evidence is the snapshot that best speaks to a question.
type Evidence struct {
	lots.Manifest
	// Table has the question's columns. It needs only the product's rows, if its
	// product column has every name and Rows gives the size of the whole snapshot.
	Table *lots.Table
	Rows  int
	// Doubts are the store's, about the product. If they are nil, the manifest is judged alone.
	Doubts *store.Doubts
	// Elsewhere are the markets in which another snapshot of the day has lots that fit the question.
	Elsewhere []string
	// Settled are the markets whose settled totals show trade that fits the question. Only with
	// SettledWhole do the totals also show that the other markets had none.
	Settled      []stats.Settled
	SettledWhole bool
}

// Screen returns the first reason not to compare a pair's markets, or "" if there
// is none. The doubts are those about its product, n is how it was narrowed, and
// elsewhere is as in [Evidence]. Named says that the pair's product is known to be one.
func Screen(doubts store.Doubts, pair stats.Pair, n stats.Narrowing, elsewhere []string, named bool) Reason {
	switch {
	case doubts.OutOfScope:
		return NotInExtract
	case doubts.Incomplete != "":
		return Incomplete
	case doubts.Open:
		return DayOpen
	case pair.Rows == 0 && (!doubts.Whole() || len(elsewhere) > 0 || marketsOf(doubts.Unseen, n) != nil):
		return Incomplete
	case pair.Rows == 0 && !named:
		return UnknownProduct
	case pair.Rows == 0:
		return NoneTraded
	case !pair.Measurable():
		return TooThin
	}
	return ""
}

// Decide answers a question or refuses. The evidence is nil if the day was not
// looked at. The result has its sample and warnings, and the caller adds the inputs.
func Decide(q Question, e *Evidence) result.Envelope[Verdict] {
	d := newDecision(q)
	if e == nil {
		return d.refuse(NotLooked)
	}
	d.Evidence, d.whole = e, stats.NewDay(q.Date, e.Table, q.Method).Pair(q.Product)
	d.pair = d.whole.Narrow(q.Narrowing)
	if d.doubts = store.Alone(e.Manifest).About(q.Product).Doubts; e.Doubts != nil {
		d.doubts = *e.Doubts
	}
	if reason := Screen(d.doubts, d.pair, q.Narrowing, e.Elsewhere, d.named()); reason == NoneTraded && len(e.Settled) > 0 {
		return d.refuse(NotInFeed)
	} else if reason != "" {
		return d.refuse(reason)
	}
	return d.answer()
}

// Named reports whether a snapshot with these products in its rows can show that one has
// no lot. A whole day with no rows shows that of any name.
func Named(product string, m lots.Manifest, rows int, held []string) bool {
	return rows == 0 && m.WholeDay() || naming.IsProduct(product, held)
}

func (d *decision) named() bool {
	return d.whole.Rows > 0 || len(d.Settled) > 0 || Named(d.q.Product, d.Manifest, max(d.Rows, d.Table.Len()), d.Table.Text(lots.Product).Names)
}

// Fail returns the refusal for an error on the way, of which it tells nothing.
func Fail(q Question) result.Envelope[Verdict] { return newDecision(q).refuse(Failed) }

// A decision holds a question and its evidence while the verdict is built.
type decision struct {
	q Question
	*Evidence
	doubts      store.Doubts
	whole, pair stats.Pair // before and after narrowing
	out         result.Envelope[Verdict]
}

func newDecision(q Question) *decision {
	q.Method = q.Method.WithDefaults()
	return &decision{q: q}
}

// marketsOf returns the markets of some unseen lots that a narrowing takes in.
func marketsOf(unseen []lots.Unseen, n stats.Narrowing) (markets []string) {
	for _, u := range unseen {
		if n.Takes(lots.Venue{Market: u.Market}) {
			markets = append(markets, u.Market)
		}
	}
	return markets
}

// AllSeen reports whether the store has no reason to think that lots of a narrowing's
// markets are missing. Otherwise no lead is clear, for those might pay more.
func AllSeen(doubts store.Doubts, n stats.Narrowing) bool {
	awaited := slices.ContainsFunc(doubts.Awaited, n.Takes)
	return doubts.Whole() && !awaited && marketsOf(doubts.Lacking(), n) == nil
}
