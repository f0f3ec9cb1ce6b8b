package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/claims/runner"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/stats/measure"
)

func claimsBundleCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bundle",
		Short: "Write the rows that the claims need, for committing beside them",
		Long: `Bundle writes claims/bundle: the rows of the products that the claims read, each
tied to the snapshot that it was cut from. With it a fresh clone passes the check
with no store, key or network. Commit it only if you may publish the rows. It
deletes only what it wrote, and leaves out an imported file's other columns.

Exit codes: 0 done; 1 a claim drifted, or a snapshot is damaged; 2 wrong usage or
a mistake in a claim file; 3 the data is not held; 4 the disk failed.`,
		Example: "  assay claims bundle && git add claims",
		Args:    cli.Takes(0, 0),
	}
	p, out := newProject(cmd), cli.NewOutput(cmd)
	p.addRunning(cmd)
	others := addOtherColumns(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		r, err := claims.Load(p.root)
		if err != nil {
			return err
		}
		bundle, err := p.writeBundle(cmd.Context(), env, r, others)
		if errors.Is(err, claims.ErrDrift) {
			err = fmt.Errorf(`%w; see "assay claims check"`, err)
		}
		if err != nil {
			return p.exit(err)
		}
		return cli.Show(env, out, measure.Held(bundle.Snapshots))
	}
	return cmd
}

// writeBundle writes the project's bundle, and tells what it left out and what it left in.
func (p *project) writeBundle(ctx context.Context, env cli.Env, registry *claims.Registry, others *otherColumns) (runner.Bundle, error) {
	r := p.runner(env)
	r.OtherColumns = others.keep
	bundle, err := r.WriteBundle(ctx, registry)
	for _, f := range bundle.LeftOut {
		env.Logf("warning: %s is left out: %s", f.ID, f.Detail)
	}
	for _, snap := range bundle.Sources {
		err = cmp.Or(err, others.note(p.store(env), snap))
	}
	if err != nil {
		return bundle, err
	}
	for _, w := range others.warnings() {
		env.Logf("warning: %s", w.Message)
	}
	if len(bundle.Foreign) > 0 {
		env.Logf("warning: the bundle also holds files that it did not write, and no claim needs: %s", lang.Some(bundle.Foreign, 3).English)
	}
	env.Logf("wrote %s", bundle.Dir)
	return bundle, nil
}
