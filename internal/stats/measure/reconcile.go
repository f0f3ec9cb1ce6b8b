package measure

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// Reconcile measures how much of the settled trade the lots cover, on the days that have
// both. The lots of a product must be complete, and the totals need not be. A dataset
// chooses the snapshots of each feed that it has. The sample is the house days.
func Reconcile(ctx context.Context, s *store.Store, q Query) (e result.Envelope[stats.Reconciliation], err error) {
	if q.Feed == lots.Totals {
		return e, ErrNotLots
	}
	ofTotals := q.Filter
	ofTotals.Feed = lots.Totals
	if q.Filter, ofTotals, err = shareDataset(s, q.Filter, ofTotals); err != nil {
		return e, err
	}
	sel, err := s.Days(q.Filter)
	if err != nil {
		return e, err
	}
	days := sel.PreferReal().Days
	totals, err := selectTotals(s, ofTotals, days)
	if err != nil {
		return e, err
	}
	days = slices.DeleteFunc(days, func(d store.Day) bool { return totals[d.Date].Snapshots == nil })

	var houses [][]stats.HouseDay
	sc := scanner[[]stats.HouseDay]{
		columns: slices.Concat(stats.SalesColumns, stats.ReconcileGrouping.Columns()),
		totals:  totals, needsTotals: true, totalsColumns: stats.ReconcileGrouping.Columns(),
		record:  func(p screened) ([]stats.HouseDay, bool) { return reconcilePair(p, q.Narrowing, totals) },
		collect: func(h []stats.HouseDay) { houses = append(houses, h) },
	}
	seen := newSurvey()
	if err := sc.run(ctx, s, q, days, &seen); err != nil {
		return e, err
	}
	e.Header, e.Result = seen.Header, stats.SumReconciliation(slices.Concat(houses...))
	notWhole := map[lots.Date]bool{}
	for _, key := range seen.kept {
		j, _ := totals.For(key)
		if AddInput(&e.Header, j); !evidence.AllSeen(j.Doubts, q.Narrowing) {
			notWhole[key.Date] = true
		}
	}
	slices.SortStableFunc(e.Inputs, func(a, b result.Input) int { return cmp.Compare(a.Date, b.Date) })
	if len(notWhole) > 0 {
		e.Add(warn.TotalsNotWhole.With(lang.Some(slices.Sorted(maps.Keys(notWhole)), namedInWarning)))
	}
	if len(days) == 0 {
		e.Add(warn.NothingToReconcile)
	}
	warnOfPairsLeftOut(&e.Header)
	e.Sample = result.Sample{N: len(e.Result.Houses), Unit: "house days"}
	return e, nil
}

// shareDataset drops the dataset from the filter of a feed that it has nothing of.
func shareDataset(s *store.Store, ofLots, ofTotals store.Filter) (_, _ store.Filter, err error) {
	if ofLots.Dataset == "" {
		return ofLots, ofTotals, nil
	}
	held, err := s.Snapshots(store.Filter{Dataset: ofLots.Dataset, Edition: ofLots.Edition, CameAs: ofLots.CameAs})
	for _, f := range []*store.Filter{&ofLots, &ofTotals} {
		if !slices.ContainsFunc(held, func(snap store.Snapshot) bool { return (snap.Feed == lots.Totals) == (f.Feed == lots.Totals) }) {
			f.Dataset, f.Edition = "", ""
		}
	}
	return ofLots, ofTotals, err
}

func reconcilePair(p screened, n stats.Narrowing, totals totalsDays) ([]stats.HouseDay, bool) {
	if !p.complete() {
		return nil, false
	}
	sold := p.SalesBy(stats.ReconcileGrouping)
	houses := stats.Reconcile(p.Key, sold, p.totals.SalesBy(p.Product, n, stats.ReconcileGrouping, sold.Impossible))
	settled, _ := totals.For(p.Key)
	for i := range houses {
		h := &houses[i]
		at := stats.Narrowing{Markets: []string{h.Market}, Houses: []string{h.House}}
		h.TotalsNotWhole, h.LotsNotWhole = !evidence.AllSeen(settled.Doubts, at), !evidence.AllSeen(p.doubts, at)
	}
	return houses, true
}
