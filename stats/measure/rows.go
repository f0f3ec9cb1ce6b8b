package measure

import (
	"context"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/stats"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// Markets counts rows by market. It describes the rows that are held, complete
// or not, and warns when they are not.
func Markets(ctx context.Context, s *store.Store, q Query) (e result.Envelope[stats.Markets], err error) {
	var counts []stats.RowCounts
	if e.Header, counts, err = describe(ctx, s, q, nil, func(p screened) stats.RowCounts { return p.RowCounts() }); err != nil {
		return e, err
	}
	total, err := sizeOfDays(s, q.Filter, e.Inputs)
	e.Result = stats.SumMarkets(counts, total)
	return e, err
}

// Quality counts the rows that cannot be used, and what re-sent and late rows
// do. Like [Markets], it describes the rows that are held.
func Quality(ctx context.Context, s *store.Store, q Query) (e result.Envelope[stats.Quality], err error) {
	var pairs []stats.Inspection
	e.Header, pairs, err = describe(ctx, s, q, stats.QualityColumns, func(p screened) stats.Inspection { return p.Inspect(p.refused == "") })
	e.Result = stats.SumQuality(pairs)
	return e, err
}

// describe records every pair that has rows within its snapshot's scope,
// whether or not it may be compared. Its sample is the rows.
func describe[R any](ctx context.Context, s *store.Store, q Query, columns []lots.Column, record func(screened) R) (result.Header, []R, error) {
	type described struct {
		record  R
		rows    int
		refused evidence.Reason
	}
	var records []R
	rows, short := 0, false
	h, err := scan(ctx, s, q, columns, func(p screened) (described, bool) {
		return described{record(p), p.Rows, p.refused}, p.refused != evidence.NotInExtract
	}, func(d described) {
		records, rows = append(records, d.record), rows+d.rows
		short = short || d.refused == evidence.Incomplete || d.refused == evidence.DayOpen
	})
	if short {
		h.Warn("incomplete", "Some snapshots are not complete, or were taken while the day was open. The figures describe the rows held, not the day.")
	}
	if n := h.Sample.Excluded[string(evidence.NotInExtract)]; n > 0 {
		h.Warn(string(evidence.NotInExtract), "%d of the pairs asked for are not in their day's extract.", n)
	}
	h.Sample = result.Sample{N: rows, Unit: "rows"}
	return h, records, err
}

// sizeOfDays returns the rows in the whole days of the inputs, or 0 if that is
// not known for every one of them.
func sizeOfDays(s *store.Store, f store.Filter, inputs []result.Input) (int, error) {
	days, err := s.Days(f)
	if err != nil {
		return 0, err
	}
	used := map[lots.Date]bool{}
	for _, in := range inputs {
		used[lots.Date(in.Date)] = true
	}
	total := 0
	for _, day := range days {
		switch best := day.Best(); {
		case !used[day.Date]:
		case best.WholeDay() && best.Completeness.Complete():
			total += best.Rows
		case best.DayTotal > 0:
			total += best.DayTotal
		default:
			return 0, nil
		}
	}
	return total, nil
}
