package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/stats/measure"
)

func claimsBundleCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bundle",
		Short: "Write the rows that the claims need, for committing beside them",
		Long: `Bundle writes claims/bundle: the rows of the products that the claims read, each
tied to the snapshot that it was cut from. With it a fresh clone passes the check
with no store, key or network. Commit it only if you may publish the rows.

Exit codes: 0 done; 1 a claim drifted, or a snapshot is damaged; 2 wrong usage or
a mistake in a claim file; 3 the data is not held; 4 the disk failed.`,
		Example: "  assay claims bundle && git add claims",
		Args:    cli.Takes(0, 0),
	}
	p, out := newProject(cmd), cli.NewOutput(cmd)
	p.addRunning(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		r, err := claims.Load(p.root)
		if err != nil {
			return err
		}
		bundle, err := p.runner(env).WriteBundle(cmd.Context(), r)
		for _, f := range bundle.LeftOut {
			env.Logf("warning: %s is left out: %s", f.ID, f.Detail)
		}
		if errors.Is(err, claims.ErrDrift) {
			err = fmt.Errorf(`%w; see "assay claims check"`, err)
		}
		if err != nil {
			return p.exit(err)
		}
		env.Logf("wrote %s", bundle.Dir)
		return cli.Show(env, out, measure.Held(bundle.Snapshots))
	}
	return cmd
}
