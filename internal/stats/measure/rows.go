package measure

import (
	"context"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/refuse"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// Markets counts rows by market. It describes the rows that are held, complete
// or not, and warns when they are not.
func Markets(ctx context.Context, s *store.Store, q Query) (result.Envelope[stats.Markets], error) {
	counts, seen, err := describe(ctx, s, q, nil, func(p screened) stats.RowCounts { return p.RowCounts() })
	return result.Envelope[stats.Markets]{Header: seen.Header, Result: stats.SumMarkets(counts, seen.wholeDays())}, err
}

// Quality counts the rows that cannot be used, and what re-sent and late rows
// do. Like [Markets], it describes the rows that are held.
func Quality(ctx context.Context, s *store.Store, q Query) (result.Envelope[stats.Quality], error) {
	pairs, seen, err := describe(ctx, s, q, stats.QualityColumns, func(p screened) stats.Inspection { return p.Inspect(p.refused == "") })
	return result.Envelope[stats.Quality]{Header: seen.Header, Result: stats.SumQuality(pairs)}, err
}

// describe records every pair within its snapshot's scope, whether or not it
// may be compared. Its sample is the rows.
func describe[R any](ctx context.Context, s *store.Store, q Query, columns []lots.Column, record func(screened) R) ([]R, survey, error) {
	type described struct {
		record  R
		rows    int
		refused evidence.Reason
	}
	var all []R
	rows, incomplete := 0, false
	seen, err := scan(ctx, s, q, columns, func(p screened) (described, bool) {
		return described{record(p), p.Rows, p.refused}, p.refused != evidence.NotInExtract
	}, func(d described) {
		all, rows = append(all, d.record), rows+d.rows
		incomplete = incomplete || d.refused == evidence.Incomplete || d.refused == evidence.DayOpen
	})
	if incomplete {
		seen.Add(warn.RowsIncomplete)
	}
	if n := seen.Sample.Excluded[string(evidence.NotInExtract)]; n > 0 {
		seen.Add(warn.PairsLeftOut.With(refuse.LeftOutAs(string(evidence.NotInExtract)), n))
	}
	seen.Sample = result.Sample{N: rows, Unit: "rows"}
	return all, seen, err
}

// wholeDays returns the number of rows in the whole of the days seen, or 0 if
// that is not known for every one of them.
func (s *survey) wholeDays() int {
	total := 0
	for _, day := range s.days {
		switch best := day.Best(); {
		case best.WholeDay() && best.Completeness.Complete():
			total += best.Rows
		case best.DayTotal > 0:
			total += best.DayTotal
		default:
			return 0
		}
	}
	return total
}
