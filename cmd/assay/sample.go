package main

import (
	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/stats/measure"
)

func sampleCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sample",
		Short: "Store synthetic days, for trying things without a key",
		Long: `Sample stores made-up days of real size and shape. They are marked synthetic in
every result, and never answer for a day of which the store holds real rows.

Exit codes: 0 done; 2 wrong usage; 4 the disk failed.`,
		Example: "  assay sample --days 3 --rows 20000 --store /tmp/try",
		Args:    cli.Takes(0, 0),
	}
	options := sample.Default
	cli.Var(cmd, &options.From, "from", "the first `DATE`", lots.ParseDate)
	cmd.Flags().IntVar(&options.Days, "days", options.Days, "calendar days, of which Sundays are empty")
	cmd.Flags().IntVar(&options.Rows, "rows", options.Rows, "rows in each trading day")
	cmd.Flags().Uint64Var(&options.Seed, "seed", options.Seed, "the same seed gives the same rows")
	var selection cli.Selection
	selection.AddStore(cmd)
	out := cli.NewOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		dates, err := options.Dates()
		if err != nil {
			return err
		}
		var receipts []store.Receipt
		for _, date := range dates {
			manifest, rows := options.Day(date)
			stored, err := selection.Store(env).Put(cmd.Context(), store.Draft{Manifest: manifest, Rows: rows})
			if err != nil {
				return err
			}
			receipts = append(receipts, stored...)
		}
		return cli.Show(env, out, measure.Stored(receipts))
	}
	return cmd
}
