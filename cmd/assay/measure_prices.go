package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/reports/layout"
	"example.org/assay/stats/measure"
	"example.org/assay/stats/result"
)

func pricesCommand(env cli.Env) *cobra.Command {
	period, by := "day", lots.Column("")
	cmd := measurement(env, "prices", "Median and weight-averaged won/kg, by day or week",
		func(ctx context.Context, s *store.Store, q measure.Query) (result.Envelope[measure.PriceList], error) {
			return measure.Prices(ctx, s, q, measure.PriceOptions{Weekly: period == "week", By: by})
		}, layout.Prices)
	cmd.Example = "  assay measure prices --products 포도 --period week --by variety --format markdown"
	cli.ChoiceVar(cmd, &period, "period", "the `PERIOD`: day, or week (Monday to Sunday)", "day", "week")
	cli.ChoiceVar(cmd, &by, "by", "a `GROUP` within each product: market or variety", "market", "variety")
	return cmd
}
