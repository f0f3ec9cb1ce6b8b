package main

import (
	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
)

func diffCommand(env cli.Env) *cobra.Command {
	return reader(env, "diff", &cobra.Command{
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
	})
}
