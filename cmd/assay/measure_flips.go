package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/store"
	"example.org/assay/reports/layout"
	"example.org/assay/stats"
	"example.org/assay/stats/measure"
	"example.org/assay/stats/result"
)

func flipsCommand(env cli.Env) *cobra.Command {
	var against []string
	cmd := measurement(env, "flips", "How often the top market depends on the statistic",
		func(ctx context.Context, s *store.Store, q measure.Query) (e result.Envelope[stats.Flips], err error) {
			theirs, err := parseCounts(against)
			if err != nil {
				return e, err
			}
			if e, err = measure.Flips(ctx, s, q); err != nil {
				return e, err
			}
			for kind, rate := range theirs {
				flipKinds(&e.Result)[kind].CompareWith(rate)
			}
			return e, nil
		}, layout.Flips)
	cmd.Flags().StringSliceVar(&against, "against", nil, "test against someone else's `COUNTS`, such as unit=9/16,combined=10/16")
	return cmd
}

func flipKinds(f *stats.Flips) map[string]*stats.FlipRate {
	return map[string]*stats.FlipRate{"unit": &f.Unit, "outlier": &f.Outlier, "combined": &f.Combined}
}

// parseCounts reads counts such as unit=9/16.
func parseCounts(counts []string) (map[string]stats.Rate, error) {
	const most = 1_000_000
	rates := map[string]stats.Rate{}
	for _, count := range counts {
		kind, fraction, _ := strings.Cut(count, "=")
		above, below, _ := strings.Cut(fraction, "/")
		k, errK := strconv.Atoi(above)
		n, errN := strconv.Atoi(below)
		if flipKinds(new(stats.Flips))[kind] == nil || errK != nil || errN != nil || k < 0 || k > n || n < 1 || n > most {
			return nil, fmt.Errorf("--against %q is not a count; write unit, outlier or combined, as in unit=9/16", count)
		}
		rates[kind] = stats.NewRate(k, n)
	}
	return rates, nil
}
