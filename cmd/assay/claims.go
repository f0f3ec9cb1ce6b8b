package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/claims/runner"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/reports/layout"
)

func claimsCommand(env cli.Env) *cobra.Command {
	return cli.Group(&cobra.Command{
		Use:   "claims",
		Short: "Tie published numbers to their command, sample and data",
		Long: `A claim is a sentence with the command, the sample and the snapshots behind its
numbers. The registry is claims/*.yaml in the current directory or the nearest
parent that has one, and CLAIMS.md beside that folder is generated from it.

Exit codes: 0 done; 1 a claim drifted; 2 wrong usage or a mistake in a claim
file; 3 a claim could not be checked; 4 the disk or a program failed.`,
		Example: `  assay claims bind article.md --from 2026-08-03 --to 2026-08-15 --write
  assay claims add flips --says 'Units change the top in {flips} of {n} pairs.' \
    --at result.unit.flips -- measure flips --dataset fruit-2026
  assay claims check`,
	}, claimsBindCommand(env), claimsCheckCommand(env), claimsShowCommand(env), claimsAddCommand(env),
		claimsUpdateCommand(env), claimsScanCommand(env), claimsBundleCommand(env),
		claimsListCommand(env), claimsFreezeCommand(env), claimsRemoveCommand(env), claimsNextCommand(env))
}

// A project holds the flags that say where the claims and their data are.
type project struct {
	root      string
	above     bool // the root was found in a parent of the current directory
	selection cli.Selection
	options   claims.Options
}

func newProject(cmd *cobra.Command) *project {
	p := &project{}
	cmd.Flags().StringVar(&p.root, "project", ".", "the `DIR` that holds claims/ and CLAIMS.md; without this flag, parents are tried too")
	cmd.PreRun = func(cmd *cobra.Command, _ []string) {
		if !cmd.Flags().Changed("project") {
			p.root = claims.Find(".")
			p.above = p.root != "."
		}
	}
	return p
}

// fromRoot turns a path that was typed in a folder of the project into one from its root.
func (p *project) fromRoot(path string) string {
	if p.above {
		return p.nameOfFile(path)
	}
	return path
}

// addRunning adds the flags of a command that recomputes claims.
func (p *project) addRunning(cmd *cobra.Command) {
	p.selection.AddStore(cmd)
	cmd.Flags().BoolVar(&p.options.AllowExec, "allow-exec", false, "let claims start the programs that they name")
	cmd.Flags().DurationVar(&p.options.ExecTimeout, "exec-timeout", 0, "stop a claim's program after this `DURATION` (default 10m)")
}

// addAccepting adds the flags of a command that gives claims new values.
func (p *project) addAccepting(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&p.options.AcceptTurns, "accept-turns", false, "accept a sign that turns in a sentence with no known word for its direction")
	cmd.Flags().BoolVar(&p.options.AcceptRows, "accept-rows", false, "accept a value that now comes from another row, as when another market is top")
}

func (p *project) store(env cli.Env) *store.Store {
	s := p.selection.Store(env)
	if _, err := os.Stat(s.Dir()); p.above && s.Dir() == "data" && err != nil { // the default store is the project's
		s = store.At(filepath.Join(p.root, s.Dir()))
	}
	return s
}

func (p *project) runner(env cli.Env) *runner.Runner {
	r := runner.New(p.root, p.store(env), env.Now(), layout.ClaimChart)
	r.AllowExec, r.ExecTimeout = p.options.AllowExec, p.options.ExecTimeout
	return r
}

// running returns the options for running the claims with these ids.
func (p *project) running(env cli.Env, ids []string) claims.Options {
	o, r := p.options, p.runner(env)
	o.Run, o.Clone, o.Schema, o.IDs = r.Run, r.Clone(), runner.Schema{}, naming.Names(ids)
	o.Today = string(lots.DateOf(env.Now()))
	return o
}

func (p *project) ids() []string {
	var ids []string
	if r, err := claims.Load(p.root); err == nil {
		for _, c := range r.Claims() {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

func (p *project) completeIDs(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return p.ids(), cobra.ShellCompDirectiveNoFileComp
}

// exit gives an error of package claims its exit code, or a hint.
func (p *project) exit(err error) error {
	_, missing := errors.AsType[*claims.MissingError](err)
	_, disk := errors.AsType[*claims.WriteError](err)
	_, program := errors.AsType[*claims.ProgramError](err)
	if errors.Is(err, claims.ErrNoExec) {
		err = fmt.Errorf("%w; give --allow-exec", err)
	}
	switch unknown, ok := errors.AsType[*claims.UnknownError](err); {
	case ok:
		return errors.New(err.Error() + cli.DidYouMean(unknown.ID, p.ids()))
	case errors.Is(err, claims.ErrUnbacked):
		return fmt.Errorf("%w\nIf it is a constant, name it with --given", err)
	case errors.Is(err, claims.ErrPartPeriod):
		return cli.Exit(cli.NoEvidence, fmt.Errorf("%w; get those days, or give --allow-missing", err))
	case errors.Is(err, claims.ErrDrift), errors.Is(err, claims.ErrOtherRow), errors.Is(err, claims.ErrDiffers):
		return cli.Exit(cli.CheckFailed, err)
	case errors.Is(err, claims.ErrUnchecked), missing:
		return cli.Exit(cli.NoEvidence, err)
	case disk, program:
		return cli.Exit(cli.Outside, err)
	}
	return err
}
