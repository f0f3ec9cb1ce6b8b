package measure

import (
	"context"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// Mix measures how often the top market changes when like is compared with like.
func Mix(ctx context.Context, s *store.Store, q Query) (result.Envelope[stats.Mix], error) {
	return Pairs(ctx, s, q, stats.MixColumns, stats.Pair.Remix, stats.SumMix)
}

// Thresholds measures how many lots keep a median within a relative error.
func Thresholds(ctx context.Context, s *store.Store, q Query, maxError float64) (e result.Envelope[stats.Thresholds], err error) {
	all := new(stats.Trials)
	seen, err := scan(ctx, s, q, stats.SlipColumns, func(p screened) (*stats.Trials, bool) {
		if p.refused != "" {
			return nil, false
		}
		return p.Trials(evidence.AllSeen(p.doubts, q.Narrowing)), true
	}, all.Add)
	e.Header, e.Result = seen.Header, all.Thresholds(maxError)
	if e.Result.Markets == 0 && e.Sample.N > 0 {
		e.Add(warn.NoWellFilledMarket)
	}
	return e, err
}

// Stability measures what one day's ranking tells of the next. Its sample is
// the steps from a product's trading day to its next.
func Stability(ctx context.Context, s *store.Store, q Query) (e result.Envelope[stats.Stability], err error) {
	pairs, seen, err := records(ctx, s, q, nil, stats.Pair.Standings)
	if err != nil {
		return e, err
	}
	e.Header, e.Result = seen.Header, stats.SumStability(pairs, seen.idle)
	e.Sample = result.Sample{N: e.Result.Repeats.N, Unit: "steps"}
	e.Sample.Exclude("gap", e.Result.Gaps)

	first, err := Coverage(ctx, s, q.Filter, 0)
	pages := map[lots.Date][]stats.Share{}
	for _, day := range first.Result.Days {
		pages[day.Date] = day.SeenShares
	}
	for _, in := range first.Inputs {
		e.AddInput(in)
	}
	e.Result.FirstPage = stats.SumPages(pages)
	return e, err
}
