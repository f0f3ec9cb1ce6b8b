package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/reports"
	"example.org/assay/stats/measure"
	"example.org/assay/stats/result"
)

func verifyCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Prove every snapshot against its digest",
		Long: `Verify reads each snapshot in full, checks its files and recomputes its digest.
It names every file that is cut short, altered or missing.

Exit codes: 0 all are sound; 1 a snapshot is damaged; 2 wrong usage, or a file
of a newer format; 3 there is no snapshot to verify; 4 the disk failed.`,
		Example: "  assay verify --store /srv/assay",
		Args:    cli.Takes(0, 0),
	}
	var selection cli.Selection
	selection.AddDays(cmd)
	out := cli.NewOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		filter, err := selection.Filter(env)
		if err != nil {
			return err
		}
		s := selection.Store(env)
		snaps, err := s.Snapshots(filter)
		problems := unjoin(err)
		e := result.Envelope[verification]{}
		e.Sample = result.Sample{N: len(snaps) + len(problems), Unit: "snapshots"}
		if e.Sample.N == 0 {
			return cli.Exit(cli.NoEvidence, fmt.Errorf("%s holds no such snapshot, so nothing was verified", s.Dir()))
		}
		for i, err := range s.VerifyAll(cmd.Context(), snaps) {
			if e.AddInput(measure.Input(snaps[i])); err != nil {
				problems = append(problems, err)
			}
		}
		if err := cmd.Context().Err(); err != nil {
			return err
		}
		e.Result.Sound = e.Sample.N - len(problems)
		for _, p := range problems {
			e.Result.Problems = append(e.Result.Problems, p.Error())
		}
		if err := cli.Show(env, out, e); err != nil || len(problems) == 0 {
			return err
		}
		return cli.Exit(cli.Code(errors.Join(problems...)), fmt.Errorf("%d of %d snapshots failed", len(problems), e.Sample.N))
	}
	return cmd
}

type verification struct {
	Sound    int      `json:"sound"`
	Problems []string `json:"problems"`
}

func (v verification) Document(result.Header) reports.Document {
	t := reports.Table{Columns: []string{"problem"}}
	for _, p := range v.Problems {
		t.Add(reports.Text(p))
	}
	lead := fmt.Sprintf("%d of %d snapshots are sound.", v.Sound, v.Sound+len(v.Problems))
	return reports.Document{Title: "Verification", Lead: []string{lead}, Tables: []reports.Table{t}}
}

func unjoin(err error) []error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return joined.Unwrap()
	}
	if err != nil {
		return []error{err}
	}
	return nil
}
