package main

import (
	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
)

func listCommand(env cli.Env) *cobra.Command {
	return reader(env, "list", &cobra.Command{
		Use:   "list",
		Short: "List the snapshots in the store",
		Long: `List shows each snapshot with its measurement time, scope and completeness.
A day that is not listed was not looked at; that is not a day without trades.

Exit codes: 0 done; 1 a manifest is damaged; 2 wrong usage; 4 the disk failed.`,
		Example: "  assay list --from 2026-08-01",
		Args:    cli.Takes(0, 0),
	})
}
