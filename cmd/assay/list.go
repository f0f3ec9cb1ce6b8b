package main

import (
	"errors"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/store"
	"example.org/assay/reports/layout"
)

func listCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the snapshots in the store",
		Long: `List shows each snapshot with its measurement time, scope and completeness.
A day that is not listed was not looked at; that is not a day without trades.

Exit codes: 0 done; 1 a manifest is damaged; 2 wrong usage; 4 the disk failed.`,
		Example: "  assay list --from 2026-08-01",
		Args:    cli.Takes(0, 0),
	}
	var selection cli.Selection
	selection.AddDays(cmd)
	out := cli.NewOutput(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		filter, err := selection.Filter(env)
		if err != nil {
			return err
		}
		s := selection.Store(env)
		snaps, unreadable := s.Snapshots(filter)
		if len(snaps) == 0 && unreadable == nil {
			defer env.Logf("hint: %s", noSnapshot(s))
		}
		held := make([]store.Receipt, len(snaps))
		for i, snap := range snaps {
			held[i].Snapshot = snap
		}
		return errors.Join(cli.Show(env, out, layout.Stored(held), layout.Snapshots), unreadable)
	}
	return cmd
}

// noSnapshot says where nothing was found, since the store may be another than
// the user thinks, and how to fill it.
func noSnapshot(s *store.Store) string {
	return s.Dir() + " holds no such snapshot; get days with 'assay fetch', 'assay pull', 'assay import' or 'assay sample'"
}
