package main

import (
	"cmp"
	"errors"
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
It writes nothing if a note has a date or an include that may be of the old edition.

Exit codes: 0 done; 1 something is left that only you can mend; 2 wrong usage or
a mistake in a claim file; 3 the new days are not held, or a sample is too small;
4 the disk or a program failed.`,
		Example: "  assay claims next w32 w33\n  assay claims next july august",
		Args:    cli.Takes(2, 2),
	}
	p, out := newProject(cmd), cli.NewOutput(cmd)
	p.addRunning(cmd)
	p.addAccepting(cmd)
	others := addOtherColumns(cmd)
	var step claims.Step
	cmd.Flags().IntVar(&step.Days, "days", 7, "move the dates by `N` days; without this flag, claims that read more than a week move by their own span")
	cmd.Flags().IntVar(&step.Months, "months", 0, "move the dates by `N` months instead")
	span := cmd.Flags().String("span", "", "in the notes, move the dates `FROM..TO` and no others (default: the days that the claims read)")
	cmd.Flags().BoolVar(&p.options.AllowMissing, "allow-missing", false, "make the edition though some of its days are not held")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		to := claims.Edition{From: naming.Name(args[0]), To: naming.Name(args[1]), Span: claims.SpanIn(*span)}
		if *span != "" && *span != to.Span.String() {
			return errors.New("--span takes two dates in order, such as 2026-08-03..2026-08-09")
		}
		if cmd.Flags().Changed("days") {
			to.Step = &step
		} else if cmd.Flags().Changed("months") {
			to.Step = &claims.Step{Months: step.Months}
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
			_, err = p.writeBundle(cmd.Context(), env, r, others)
		}
		if err != nil {
			return p.exit(fmt.Errorf(`the edition is written, but the bundle is not; mend this and run "assay claims bundle": %w`, err))
		}
		return p.exit(edit.Err())
	}
	return cmd
}
