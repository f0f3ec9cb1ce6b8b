package main

import (
	"errors"

	"github.com/spf13/cobra"

	"example.org/assay/claims"
	"example.org/assay/claims/runner"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
)

func claimsCommand(env cli.Env) *cobra.Command {
	return cli.Group(&cobra.Command{
		Use:   "claims",
		Short: "Tie published numbers to their command, sample and data",
		Long: `A claim is a sentence with the command, the sample and the snapshots behind its
numbers. The registry is claims/*.yaml under the current directory, and CLAIMS.md
beside that folder is generated from it.

Exit codes: 0 done; 1 a claim drifted; 2 wrong usage or a mistake in a claim
file; 3 a claim could not be checked; 4 the disk or a program failed.`,
		Example: `  assay claims add flips --says 'Units change the top in {flips} of {n} pairs.' \
    --at result.unit.flips -- measure flips --dataset fruit-2026
  assay claims check`,
	}, claimsCheckCommand(env), claimsShowCommand(env), claimsAddCommand(env),
		claimsUpdateCommand(env), claimsScanCommand(env), claimsBundleCommand(env))
}

// A project holds the flags that say where the claims and their data are.
type project struct {
	root      string
	selection cli.Selection
	options   claims.Options
}

func newProject(cmd *cobra.Command) *project {
	p := &project{}
	cmd.Flags().StringVar(&p.root, "project", ".", "the `DIR` that holds claims/ and CLAIMS.md")
	return p
}

// addRunning adds the flags of a command that recomputes claims.
func (p *project) addRunning(cmd *cobra.Command) {
	p.selection.AddStore(cmd)
	cmd.Flags().BoolVar(&p.options.AllowExec, "allow-exec", false, "let claims start the programs that they name")
	cmd.Flags().DurationVar(&p.options.ExecTimeout, "exec-timeout", 0, "stop a claim's program after this `DURATION` (default 10m)")
}

func (p *project) runner(env cli.Env) *runner.Runner {
	return runner.New(p.root, p.selection.Store(env), env.Now())
}

// running returns the options for running the claims with these ids.
func (p *project) running(env cli.Env, ids []string) claims.Options {
	o := p.options
	o.Run, o.IDs = p.runner(env).Run, lots.Names(ids)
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
	switch unknown, ok := errors.AsType[*claims.UnknownError](err); {
	case ok:
		return errors.New(err.Error() + cli.DidYouMean(unknown.ID, p.ids()))
	case errors.Is(err, claims.ErrDrift):
		return cli.Exit(cli.CheckFailed, err)
	case errors.Is(err, claims.ErrUnchecked), missing:
		return cli.Exit(cli.NoEvidence, err)
	case disk, program:
		return cli.Exit(cli.Outside, err)
	}
	return err
}
