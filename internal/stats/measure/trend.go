package measure

import (
	"context"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// Trend measures how the price of like goods moved from one week to the next.
// With no first day it takes the two weeks that end with the last one selected.
// It needs no second market.
func Trend(ctx context.Context, s *store.Store, q Query) (e result.Envelope[stats.Trends], err error) {
	if q.From == "" {
		selected, err := s.Days(q.Filter)
		if err != nil {
			return e, err
		}
		if n := len(selected.Days); n > 0 {
			q.From = selected.Days[n-1].Date.AddDays(-13)
		}
	}
	var pool stats.TrendPool
	seen, err := scan(ctx, s, q, stats.MatchColumns, func(p screened) (stats.Levels, bool) {
		if p.refused != "" && p.refused != evidence.TooThin {
			return stats.Levels{}, false
		}
		return p.Levels(), true
	}, pool.Add)
	return result.Envelope[stats.Trends]{Header: seen.Header, Result: pool.Result()}, err
}
