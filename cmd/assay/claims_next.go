package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/reports/layout"
)

func claimsNextCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "next OLD NEW",
		Short: "Make the next edition of a note and its claims",
		Long: `Next copies the claims whose id is OLD or starts with OLD-, and the notes that cite
them and have OLD in their names. It renames the copies, moves their dates, and
computes them. Then it freezes the old claims, and refreshes the bundle if there is one.

Exit codes: 0 done; 1 something is left that only you can mend; 2 wrong usage or
a mistake in a claim file; 3 the new days are not held, or a sample is too small;
4 the disk or a program failed.`,
		Example: "  assay claims next w32 w33\n  assay claims next july august --months 1",
		Args:    cli.Takes(2, 2),
	}
	p, out := newProject(cmd), cli.NewOutput(cmd)
	p.addRunning(cmd)
	var to claims.Edition
	cmd.Flags().IntVar(&to.Days, "days", 7, "move the dates by `N` days")
	cmd.Flags().IntVar(&to.Months, "months", 0, "move the dates by `N` months instead")
	cmd.Flags().BoolVar(&p.options.AllowMissing, "allow-missing", false, "make the edition though some of its days are not held")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if to.From, to.To = naming.Name(args[0]), naming.Name(args[1]); to.Months != 0 && !cmd.Flags().Changed("days") {
			to.Days = 0
		}
		options := p.running(env, nil)
		hasBundle := options.Clone != nil
		options.Clone = nil // the bundle is refreshed below
		edit, err := claims.Next(cmd.Context(), p.root, to, options)
		if err != nil {
			return p.exit(err)
		}
		if err := cli.Show(env, out, layout.Edited(edit)); err != nil || !hasBundle {
			return cmp.Or(err, p.exit(edit.Err()))
		}
		r, err := claims.Load(p.root)
		if err == nil {
			_, err = p.runner(env).WriteBundle(cmd.Context(), r)
		}
		if err != nil {
			return p.exit(fmt.Errorf(`the edition is written, but the bundle is not; mend this and run "assay claims bundle": %w`, err))
		}
		env.Logf("wrote %s", claims.BundleDir)
		return p.exit(edit.Err())
	}
	return cmd
}
