// Package measure turns a store into results, each in an envelope that names its
// inputs and its sample.
//
// A pair enters a measurement only if the evidence gate would answer it. The
// others are counted in the sample under the gate's reason, never skipped in
// silence. With nothing to measure the result is no error: its sample is 0, and
// callers must check that before they show a figure.
package measure

import (
	"context"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/stats"
	"example.org/assay/stats/result"
)

// A Query says what to measure and how: a [store.Filter], the Products by their
// whole names, a [stats.Method] and a [stats.Narrowing]. The zero Query covers the
// whole store under the default method.
type Query = measure.Query

// Flips measures how often the top market depends on the statistic.
func Flips(ctx context.Context, s *store.Store, q Query) (result.Envelope[stats.Flips], error) {
	return measure.Flips(ctx, s, q)
}

// Pairs makes a measurement of your own. It calls record with each measurable
// pair, for several days at once, and then sum with the records in the order
// of date and product. The pairs have the method's columns and those given, and
// are valid only during the call, so a record holds no Pair and no Market.
func Pairs[R, T any](ctx context.Context, s *store.Store, q Query, columns []lots.Column,
	record func(stats.Pair) R, sum func([]R) T,
) (result.Envelope[T], error) {
	return measure.Pairs(ctx, s, q, columns, record, sum)
}
