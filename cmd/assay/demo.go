package main

import (
	"github.com/spf13/cobra"

	"example.org/assay/cmd/assay/internal/demo"
	"example.org/assay/cmd/internal/cli"
)

func demoCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Take a tour on synthetic days, with no key and no data",
		Long: `Demo fetches synthetic days from a replay on this machine, shows a revision, an
answer and two refusals, checks claims, audits a small tool and writes a report.
It works in a folder of its own, and never touches your store.

Exit codes: 0 done; 1 a step did not end as it should; 2 the folder holds other
files; 4 the disk failed.`,
		Example: "  assay demo --out /tmp/tour",
		Args:    cli.Takes(0, 0),
	}
	dir := cmd.Flags().String("out", "assay-demo", "the `DIR` to work in")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return demo.Run(cmd.Context(), env, run, *dir) }
	return cmd
}
