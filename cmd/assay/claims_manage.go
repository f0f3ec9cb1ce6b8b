package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/claims/runner"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/reports/layout"
)

const editExits = `Exit codes: 0 done; 2 wrong usage, no such claim, or a mistake in a claim file;
4 the disk failed.`

func claimsListCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list [ID|GLOB...]",
		Short: "List the claims, and the values that a text can cite",
		Long: `List gives each claim's values as they were published. It runs and checks nothing.

Exit codes: 0 done; 2 wrong usage, no such claim, or a mistake in a claim file.`,
		Example: "  assay claims list 'w32-*'",
	}
	p, out := newProject(cmd), cli.NewOutput(cmd)
	cmd.ValidArgsFunction = p.completeIDs
	cmd.RunE = func(_ *cobra.Command, ids []string) error {
		r, err := claims.Load(p.root)
		if err != nil {
			return err
		}
		selected, err := r.Select(naming.Names(ids)...)
		if err != nil {
			return p.exit(err)
		}
		return cli.Show(env, out, layout.Listed(selected))
	}
	return cmd
}

func claimsFreezeCommand(env cli.Env) *cobra.Command {
	return editing(env, claims.Freeze, &cobra.Command{
		Use:     "freeze ID|GLOB...",
		Short:   "Keep claims as they were published",
		Long:    "A frozen claim is still checked on its own snapshots. No update changes its values,\nand revisions of its data do not fail.\n\n" + editExits,
		Example: "  assay claims freeze 'w32-*'",
	})
}

func claimsRemoveCommand(env cli.Env) *cobra.Command {
	return editing(env, claims.Remove, &cobra.Command{
		Use:     "remove ID|GLOB...",
		Short:   "Take claims out of the registry",
		Long:    "Remove refuses while a text cites one of the claims or shows its chart, or another\nclaim rests on it. The file of a chart is left where it is.\n\n" + editExits,
		Example: "  assay claims remove 'draft-*'",
	})
}

// editing completes a command that changes the claims that it names, and runs none.
func editing(env cli.Env, change func(context.Context, string, claims.Options) (*claims.Edit, error), cmd *cobra.Command) *cobra.Command {
	p, out := newProject(cmd), cli.NewOutput(cmd)
	cmd.ValidArgsFunction = p.completeIDs
	cmd.RunE = func(cmd *cobra.Command, ids []string) error {
		if len(ids) == 0 {
			return fmt.Errorf("name the claims to %s, by id or glob", cmd.Name())
		}
		edit, err := change(cmd.Context(), p.root, claims.Options{Schema: runner.Schema{}, IDs: naming.Names(ids)})
		if err != nil {
			return p.exit(err)
		}
		return cli.Show(env, out, layout.Edited(edit))
	}
	return cmd
}
