package main

import (
	"errors"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/cmd/internal/layout"
	"example.org/assay/datasets/store"
)

func listCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the snapshots in the store",
		Long: `List shows each snapshot with its measurement time, scope and completeness.
A day that is not listed was not looked at; that is not a day without trades.

Exit codes: 0 done; 1 a manifest is damaged; 2 wrong usage; 4 the disk failed.`,
		Example: "  assay list --from 2026-08-01",
		Args:    cobra.NoArgs,
	}
	var selection cli.Selection
	selection.AddDays(cmd)
	out := cli.NewOutput(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		filter, err := selection.Filter(env)
		if err != nil {
			return err
		}
		snaps, unreadable := selection.Store(env).Snapshots(filter)
		held := make([]store.Receipt, len(snaps))
		for i, snap := range snaps {
			held[i].Snapshot = snap
		}
		return errors.Join(cli.Show(env, out, layout.Stored(held), layout.Snapshots), unreadable)
	}
	return cmd
}
