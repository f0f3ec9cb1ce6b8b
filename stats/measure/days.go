package measure

import (
	"cmp"
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/loss"
	"example.org/assay/internal/textfmt"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/result"
)

// namedInWarning is how many days or products a warning lists.
const namedInWarning = 6

// selectDays returns the filter's days, and the days of its span of which there
// is no snapshot. Synthetic days are never measured together with real ones.
func selectDays(s *store.Store, f store.Filter, h *result.Header) (days []store.Day, unseen []lots.Date, err error) {
	if days, err = s.Days(f); err != nil {
		return nil, nil, err
	}
	if err := warnOfOrphans(s, f, h); err != nil {
		return nil, nil, err
	}
	if actual := store.PreferReal(days); len(actual) < len(days) {
		h.Add(warn.SyntheticLeftOut.With(len(days) - len(actual)))
		days = actual
	}
	first, last := f.From, f.To
	if len(days) > 0 && first == "" {
		first = days[0].Date
	}
	if len(days) > 0 && last == "" {
		last = days[len(days)-1].Date
	}
	if first == "" || last == "" {
		return days, nil, nil
	}
	held := days
	for t, end := first.Time(), last.Time(); !t.After(end); t = t.AddDate(0, 0, 1) {
		if date := lots.DateOf(t); len(held) > 0 && held[0].Date == date {
			held = held[1:]
		} else {
			unseen = append(unseen, date)
		}
	}
	if len(unseen) > 0 {
		h.Add(warn.DaysNotLooked.With(lang.Some(unseen, namedInWarning)))
	}
	return days, unseen, nil
}

// warnOfOrphans names the selected days that have rows without a manifest.
func warnOfOrphans(s *store.Store, f store.Filter, h *result.Header) error {
	f.Feed = cmp.Or(f.Feed, lots.Realtime)
	orphans, err := s.Orphans(f)
	for _, o := range orphans {
		h.Add(warn.OrphanedRows.With(o.Date))
	}
	return err
}

// warnOfAwaited names a snapshot's awaited markets, in a result that does not
// give the evidence gate's other doubts.
func warnOfAwaited(h *result.Header, snap store.Snapshot) {
	if len(snap.Awaited) > 0 {
		h.Add(warn.Awaited.With(snap.Date, lots.VenueNames(snap.Awaited)))
	}
}

// eachDay works on the days on all cores, and hands the results to collect in
// the order of the days. Only a few results are held at once.
func eachDay[D, T any](ctx context.Context, days []D, work func(D) (T, error), collect func(T)) error {
	g, ctx := errgroup.WithContext(ctx)
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	g.SetLimit(3 * cap(cores))  // a result that waits for its turn holds no core
	turn := make(chan struct{}) // closed when the day before has been collected
	close(turn)
	for _, day := range days {
		mine, next := turn, make(chan struct{})
		turn = next
		g.Go(func() error {
			select {
			case cores <- struct{}{}:
			case <-ctx.Done():
				return ctx.Err()
			}
			v, err := work(day)
			<-cores
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return err
			}
			select {
			case <-mine:
				collect(v)
				close(next)
				return nil
			case <-ctx.Done():
				return ctx.Err()
			}
		})
	}
	return g.Wait()
}

// addInput adds a snapshot of a day to the inputs of a result, with its warnings.
func addInput(h *result.Header, day store.Day, snap store.Snapshot) {
	marked := loss.Mark(day, snap)
	h.AddInput(Input(marked))
	if snap.UnitsAssumed > 0 {
		h.Add(warn.UnitAssumed)
	}
	if snap.UndatedCopies > 0 {
		h.Add(warn.UndatedCopies.With(day.Date))
	}
	if marked.RowsLost > 0 {
		h.Add(warn.RowsLost.With(day.Date, textfmt.Number(marked.RowsLost, 0)))
	}
	if fuller, ok := loss.Fuller(day, snap); ok {
		h.AddInput(Input(fuller)) // so that a pin keeps the doubt
	}
	if newest := day.Newest(); !newest.Completeness.Complete() && newest.MeasuredAt.After(snap.MeasuredAt) {
		h.Add(warn.NewerIncomplete.With(day.Date))
	}
}
