// Package evidence is the gate between data and advice.
//
// [Decide] answers "which market paid most?" or refuses, for every caller alike.
// A [Refusal] has no field that could hold a price. It says why, with the
// figures behind it, and what would help, and it never turns "we did not see
// it" into "it did not trade". An [Answer] carries its own doubts as warnings.
//
// Every sentence is written here, in Korean or English, and none of them holds
// a shell command.
package evidence

import (
	"example.org/assay/datasets/lots"
	"example.org/assay/stats"
	"example.org/assay/stats/result"
)

// A Reason is why the gate refuses.
type Reason string

// The reasons, in the order in which they are tried.
const (
	NotLooked    Reason = "not_looked"     // there is no snapshot of the day
	NotInExtract Reason = "not_in_extract" // the snapshot is complete for other products only
	Incomplete   Reason = "incomplete"     // a market that was not seen might pay more
	DayOpen      Reason = "day_open"       // the snapshot was taken before the day closed
	NoneTraded   Reason = "none_traded"    // the day is complete, and has no such lot
	TooThin      Reason = "too_thin"       // too few markets have enough lots
	Failed       Reason = "failed"         // something went wrong on the way
)

// A Question asks which market paid most for a product on a day.
type Question struct {
	Product string
	Date    lots.Date
	stats.Narrowing
	Method   stats.Method
	Quick    bool     // do not resample: no intervals, and the lead is untested
	Language Language // English if empty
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
}

// Screen returns the first reason not to compare a pair's markets, or "" if
// there is none. The manifest is nil if the day was not looked at.
func Screen(m *lots.Manifest, pair stats.Pair) Reason {
	switch {
	case m == nil:
		return NotLooked
	case m.Completeness.Complete() && !m.CompleteFor(pair.Product):
		return NotInExtract
	case !m.Completeness.Complete():
		return Incomplete
	case !m.Closed():
		return DayOpen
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
	h := newHearing(q)
	if e == nil {
		return h.refuse(NotLooked)
	}
	h.Evidence, h.whole = e, stats.NewDay(q.Date, e.Table, q.Method).Pair(q.Product)
	h.pair = h.whole.Narrow(q.Narrowing)
	if reason := Screen(&e.Manifest, h.pair); reason != "" {
		return h.refuse(reason)
	}
	return h.answer()
}

// Fail returns the refusal for an error on the way, of which it tells nothing.
func Fail(q Question) result.Envelope[Verdict] { return newHearing(q).refuse(Failed) }

// A hearing is one question on its way to a verdict.
type hearing struct {
	q Question
	*Evidence
	whole, pair stats.Pair // before and after narrowing
	out         result.Envelope[Verdict]
}

func newHearing(q Question) *hearing {
	q.Method = q.Method.WithDefaults()
	return &hearing{q: q}
}
