package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func verifyCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Prove every snapshot against its digest",
		Long: `Verify reads each snapshot in full, checks its files, and recomputes its digest
and its derived columns. It names every file that is cut short, altered or
missing, and every file of rows that has lost its manifest.

Exit codes: 0 all are sound; 1 a snapshot is damaged; 2 wrong usage, or a file
of a newer format; 3 there is no snapshot to verify; 4 the disk failed.`,
		Example: "  assay verify --store /srv/assay",
		Args:    cli.Takes(0, 0),
	}
	var selection cli.Selection
	selection.AddDays(cmd)
	repair := cmd.Flags().Bool("repair", false, "first give orphaned rows a new manifest, of unknown completeness")
	out := cli.NewOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		filter, err := selection.Filter(env)
		if err != nil {
			return err
		}
		s := selection.Store(env)
		if *repair {
			receipts, err := s.Repair(cmd.Context(), filter)
			for _, r := range receipts {
				env.Logf("%s: %d orphaned rows have a manifest again; fetch or import the day to have them trusted", r.Date, r.Rows)
			}
			if err != nil {
				return err
			}
		}
		if s.Unfinished() {
			env.Logf("a write is under way or was killed; that is no damage, and the next write or --repair tidies up")
		}
		snaps, err := s.Snapshots(filter)
		orphans, orphansErr := s.Orphans(filter)
		problems := append(unjoin(err), unjoin(orphansErr)...)
		for _, o := range orphans {
			problems = append(problems, fmt.Errorf("%w. Restore the manifest from a backup, or run: assay verify --repair", o.Err()))
		}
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
