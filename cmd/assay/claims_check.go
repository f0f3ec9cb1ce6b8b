package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/reports/layout"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func claimsCheckCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [ID...]",
		Short: "Recompute the claims, and compare the texts that cite them",
		Long: `Check runs each claim's command on the snapshots that it pins, and gives the claim
one status. It also compares CLAIMS.md and every marked number in the project's
Markdown, Quarto, R Markdown, MDX, HTML and LaTeX, and tries the bundle. It
writes nothing.

Exit codes: 0 passed; 1 a claim drifted, or a text is out of date; 2 wrong usage
or a mistake in a claim file; 3 a claim could not be checked or is below its
minimum sample, or nothing was recomputed; 4 the disk or a program failed.`,
		Example: `  assay claims check
  assay claims check --latest --format github
  assay claims check flips --sensitivity`,
	}
	p, out := newProject(cmd), cli.NewOutput(cmd)
	p.addRunning(cmd)
	github, figures := out.Also("github"), out.Also("figures")
	cmd.ValidArgsFunction = p.completeIDs
	cmd.Flags().BoolVar(&p.options.Latest, "latest", false, "use the newest snapshots of each claim's days, not the pinned ones")
	cmd.Flags().BoolVar(&p.options.OrPinned, "or-pinned", false, "with --latest, check a claim on its pinned snapshots if the store has none of its days")
	cmd.Flags().BoolVar(&p.options.AllowMissing, "allow-missing", false, "do not fail for claims whose data is not held")
	cmd.Flags().BoolVar(&p.options.AllowRecorded, "allow-recorded", false, "pass on saved results alone, though nothing was recomputed")
	sensitivity := cmd.Flags().Bool("sensitivity", false, "mark a claim fragile if another reasonable method crosses its bound")
	var otherFeed lots.Feed
	cli.Var(cmd, &otherFeed, "replicate-on", "with --format figures, also ask each claim's question of this `FEED`", lots.ParseFeed, "realtime", "origin")
	cmd.RunE = func(cmd *cobra.Command, ids []string) error {
		if otherFeed != "" && !*figures {
			return errors.New("--replicate-on needs --format figures")
		}
		shownRoot := p.root
		if p.above { // GitHub takes paths from the top
			shownRoot = "."
		}
		r, err := claims.Load(p.root)
		if err != nil {
			if *github {
				_, _ = fmt.Fprint(env.Stdout, layout.MistakeAnnotations(shownRoot, err)) // the error matters more
			}
			return err
		}
		options := p.running(env, ids)
		if *sensitivity {
			options.Vary = p.runner(env).Vary
		}
		report, err := r.Check(cmd.Context(), options)
		if err != nil {
			return p.exit(err)
		}
		if len(report.Claims) == 0 {
			env.Logf(`hint: there is no claim in %s/*.yaml here; "assay claims add" makes one`, claims.Dir)
		}
		if *github {
			if _, err := fmt.Fprint(env.Stdout, layout.Annotations(shownRoot, report)); err != nil {
				return cli.Exit(cli.Outside, err)
			}
			if err := appendJobSummary(env, report); err != nil {
				return cli.Exit(cli.Outside, err)
			}
		} else if *figures {
			var on layout.OnFeed
			if otherFeed != "" {
				if on, err = replicate(cmd.Context(), r, options, report, otherFeed); err != nil {
					return p.exit(err)
				}
			}
			if err := reports.Write(env.Stdout, reports.Terminal, layout.Checked(report).Header, layout.Figures(r, report, on)); err != nil {
				return cli.Exit(cli.Outside, err)
			}
		} else if err := cli.Show(env, out, layout.Checked(report)); err != nil {
			return err
		}
		return p.exit(report.Err())
	}
	return cmd
}

// appendJobSummary gives a GitHub job the whole report, since it shows only ten annotations of a kind.
func appendJobSummary(env cli.Env, report *claims.Report) error {
	name := env.Getenv("GITHUB_STEP_SUMMARY")
	if name == "" {
		return nil
	}
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	return errors.Join(layout.Write(f, reports.Markdown, result.English, layout.Checked(report)), f.Close())
}
