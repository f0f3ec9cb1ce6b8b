package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/store"
	"example.org/assay/reports/layout"
	"example.org/assay/stats"
	"example.org/assay/stats/measure"
	"example.org/assay/stats/result"
)

func thresholdsCommand(env cli.Env) *cobra.Command {
	var maxError float64
	cmd := measurement(env, "thresholds", "How many lots a market's median needs",
		func(ctx context.Context, s *store.Store, q measure.Query) (e result.Envelope[stats.Thresholds], err error) {
			if !(maxError > 0 && maxError < 1) {
				return e, errors.New("--error takes a fraction between 0 and 1, such as 0.1")
			}
			return measure.Thresholds(ctx, s, q, maxError)
		}, layout.Thresholds)
	cmd.Flags().Float64Var(&maxError, "error", 0.1, "the relative error to stay within, as a `FRACTION`")
	return cmd
}

func sensitivityCommand(env cli.Env) *cobra.Command {
	var cmd *cobra.Command
	cmd = measurement(env, "sensitivity", "One measurement under other rules, thresholds, days and products",
		func(ctx context.Context, s *store.Store, q measure.Query) (result.Envelope[measure.Robustness], error) {
			return measure.Sensitivity(ctx, s, q, cmp.Or(cmd.Flags().Arg(0), "flips"))
		}, layout.Sensitivity)
	cmd.Use += " [flips|spreads|outliers|mix|stability]"
	cmd.Example = "  assay measure sensitivity spreads --dataset fruit-2026"
	cmd.Args, cmd.ValidArgs = cli.Takes(0, 1), []string{"flips", "spreads", "outliers", "mix", "stability"}
	return cmd
}
