package main

import (
	"time"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
	"example.org/assay/reports/layout"
	"example.org/assay/stats/measure"
)

func diffCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff DATE",
		Short: "Show how a day changed between its measurements",
		Long: `Diff compares a day's oldest snapshot with its newest: the rows added and removed,
by market, and the products whose top market changed. It also lists each step
between. Only the products and fields that both snapshots have are compared.

Exit codes: 0 done, whether or not the day changed; 1 a snapshot is damaged;
2 wrong usage; 3 there are no two measurements to compare; 4 the disk failed.`,
		Example: `  assay diff yesterday
  assay diff 2026-08-14 --since 2026-08-15T09:00 --as-of 2026-08-18T09:00`,
		Args: cli.Takes(1, 1),
	}
	var selection cli.Selection
	selection.AddSource(cmd)
	selection.AddProducts(cmd)
	var since time.Time
	cli.TimeVar(cmd, &since, "since", "start from the snapshot that stood at `TIME`, not from the oldest")
	method, out := cli.NewMethod(cmd), cli.NewOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		date, err := relativeDate(args[0], lots.DateOf(env.Now()))
		if err != nil {
			return err
		}
		args[0] = string(date) // the result names the command that gives it again
		filter, err := selection.Filter(env)
		if err != nil {
			return err
		}
		s := selection.Store(env)
		e, err := measure.Diff(cmd.Context(), s, measure.Query{Filter: filter, Products: selection.Products(), Method: *method}, date, since)
		if err != nil {
			return err
		}
		if e.Sample.N == 0 {
			return nothingToMeasure(env, out, s, e.Header)
		}
		return cli.Show(env, out, e, layout.Diff)
	}
	return cmd
}
