package measure

import (
	"slices"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/result"
)

// A span is two snapshots of one day that can be compared.
type span struct {
	Span
	before, after store.Judged
	showsLoss     bool // tops are compared even if a snapshot was set aside
}

// newSpan narrows two snapshots to the products that both cover, out of those
// asked for. It reports false if none is left, or if the two are one measurement,
// as a day and its extract are.
func newSpan(before, after store.Judged, products []string) (span, bool) {
	if before.MeasuredAt.Equal(after.MeasuredAt) && (before.Digest == after.Digest || !slices.Equal(before.Products, after.Products)) {
		return span{}, false
	}
	shared := slices.Compact(slices.Sorted(slices.Values(products)))
	for _, scope := range [][]string{before.Products, after.Products} {
		if len(shared) == 0 {
			shared = slices.Clone(scope)
		} else if len(scope) > 0 {
			if shared = slices.DeleteFunc(shared, func(p string) bool { return !slices.Contains(scope, p) }); len(shared) == 0 {
				return span{}, false
			}
		}
	}
	return span{Span{after.Date, before.MeasuredAt, after.MeasuredAt, shared}, before, after, false}, true
}

// widestSpan returns the span from the oldest snapshot to the newest, as far as
// their scopes allow.
func widestSpan(snaps []store.Judged, products []string) (span, bool) {
	for i, after := range slices.Backward(snaps) {
		for _, before := range snaps[:i] {
			if sp, ok := newSpan(before, after, products); ok {
				return sp, true
			}
		}
	}
	return span{}, false
}

// stepSpans returns the span to each snapshot from the nearest before it that has one.
func stepSpans(snaps []store.Judged, products []string) []span {
	var spans []span
	for i, after := range snaps {
		for _, before := range slices.Backward(snaps[:i]) {
			if sp, ok := newSpan(before, after, products); ok {
				spans = append(spans, sp)
				break
			}
		}
	}
	return spans
}

// whyNoSpan says why no two of a day's snapshots can be compared.
func whyNoSpan(snaps []store.Judged) result.Warning {
	if snaps[0].MeasuredAt.Equal(snaps[len(snaps)-1].MeasuredAt) {
		return warn.MeasuredOnce.With(snaps[0].Date)
	}
	return warn.NoSharedScope.With(snaps[0].Date)
}

func (sp span) covers(product string) bool {
	return len(sp.Products) == 0 || slices.Contains(sp.Products, product)
}

// sameAs reports whether two spans compare the same rows.
func (sp span) sameAs(other span) bool {
	return sp.before.Digest == other.before.Digest && sp.after.Digest == other.after.Digest && slices.Equal(sp.Products, other.Products)
}

// A spanRevision is what changed over a span, with its warnings.
type spanRevision struct {
	Span
	stats.Revision
	warnings []result.Warning
}

func (sp span) revise(s *store.Store, m stats.Method) (spanRevision, error) {
	before, after, unlike, err := sp.fingerprints(s)
	if err != nil {
		return spanRevision{}, err
	}
	var h result.Header
	if unlike {
		h.Add(warn.UnlikeFields)
	}
	var tops []stats.TopChange
	ranks := func(j store.Judged) bool {
		return j.Doubts.Incomplete == "" || sp.showsLoss && j.Doubts.Incomplete == store.SetAside
	}
	if ranks(sp.before) && ranks(sp.after) {
		if tops, err = sp.tops(s, m); err != nil {
			return spanRevision{}, err
		}
	} else {
		h.Add(warn.RevisionIncomplete)
	}
	if !sp.before.Closed() {
		h.Add(warn.RevisionDayOpen)
	}
	return spanRevision{sp.Span, stats.Revise(before, after, tops), h.Warnings}, nil
}

// tops ranks each pair that is measurable in both complete snapshots. The gate
// refuses an open day because it may change, which is just what is measured here.
func (sp span) tops(s *store.Store, m stats.Method) ([]stats.TopChange, error) {
	var days [2]*stats.Day
	for i, snap := range []store.Judged{sp.before, sp.after} {
		table, err := s.Table(snap.Snapshot, m.Columns()...)
		if err != nil {
			return nil, err
		}
		days[i] = stats.NewDay(sp.Date, table, m)
	}
	var tops []stats.TopChange
	for _, product := range days[1].Products() {
		if product == "" || !sp.covers(product) {
			continue
		}
		if before, after := days[0].Pair(product), days[1].Pair(product); before.Measurable() && after.Measurable() {
			tops = append(tops, stats.TopChange{Key: after.Key, Before: before.Top(stats.ByMedian), After: after.Top(stats.ByMedian)})
		}
	}
	return tops, nil
}
