// Package measure turns a store into results. Each function selects snapshots,
// reads the columns that it needs, a day at a time on all cores, and wraps what
// package stats computes in an envelope that names its inputs and its sample.
//
// Other programs reach it through stats/measure, which says what a result promises.
package measure

import (
	"context"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/stats/result"
)

// A Query says what to measure and how. The zero Query covers the whole store
// under the default method.
type Query struct {
	store.Filter
	Products []string // by their whole names; all if empty
	Method   stats.Method
	// Narrowing keeps only some lots of each pair, before the gate screens it.
	// [Revisions] and [Diff] compare whole rows of the feed, and do not read it.
	Narrowing stats.Narrowing
}

// Flips measures how often the top market depends on the statistic.
func Flips(ctx context.Context, s *store.Store, q Query) (result.Envelope[stats.Flips], error) {
	return Pairs(ctx, s, q, nil, stats.Pair.Tops, stats.CountFlips)
}

// Spreads measures how far the highest market median lies above the lowest.
func Spreads(ctx context.Context, s *store.Store, q Query) (result.Envelope[stats.Spreads], error) {
	return Pairs(ctx, s, q, nil, stats.Pair.Spread, stats.SumSpreads)
}

// Outliers measures what each market's dearest lot does to its mean.
func Outliers(ctx context.Context, s *store.Store, q Query) (result.Envelope[stats.Outliers], error) {
	return Pairs(ctx, s, q, nil, stats.Pair.Outliers, stats.SumOutliers)
}

// Pairs makes a measurement of your own. It calls record with each measurable
// pair, for several days at once, and then sum with the records in the order
// of date and product. The pairs have the method's columns and those given, and
// are valid only during the call, so a record holds no Pair and no Market.
func Pairs[R, T any](ctx context.Context, s *store.Store, q Query, columns []lots.Column,
	record func(stats.Pair) R, sum func([]R) T,
) (result.Envelope[T], error) {
	pairs, seen, err := records(ctx, s, q, columns, record)
	if err != nil {
		return result.Envelope[T]{}, err
	}
	return result.Envelope[T]{Header: seen.Header, Result: sum(pairs)}, nil
}

// records returns the record of each measurable pair.
func records[R any](ctx context.Context, s *store.Store, q Query, columns []lots.Column, record func(stats.Pair) R) ([]R, survey, error) {
	var all []R
	seen, err := scan(ctx, s, q, columns, measurable(record), func(r R) { all = append(all, r) })
	return all, seen, err
}

// measurable makes a scan keep just the pairs that the gate would answer.
func measurable[R any](record func(stats.Pair) R) func(screened) (R, bool) {
	return func(p screened) (r R, keep bool) {
		if p.refused != "" {
			return r, false
		}
		return record(p.Pair), true
	}
}
