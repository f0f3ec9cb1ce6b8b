package measure

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// selectDays returns the filter's days, and the days of its span of which there
// is no snapshot. Synthetic days are never measured together with real ones.
func selectDays(s *store.Store, f store.Filter, h *result.Header) (days []store.Day, unseen []lots.Date, err error) {
	if days, err = s.Days(f); err != nil {
		return nil, nil, err
	}
	synthetic := func(d store.Day) bool { return d.Newest().Synthetic }
	if actual := slices.DeleteFunc(slices.Clone(days), synthetic); len(actual) > 0 && len(actual) < len(days) {
		h.Warn("synthetic_left_out", "%d synthetic days were left out, because the selection also holds real ones.", len(days)-len(actual))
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
		h.Warn("days_not_looked", "Not looked at, which does not mean that nothing traded: %s.", someDates(unseen))
	}
	return days, unseen, nil
}

func someDates(dates []lots.Date) string {
	const most = 6
	var words []string
	for _, d := range dates[:min(len(dates), most)] {
		words = append(words, string(d))
	}
	if len(dates) > most {
		words = append(words, "and "+strconv.Itoa(len(dates)-most)+" more")
	}
	return strings.Join(words, ", ")
}

// eachDay works on the days on all cores, and hands the results to collect in
// the order of the days. Only a few results are held at once.
func eachDay[T any](ctx context.Context, days []store.Day, work func(store.Day) (T, error), collect func(T)) error {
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

// use records that a result rests on a snapshot of a day, with what that costs.
func use(h *result.Header, day store.Day, snap store.Snapshot, l evidence.Language) {
	h.AddInput(Input(snap))
	if snap.UnitsAssumed > 0 {
		h.Warn("unit_assumed", "%s", l.Say("The source names no unit, so package sizes are read as kg.", "자료에 단위가 없어 포장 크기를 kg으로 읽었습니다."))
	}
	if newest := day.Newest(); !newest.Completeness.Complete() && newest.MeasuredAt.After(snap.MeasuredAt) {
		h.Warn("newer_incomplete", "%s", l.Say("A newer snapshot of %s was not used, because it is not complete.",
			"%s의 더 새로운 자료가 있지만 온전하지 않아 쓰지 않았습니다.", day.Date))
	}
}
