package store

import (
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/datasets/loss"
)

// Judged is a snapshot as the store has judged it. Its manifest is no longer just
// what was stored: it has what the day's other snapshots show of it, such as a
// loss, and is not complete if it must not answer. So a copy keeps the judgement.
type Judged struct {
	Snapshot
	Doubts Doubts
	// AnswersFor are the products that it answers for, among the snapshots selected.
	// With AnswersRest it answers for every product that no other one names there.
	AnswersFor  []string
	AnswersRest bool
}

// A Cause is why a snapshot is not known to hold all the lots of its scope.
type Cause string

// The causes.
const (
	NotComplete Cause = "not_complete" // its own manifest says partial or unknown
	SetAside    Cause = "set_aside"    // it has lost rows of a snapshot that is selected too
	FewMarkets  Cause = "few_markets"  // the feed did not yet cover the country
	FromFuture  Cause = "from_future"  // its measurement time has not come
)

// Doubts are all that is known against a snapshot. With any of the first three
// it answers nothing. With the others it answers, and the answer is qualified.
type Doubts struct {
	OutOfScope bool  // it is complete for other products only
	Incomplete Cause // empty if it is complete
	Open       bool  // it was measured before the day closed

	RowsLost  int                 // at least so many rows of an earlier snapshot are gone
	Awaited   []lots.Venue        // regular markets and houses that have not come
	Unseen    []lots.Unseen       // lots that another snapshot has more of, by market and product
	Doubled   []lots.HouseProduct // houses whose rows of a product seem to stand twice
	Orphaned  bool                // the day has rows without a manifest, which may be newer
	Unchecked bool                // it could not be compared with all the day's rows: some are damaged, or were where it was copied from

	// PassedOver is a newer snapshot of the day that is not complete: if there is
	// one, the last that is of the whole day or has lost rows.
	PassedOver *Snapshot
}

// Usable reports whether the snapshot answers.
func (d Doubts) Usable() bool { return !d.OutOfScope && d.Incomplete == "" && !d.Open }

// Whole reports whether it answers, and nothing suggests that it lacks rows, but
// for those of the awaited markets and the unseen lots.
func (d Doubts) Whole() bool { return d.Usable() && d.RowsLost == 0 && !d.Orphaned && !d.Unchecked }

// Lacking returns those of Unseen that are more than a correction.
func (d Doubts) Lacking() []lots.Unseen { return filter(d.Unseen, loss.Matters) }

// Short reports whether the store has reason to think that it lacks lots. No claim rests on such a snapshot.
func (d Doubts) Short() bool {
	return d.RowsLost > 0 || d.Orphaned || d.Unchecked || d.Lacking() != nil
}

// Codes names the doubts, for scripts.
func (d Doubts) Codes() (codes []string) {
	add := func(applies bool, code string) {
		if applies {
			codes = append(codes, code)
		}
	}
	add(d.OutOfScope, "not_in_extract")
	add(d.Incomplete != "", "incomplete")
	add(d.Open, "day_open")
	add(d.RowsLost > 0, "rows_lost")
	add(len(d.Awaited) > 0, "awaited")
	add(d.Lacking() != nil, "lots_unseen")
	add(len(d.Doubled) > 0, "copies")
	add(d.Orphaned, "orphaned_rows")
	add(d.Unchecked, "unchecked")
	return codes
}

// nationwideFrom is the first day on which the settled feeds have more than two markets.
const nationwideFrom lots.Date = "2016-01-04"

// Alone judges a manifest by what it says itself, as if no other were held.
func Alone(m lots.Manifest) Judged {
	j := Judged{Snapshot: Snapshot{Manifest: m}}
	j.Doubts = Doubts{Open: !m.Closed(), RowsLost: m.RowsLost, Awaited: m.Awaited, Unseen: m.Unseen, Unchecked: m.Unchecked}
	switch {
	case !m.Completeness.Complete():
		j.Doubts.Incomplete = NotComplete
	case m.Feed.IsSettled() && m.Date < nationwideFrom:
		j.distrust(FewMarkets, lots.Partial, "the feed did not yet cover the country")
	}
	return j
}

func (j *Judged) distrust(why Cause, c lots.Completeness, note string) {
	j.Doubts.Incomplete, j.Completeness, j.DayTotal, j.Note = why, c, 0, note
}

// About returns the snapshot with the doubts that bear on some products, or on
// all of its own if none is given.
func (j Judged) About(products ...string) Judged {
	if len(products) == 0 {
		return j
	}
	d := &j.Doubts
	d.OutOfScope = d.Incomplete == "" && !slices.ContainsFunc(products, j.CompleteFor)
	d.Unseen = filter(d.Unseen, func(u lots.Unseen) bool { return slices.Contains(products, u.Product) })
	d.Doubled = filter(d.Doubled, func(h lots.HouseProduct) bool { return slices.Contains(products, h.Product) })
	return j
}

// filter returns the items that pass a test, and leaves all as it is.
func filter[T any](all []T, keep func(T) bool) (kept []T) {
	for _, item := range all {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
