package measure

import (
	"cmp"
	"context"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// FirstPages say what a tool sees that reads only the first rows of a day.
type FirstPages struct {
	First    int           `json:"first"`
	Coverage *DayCoverage  `json:"coverage"` // of the latest day
	Days     []DayCoverage `json:"days"`
}

// DayCoverage is the coverage of one day.
type DayCoverage struct {
	Date lots.Date `json:"date"`
	stats.Coverage
}

// Coverage measures what the first rows of each day show of it: a page's worth
// if first is 0. It needs a snapshot of one query for the whole day, in served
// order. Of a partial one it gives what the announced total allows and no more.
func Coverage(ctx context.Context, s *store.Store, f store.Filter, first int) (e result.Envelope[FirstPages], err error) {
	e.Result.First, e.Sample.Unit = cmp.Or(max(first, 0), feed.MaxPageRows), "days"
	days, unseen, err := selectDays(s, f, &e.Header)
	if err != nil {
		return e, err
	}
	e.Sample.Exclude(string(evidence.NotLooked), len(unseen))
	var served []store.Judged
	for _, day := range days {
		day.Snapshots = slices.DeleteFunc(slices.Clone(day.Snapshots), func(j store.Judged) bool { return !j.ServedOrder || !j.WholeDay() })
		switch {
		case len(day.Snapshots) == 0:
			e.Sample.Exclude(warn.NotServedOrder.Code, 1)
			e.Add(warn.NotServedOrder)
		case day.Best().Rows == 0:
			e.Sample.Exclude("no_rows", 1)
		default:
			served = append(served, day.Best())
			if AddInput(&e.Header, day.Best()); !day.Best().Doubts.Usable() {
				e.Add(warn.MarketsUnknown.With(day.Date))
			}
		}
	}
	err = eachDay(ctx, served, func(j store.Judged) (DayCoverage, error) { return cover(s, j, e.Result.First) },
		func(c DayCoverage) { e.Result.Days, e.Result.Coverage = append(e.Result.Days, c), &c })
	e.Sample.N = len(e.Result.Days)
	return e, err
}

func cover(s *store.Store, snap store.Judged, first int) (DayCoverage, error) {
	table, err := s.Table(snap.Snapshot, lots.MarketName)
	if err != nil {
		return DayCoverage{}, err
	}
	markets := table.Text(lots.MarketName)
	var day stats.RowCounts
	if snap.Doubts.Usable() {
		day = stats.CountRows(markets, snap.Rows)
	}
	return DayCoverage{snap.Date, stats.Cover(stats.CountRows(markets, first), day, cmp.Or(snap.DayTotal, snap.Announced))}, nil
}
