package main

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/store"
	"example.org/assay/reports"
	"example.org/assay/reports/layout"
	"example.org/assay/stats/measure"
	"example.org/assay/stats/result"
)

func measureCommand(env cli.Env) *cobra.Command {
	return cli.Group(&cobra.Command{
		Use:   "measure",
		Short: "Measure the stored days",
		Long: `Measure computes one statistic over the selected days, or over the whole store.
A pair is one product on one day. Pairs that the evidence gate would refuse are
left out, and counted by reason.

` + measureExits,
		Example: "  assay measure flips --dataset fruit-2026",
	},
		flipsCommand(env),
		measurement(env, "spreads", "How far the highest market median lies above the lowest", measure.Spreads, layout.Spreads),
		measurement(env, "outliers", "What each market's dearest lot does to its mean", measure.Outliers, layout.Outliers),
		coverageCommand(env),
		measurement(env, "markets", "Rows and share per market", measure.Markets, layout.Markets),
		measurement(env, "quality", "Rows left out, re-sent lots and late rows", measure.Quality, layout.Quality),
		pricesCommand(env),
		measurement(env, "mix", "How often the top market changes when like is compared with like", measure.Mix, layout.Mix),
		measurement(env, "stability", "What one day's ranking tells of the next", measure.Stability, layout.Stability),
		thresholdsCommand(env),
		sensitivityCommand(env),
		revisionsCommand(env),
	)
}

const measureExits = `Exit codes: 0 done; 1 a snapshot is damaged; 2 wrong usage; 3 nothing to
measure; 4 the disk failed.`

// terminalRows is where a table is cut on a terminal.
const terminalRows = 40

// measurement makes a subcommand of measure, with the flags that they share.
func measurement[T any](env cli.Env, name, short string,
	compute func(context.Context, *store.Store, measure.Query) (result.Envelope[T], error), lay func(T) reports.Document,
) *cobra.Command {
	cmd := &cobra.Command{
		Use:     name,
		Short:   short,
		Long:    short + ".\n\n" + measureExits,
		Example: "  assay measure " + name + " --from 2026-08-10 --to 2026-08-15 --products 포도,수박",
		Args:    cli.Takes(0, 0),
	}
	var selection cli.Selection
	selection.AddDays(cmd)
	selection.AddProducts(cmd)
	method, out := cli.NewMethod(cmd), cli.NewOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		filter, err := selection.Filter(env)
		if err != nil {
			return err
		}
		s := selection.Store(env)
		e, err := compute(cmd.Context(), s, measure.Query{Filter: filter, Products: selection.Products(), Method: *method})
		if err != nil {
			return err
		}
		if e.Sample.N == 0 {
			return nothingToMeasure(env, out, s, e.Header)
		}
		return cli.Show(env, out, e, func(v T) reports.Document {
			if out.Format == reports.Terminal {
				return layout.Shorten(lay(v), terminalRows)
			}
			return lay(v)
		})
	}
	return cmd
}

// nothingToMeasure shows the envelope with no result, so that no zero can be
// taken for a figure.
func nothingToMeasure(env cli.Env, out *cli.Output, s *store.Store, h result.Header) error {
	lay := func(*struct{}) reports.Document { return reports.Document{Title: "Nothing to measure"} }
	if err := cli.Show(env, out, result.Envelope[*struct{}]{Header: h}, lay); err != nil {
		return err
	}
	if len(h.Inputs) == 0 && len(h.Warnings) == 0 {
		return cli.Exit(cli.NoEvidence, errors.New("nothing to measure: "+noSnapshot(s)))
	}
	return cli.Exit(cli.NoEvidence, errors.New("nothing to measure. "+strings.Join(reports.Basis(h), " ")))
}
