package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"example.org/assay/audit"
	"example.org/assay/audit/replay"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/reports/layout"
	"example.org/assay/internal/secret"
	"example.org/assay/reports"
	"example.org/assay/reports/page"
	"example.org/assay/stats/result"
)

func auditCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "audit [flags] -- COMMAND...",
		Short: "Audit a market tool, unmodified, on days whose truth is known",
		Long: `Audit runs a tool behind a loopback proxy that answers for the feed from the
store, or from a sample day if the store is empty. It plants prices, finds them in
what the tool prints, saves or sends, and checks that output while the days change
and the feed fails. In the command, {product} and {date} stand for the question.
A profile overrides what is inferred. See docs/audits.md.

The tool is confined: it reads its runtime and a copy of this folder, writes only
that copy, and reaches only the proxy. That takes Linux 6.7; elsewhere the audit
stops unless --unconfined is given. It gets a dummy key. The copy lacks .env, private
files (chmod 600), files in which a secret is recognised and, in a git checkout,
untracked files other than programs, builds and packages. A secret that is not
recognised can be read in any other file, so audit a fresh clone if you can.

Exit codes: 0 passed; 1 a check failed; 2 wrong usage or a bad profile;
3 not audited, inconclusive, or no day to serve; 4 the tool would not start, or
cannot be confined.`,
		Example: `  assay audit -- python prices.py {product} {date}
  assay audit --path '/api/prices?item={product}' -- node server.js
  assay audit --profile tool.yaml --dataset fruit-2026 -- node server.js
  assay audit --profile tool.yaml --probes outage,empty-day --pairs 0 -- ./tool`,
	}
	cmd.AddCommand(auditInitCommand(env), auditShowCommand(env))
	cmd.Args = toolCommand
	o := audit.Options{Getenv: env.Getenv, Now: env.Now, Progress: func(step string) { env.Logf("audit: %s", step) }}
	profile := cmd.Flags().String("profile", "", "the YAML `FILE` that overrides what is inferred")
	cmd.Flags().IntVar(&o.Pairs, "pairs", 20, "measure agreement on at most `N` pairs, the most traded first; 3 with no profile")
	cmd.Flags().StringSliceVar(&o.Probes, "probes", nil, "run only the probes with these `NAMES`, or none")
	cli.Complete(cmd, "probes", append(audit.Probes(), "none")...)
	cmd.Flags().DurationVar(&o.Timeout, "timeout", 0, "stop a run after this `TIME`, or twice that in the probe timeout (default: the profile's, or 1m)")
	cmd.Flags().StringVar(&o.Version, "tool-version", "", "record this `VERSION` of the tool, such as its commit")
	toolFlags(cmd, &o)
	var selection cli.Selection
	selection.AddDays(cmd)
	selection.AddProducts(cmd)
	format, language := scorecardFormatFlag(cmd), languageFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if slices.Equal(o.Probes, []string{"none"}) {
			o.Probes = []string{}
		}
		if *profile != "" {
			if o.Profile, err = readFile(*profile, audit.ReadProfile); err != nil {
				return err
			}
		} else if !cmd.Flags().Changed("pairs") {
			o.Pairs = 3 // each takes a whole day, and a first look should be quick
		}
		o.Command = args
		cleanUp, err := chooseDays(cmd.Context(), env, &selection, &o)
		if err != nil {
			return err
		}
		defer cleanUp()
		card, err := audit.Run(cmd.Context(), o)
		if err != nil {
			return auditFailure(err)
		}
		card.Command = cli.Command(cmd)
		copy(card.Command[len(card.Command)-len(args):], secret.MaskCommand(args))
		card.Translate(*language)
		if *format == htmlFormat {
			return cmp.Or(page.Write(env.Stdout, layout.ScorecardPage(*language, card)), auditExit(card.Result.Verdict))
		}
		return cmp.Or(cli.Write(env, *format, *language, card), auditExit(card.Result.Verdict))
	}
	return cmd
}

func toolCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 || cmd.ArgsLenAtDash() != 0 {
		return fmt.Errorf("give the tool's command after --, as in: %s -- python prices.py", cmd.CommandPath())
	}
	return nil
}

// toolFlags adds those that say how to run the tool.
func toolFlags(cmd *cobra.Command, o *audit.Options) {
	cmd.Flags().StringVar(&o.Path, "path", "", "ask the tool as an HTTP service that listens at $PORT, at this `PATH` and query")
	cmd.Flags().BoolVar(&o.Unconfined, "unconfined", false, "run the tool with all of your rights, files and network")
}

func auditFailure(err error) error {
	switch {
	case errors.Is(err, audit.ErrCannotConfine):
		return cli.Exit(cli.Outside, fmt.Errorf("%w. If you trust the tool with your files and your network, add --unconfined", err))
	case errors.Is(err, audit.ErrStart):
		return cli.Exit(cli.Outside, err)
	case errors.Is(err, audit.ErrNoDay):
		return cli.Exit(cli.NoEvidence, fmt.Errorf("%w; \"assay list\" shows what the store holds", err))
	}
	return err
}

const htmlFormat reports.Format = "html"

func scorecardFormatFlag(cmd *cobra.Command) *reports.Format {
	format := new(reports.Terminal)
	cli.Var(cmd, format, "format", "the `FORMAT`: table, json, csv, markdown or html", func(s string) (reports.Format, error) {
		if f, err := reports.ParseFormat(s); err == nil || s == string(htmlFormat) {
			return cmp.Or(f, htmlFormat), nil
		}
		return "", fmt.Errorf("there is no format %q; choose table, json, csv, markdown or html", s)
	}, "table", "json", "csv", "markdown", "html")
	return format
}

func languageFlag(cmd *cobra.Command) *result.Language {
	language := new(result.English)
	cli.Var(cmd, language, "lang", "the `LANGUAGE`: en or ko", lang.Parse, "en", "ko")
	return language
}

func auditExit(v audit.Verdict) error {
	switch v {
	case audit.Passed:
		return nil
	case audit.Failed:
		return cli.Exit(cli.CheckFailed, nil)
	}
	return cli.Exit(cli.NoEvidence, nil)
}

// readFile reads a file, and names it in any error.
func readFile[T any](path string, read func(io.Reader) (T, error)) (v T, err error) {
	f, err := os.Open(path)
	if err != nil {
		return v, err
	}
	defer func() { _ = f.Close() }()
	if v, err = read(f); err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return v, err
}

// chooseDays gives an audit the selected days. It swaps an empty store for a
// temporary one with a sample day, but never for snapshots that were asked for by name.
func chooseDays(ctx context.Context, env cli.Env, selection *cli.Selection, o *audit.Options) (cleanUp func(), err error) {
	o.Store, o.Products = selection.Store(env), selection.Products()
	if o.Filter, err = selection.Filter(env); err != nil {
		return nil, err
	}
	held, err := o.Store.Snapshots(store.Filter{})
	if err != nil || len(held) > 0 || o.Filter.Dataset != "" || len(o.Filter.Pins) > 0 {
		return func() {}, nil // the audit reports a damaged manifest, if it is of a selected day
	}
	dir, err := os.MkdirTemp("", "assay-sample-")
	if err != nil {
		return nil, cli.Exit(cli.Outside, err)
	}
	cleanUp = func() { _ = os.RemoveAll(dir) }
	env.Logf("audit: the store is empty, so a synthetic sample day is served")
	manifest, rows := sample.Default.Day(cmp.Or(o.Filter.From, o.Filter.To, sample.Default.From))
	day := replay.Day{Manifest: manifest, Rows: rows}
	if o.Filter.Feed == lots.Settled {
		day = day.Origin()
	}
	o.Store, o.Filter = store.At(dir), store.Filter{Feed: day.Feed}
	if _, err := o.Store.Put(ctx, store.Draft(day)); err != nil {
		cleanUp()
		return nil, err
	}
	return cleanUp, nil
}
