package measure

import (
	"context"
	"slices"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/gaps"
	"example.org/assay/stats/result"
)

// A Measurement is one statistic that can be asked for by name.
type Measurement struct {
	Name    string
	Summary string
	// Options names the [Options] that it reads, as a command line spells them.
	Options []string
	// Ignores names the flags of the method that make no difference to it.
	Ignores []string
	// RowUnit is the key under which a row of its result states its own sample, if that is not "lots".
	RowUnit string
	// Charted is set if its result can be drawn.
	Charted bool

	compute computation
	vary    variation // nil if [Sensitivity] cannot vary it
}

// Options are what only some measurements read.
type Options struct {
	Against     map[string]stats.Rate // flips: someone else's counts, by kind of flip
	First       int                   // coverage: how many rows a tool reads
	Prices      PriceOptions          // prices
	Gaps        GapOptions            // gaps
	MaxError    float64               // thresholds: the relative error to stay within
	Measurement string                // sensitivity: the one to vary
}

// narrowed adds the options that set [Query.Narrowing] to a measurement's own.
func narrowed(own ...string) []string {
	return append([]string{"variety", "pack", "origin", "grade", "markets", "houses"}, own...)
}

// Measurements returns every measurement. A row here gives it a command, lets a
// claim run it and, if it has headline figures, lets [Sensitivity] vary it.
func Measurements() []Measurement {
	return []Measurement{{
		Name: "flips", Summary: "How often the top market depends on the statistic",
		Options: []string{"against"}, compute: withOptions(flipsAgainst), vary: varying(nil, stats.Pair.Tops, flipFigures),
	}, {
		Name: "spreads", Summary: "How far the highest market median lies above the lowest",
		compute: plain(Spreads), vary: varying(nil, stats.Pair.Spread, spreadFigures),
	}, {
		Name: "outliers", Summary: "What each market's dearest lot does to its mean",
		compute: plain(Outliers), vary: varying(nil, stats.Pair.Outliers, outlierFigures),
	}, {
		Name: "coverage", Summary: "What the first rows of a day show of it",
		Options: []string{"first"}, Ignores: []string{"rules", "min-lots", "min-markets"},
		compute: withOptions(func(ctx context.Context, s *store.Store, q Query, o Options) (result.Envelope[FirstPages], error) {
			return Coverage(ctx, s, q.Filter, o.First)
		}),
	}, {
		Name: "markets", Summary: "Rows and share per market",
		Ignores: []string{"rules", "min-lots", "min-markets"}, compute: plain(Markets),
	}, {
		Name: "quality", Summary: "Rows left out, suspect lots, re-sent lots and late rows",
		Options: []string{"markets", "houses"}, compute: plain(Quality),
	}, {
		Name: "prices", Summary: "Price, volume and turnover, by day, week or month",
		Options: narrowed("period", "by"), Ignores: []string{"min-markets"}, Charted: true,
		compute: withOptions(func(ctx context.Context, s *store.Store, q Query, o Options) (result.Envelope[PriceList], error) {
			o.Prices.LookBack = true
			return Prices(ctx, s, q, o.Prices)
		}),
	}, {
		Name: "reconcile", Summary: "How much of the settled trade the lots cover",
		Options: []string{"markets", "houses"}, Ignores: []string{"min-lots", "min-markets"}, RowUnit: "house_days", compute: plain(Reconcile),
	}, {
		Name: "gaps", Summary: "What two markets or houses pay for the same goods, over many days",
		Options: narrowed("reference", "backtest", "between"), vary: varying(stats.MatchColumns, stats.Pair.Matches, gapFigures),
		RowUnit: "days", Charted: true,
		compute: withOptions(func(ctx context.Context, s *store.Store, q Query, o Options) (result.Envelope[gaps.Result], error) {
			return Gaps(ctx, s, q, o.Gaps)
		}),
	}, {
		Name: "trend", Summary: "Whether the price of the same goods rose or fell from one week to the next",
		Options: narrowed(), Ignores: []string{"min-lots", "min-markets"}, RowUnit: "days", compute: plain(Trend),
	}, {
		Name: "mix", Summary: "How often the top market changes when like is compared with like",
		compute: plain(Mix), vary: varying(stats.MixColumns, stats.Pair.Remix, mixFigures),
	}, {
		Name: "stability", Summary: "What one day's ranking tells of the next",
		compute: plain(Stability), vary: varying(nil, stats.Pair.Standings, stabilityFigures),
	}, {
		Name: "thresholds", Summary: "How many lots a market's median needs",
		Options: []string{"error"},
		RowUnit: "n", // the "lots" of a row are how many it draws
		compute: withOptions(func(ctx context.Context, s *store.Store, q Query, o Options) (result.Envelope[stats.Thresholds], error) {
			return Thresholds(ctx, s, q, o.MaxError)
		}),
	}, {
		Name: "sensitivity", Summary: "One measurement under other rules, thresholds, days and products",
		compute: withOptions(func(ctx context.Context, s *store.Store, q Query, o Options) (result.Envelope[Robustness], error) {
			return Sensitivity(ctx, s, q, o.Measurement)
		}),
	}, {
		Name: "revisions", Summary: "How days changed between their first and last measurement",
		compute: plain(Revisions),
	}}
}

// Find returns the measurement with a name.
func Find(name string) (Measurement, bool) {
	all := Measurements()
	if i := slices.IndexFunc(all, func(m Measurement) bool { return m.Name == name }); i >= 0 {
		return all[i], true
	}
	return Measurement{}, false
}

// Run makes the measurement. Its result has the type that the function of the
// same name gives.
func (m Measurement) Run(ctx context.Context, s *store.Store, q Query, o Options) (result.Envelope[any], error) {
	return m.compute(ctx, s, q, o)
}

type computation func(context.Context, *store.Store, Query, Options) (result.Envelope[any], error)

func withOptions[T any](f func(context.Context, *store.Store, Query, Options) (result.Envelope[T], error)) computation {
	return func(ctx context.Context, s *store.Store, q Query, o Options) (result.Envelope[any], error) {
		e, err := f(ctx, s, q, o)
		return result.Envelope[any]{Header: e.Header, Result: e.Result}, err
	}
}

func plain[T any](f func(context.Context, *store.Store, Query) (result.Envelope[T], error)) computation {
	return withOptions(func(ctx context.Context, s *store.Store, q Query, _ Options) (result.Envelope[T], error) {
		return f(ctx, s, q)
	})
}

func flipsAgainst(ctx context.Context, s *store.Store, q Query, o Options) (result.Envelope[stats.Flips], error) {
	e, err := Flips(ctx, s, q)
	for kind, ours := range map[string]*stats.FlipRate{"unit": &e.Result.Unit, "outlier": &e.Result.Outlier, "combined": &e.Result.Combined} {
		if theirs, ok := o.Against[kind]; ok {
			ours.CompareWith(theirs)
		}
	}
	return e, err
}
