package measure

import (
	"cmp"
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/result"
)

// namedInWarning is how many days or products a warning lists.
const namedInWarning = 6

// selectDays returns the filter's days, and the days of its span of which there
// is no snapshot. Synthetic days are never measured together with real ones.
func selectDays(s *store.Store, f store.Filter, h *result.Header) (days []store.Day, unseen []lots.Date, err error) {
	all, err := s.Days(f)
	if err != nil {
		return nil, nil, err
	}
	warnOfOrphans(all, h)
	used := all.PreferReal()
	if n := len(all.Days) - len(used.Days); n > 0 {
		h.Add(warn.SyntheticLeftOut.With(n))
	}
	if unseen = used.Missing(); len(unseen) > 0 {
		h.Add(warn.DaysNotLooked.With(lang.Some(unseen, namedInWarning)))
	}
	return used.Days, unseen, nil
}

// warnOfOrphans names the days with orphaned rows, also where they have no snapshot.
func warnOfOrphans(sel store.Selection, h *result.Header) {
	for _, date := range sel.Orphaned {
		h.Add(warn.OrphanedRows.With(date))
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
