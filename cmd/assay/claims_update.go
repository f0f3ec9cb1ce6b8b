package main

import (
	"errors"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/reports/layout"
)

func claimsUpdateCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "update [ID...]",
		Short: "Accept new values, and rewrite the texts that cite them",
		Long: `Update recomputes the named claims, or all of them, and writes what it finds into
their files. Then it rewrites each marked figure that agreed with the old value, and
prints the sentence before and after. Any other figure it leaves, and names. It never
moves a bound or changes a frozen claim's values, and it stops if a value now comes
from another row. A claim whose command was edited is pinned anew.

With --text it runs nothing, and accepts no value and no lost marker.

Exit codes: 0 done; 1 something is left that only you can mend; 2 wrong usage or
a mistake in a claim file; 3 a claim could not be recomputed; 4 the disk or a
program failed.`,
		Example: `  assay claims update flips
  assay claims update --latest
  assay claims update --text`,
	}
	p, out := newProject(cmd), cli.NewOutput(cmd)
	p.addRunning(cmd)
	cmd.ValidArgsFunction = p.completeIDs
	cmd.Flags().BoolVar(&p.options.Latest, "latest", false, "move the claims to the newest snapshots of their days")
	cmd.Flags().BoolVar(&p.options.AllowMissing, "allow-missing", false, "do not fail for claims whose data is not held")
	p.addAccepting(cmd)
	cmd.Flags().BoolVar(&p.options.Overwrite, "overwrite", false, "also rewrite a marked figure that did not agree with the old value")
	text := cmd.Flags().Bool("text", false, "only fill placeholders, and write CLAIMS.md")
	cmd.RunE = func(cmd *cobra.Command, ids []string) (err error) {
		var edit *claims.Edit
		switch {
		case *text && (len(ids) > 0 || p.options.Latest):
			return errors.New("--text accepts no values, so it takes no ID and no --latest")
		case *text:
			edit, err = claims.UpdateText(cmd.Context(), p.root, p.running(env, nil))
		default:
			edit, err = claims.Update(cmd.Context(), p.root, p.running(env, ids))
		}
		if err != nil {
			return p.exit(err)
		}
		if err := cli.Show(env, out, layout.Edited(edit)); err != nil {
			return err
		}
		return p.exit(edit.Err())
	}
	return cmd
}
