package main

import (
	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/reports/layout"
)

func claimsShowCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show ID",
		Short: "Follow a claim from its sentence to its command and snapshots",
		Long: `Show gives a claim's sentence, command, values and snapshots, the places that
cite it, and its status now. The status does not decide the exit code.

Exit codes: 0 done; 2 wrong usage, no such claim, or a mistake in a claim file.`,
		Example: "  assay claims show flips",
		Args:    cli.Takes(1, 1),
	}
	p, out := newProject(cmd), cli.NewOutput(cmd)
	p.addRunning(cmd)
	cmd.ValidArgsFunction = p.completeIDs
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		r, err := claims.Load(p.root)
		if err != nil {
			return err
		}
		options := p.running(env, nil)
		options.IDs = naming.Names(args)
		report, err := r.Check(cmd.Context(), options)
		if err != nil {
			return p.exit(err)
		}
		for _, f := range report.Claims {
			if err := cli.Show(env, out, layout.Traced(r.Claim(f.ID), f)); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}
