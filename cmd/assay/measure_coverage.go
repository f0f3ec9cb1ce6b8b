package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/store"
	"example.org/assay/reports/layout"
	"example.org/assay/stats/measure"
	"example.org/assay/stats/result"
)

func coverageCommand(env cli.Env) *cobra.Command {
	first := feed.MaxPageRows
	cmd := measurement(env, "coverage", "What the first rows of a day show of it",
		func(ctx context.Context, s *store.Store, q measure.Query) (e result.Envelope[measure.FirstPages], err error) {
			if len(q.Products) > 0 {
				return e, errors.New("a first page holds every product, so coverage takes no --products")
			}
			return measure.Coverage(ctx, s, q.Filter, first)
		}, layout.Coverage)
	cmd.Example = "  assay measure coverage --date 2026-08-28 --first 1000"
	cli.CountVar(cmd, &first, "first", "the first `N` rows in served order")
	return cmd
}
