package measure

import (
	"context"
	"slices"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// A Span says which two measurements of a day were compared, and on what.
type Span struct {
	Date   lots.Date `json:"date"`
	Before time.Time `json:"before"`
	After  time.Time `json:"after"`
	// Products is the scope that both share. When it is empty, that is the whole day.
	Products []string `json:"products,omitempty"`
}

// A Step is how the rows changed over a span.
type Step struct {
	Span
	stats.RowChange
}

// A History is how one day changed from its first measurement to its last.
type History struct {
	Span
	stats.Revision
	Steps []Step `json:"steps"` // from each measurement to the next
}

// Diff compares the snapshots of one day, complete or not, within the scope
// that they share. It starts from the snapshot that stood at since, or else
// from the oldest. The date replaces the query's, and the sample is the
// snapshots compared.
func Diff(ctx context.Context, s *store.Store, q Query, date lots.Date, since time.Time) (e result.Envelope[History], err error) {
	if _, err := lots.ParseDate(string(date)); err != nil {
		return e, err
	}
	q.From, q.To, e.Sample.Unit = date, date, "snapshots"
	days, _, err := selectDays(s, q.Filter, &e.Header)
	if err != nil || len(days) == 0 {
		return e, err
	}
	snaps := days[0].Snapshots
	for len(snaps) > 1 && !snaps[1].MeasuredAt.After(since) {
		snaps = snaps[1:]
	}
	whole, ok := widestSpan(snaps, q.Products)
	if !ok {
		w := whyNoSpan(snaps)
		e.Sample.Exclude(w.Code, len(snaps))
		e.Add(w)
		return e, nil
	}
	whole.showsLoss = true
	overall, err := whole.revise(s, q.Method)
	if err != nil {
		return e, err
	}
	e.Result = History{Span: whole.Span, Revision: overall.Revision}
	e.Warnings = append(e.Warnings, overall.warnings...)
	for _, step := range stepSpans(snaps, q.Products) {
		e.AddInput(Input(step.before.Snapshot))
		e.AddInput(Input(step.after.Snapshot))
		change := overall.RowChange
		if !step.sameAs(whole) {
			before, after, _, err := step.fingerprints(s)
			if err != nil {
				return e, err
			}
			change = stats.Revise(before, after, nil).RowChange
		}
		e.Result.Steps = append(e.Result.Steps, Step{step.Span, change})
		if err := ctx.Err(); err != nil {
			return e, err
		}
	}
	e.AddInput(Input(whole.before.Snapshot))
	e.Sample.N = len(e.Inputs)
	e.Sample.Exclude(warn.NoSharedScope.Code, len(snaps)-e.Sample.N)
	return e, nil
}

// Revised is how several days changed between measurements.
type Revised struct {
	stats.Revision
	DaysRevised stats.Rate `json:"days_revised"`
	Days        []Step     `json:"days"`
}

// daysRevisedAtOnce bounds the memory, since a comparison holds every field of two days.
const daysRevisedAtOnce = 4

// Revisions compares each day's first complete snapshot with its last. Only a
// day without two complete ones is measured on the others, with a warning.
func Revisions(ctx context.Context, s *store.Store, q Query) (e result.Envelope[Revised], err error) {
	e.Sample.Unit = "days"
	days, unseen, err := selectDays(s, q.Filter, &e.Header)
	if err != nil {
		return e, err
	}
	e.Sample.Exclude(string(evidence.NotLooked), len(unseen))
	var spans []span
	for _, day := range days {
		complete := slices.DeleteFunc(slices.Clone(day.Snapshots), func(s store.Judged) bool { return !s.Completeness.Complete() })
		sp, ok := widestSpan(complete, q.Products)
		if !ok {
			sp, ok = widestSpan(day.Snapshots, q.Products)
		}
		if !ok {
			e.Sample.Exclude(whyNoSpan(day.Snapshots).Code, 1)
			continue
		}
		spans = append(spans, sp)
		e.AddInput(Input(sp.before.Snapshot))
		AddInput(&e.Header, sp.after)
	}

	var revisions []stats.Revision
	changed := 0
	for some := range slices.Chunk(spans, daysRevisedAtOnce) {
		err := eachDay(ctx, some, func(sp span) (spanRevision, error) { return sp.revise(s, q.Method) }, func(r spanRevision) {
			revisions, e.Result.Days = append(revisions, r.Revision), append(e.Result.Days, Step{r.Span, r.RowChange})
			if r.Changed() {
				changed++
			}
			e.Add(r.warnings...)
		})
		if err != nil {
			return e, err
		}
	}
	e.Sample.N = len(revisions)
	e.Result.Revision, e.Result.DaysRevised = stats.SumRevisions(revisions), stats.NewRate(changed, len(revisions))
	return e, nil
}
