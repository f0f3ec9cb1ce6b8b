package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/store"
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

A backup that has lost whole days is still sound. With --against, verify also
names every snapshot of another store that this one lacks.

Exit codes: 0 all are sound; 1 a snapshot is damaged or lacking; 2 wrong usage, or
a file of a newer format; 3 there is no snapshot to verify; 4 the disk failed.`,
		Example: "  assay verify --store /backup/assay --against /srv/assay",
		Args:    cli.Takes(0, 0),
	}
	var selection cli.Selection
	selection.AddDays(cmd)
	repair := cmd.Flags().Bool("repair", false, "first give orphaned rows a new manifest, of unknown completeness")
	against := cmd.Flags().String("against", "", "require every snapshot of the store in `DIR`")
	out := cli.NewOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		filter, err := selection.Filter(env)
		if err != nil {
			return err
		}
		s := selection.Store(env)
		e := result.Envelope[verification]{}
		if cmd.Flags().Changed("against") {
			if e.Result.Against, err = compareStores(s, *against, filter); err != nil {
				return err
			}
		}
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
		e.Sample = result.Sample{N: len(snaps) + len(problems), Unit: "snapshots"}
		if e.Sample.N == 0 && e.Result.Against == nil {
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
		switch err, against := cli.Show(env, out, e), e.Result.Against; {
		case err != nil:
			return err
		case against != nil && len(against.Lacking) > 0:
			return cli.Exit(cli.CheckFailed, errors.New(against.summary()))
		case len(problems) > 0:
			return cli.Exit(cli.Code(errors.Join(problems...)), fmt.Errorf("%d of %d snapshots failed", len(problems), e.Sample.N))
		}
		return nil
	}
	return cmd
}

// A storeComparison is what a store lacks of another.
type storeComparison struct {
	Store     string   `json:"store"`
	Snapshots int      `json:"snapshots"`
	Lacking   []string `json:"lacking"`
}

// compareStores holds s to the store in dir. A comparison that could not fail is an error.
func compareStores(s *store.Store, dir string, f store.Filter) (*storeComparison, error) {
	if err := cli.CheckFolder(dir); err != nil {
		return nil, err
	}
	ours, _ := os.Stat(s.Dir()) // a missing store lacks everything
	if theirs, err := os.Stat(dir); err == nil && os.SameFile(ours, theirs) {
		return nil, fmt.Errorf("%s is the store that is being verified; name the copy with --store", dir)
	}
	other := store.At(dir)
	snaps, err := other.Snapshots(f)
	orphans, orphansErr := other.Orphans(f)
	switch err := cmp.Or(err, orphansErr); {
	case err != nil:
		return nil, err
	case len(orphans) > 0: // nothing says what they are, so nothing says that they are held
		return nil, orphans[0].Err()
	case len(snaps) == 0:
		return nil, cli.Exit(cli.NoEvidence, fmt.Errorf("%s holds no such snapshot, so there is nothing to verify against", dir))
	}
	c := &storeComparison{Store: dir, Snapshots: len(snaps)}
	for _, snap := range s.Lacks(other, snaps) {
		c.Lacking = append(c.Lacking, fmt.Sprintf("%s on %s, measured %s (%.12s)", snap.Date, snap.Feed, snap.MeasuredAt.Format("2006-01-02 15:04"), snap.Digest))
	}
	return c, nil
}

func (c *storeComparison) summary() string {
	return fmt.Sprintf("this store has %d of the %d snapshots of %s", c.Snapshots-len(c.Lacking), c.Snapshots, c.Store)
}

type verification struct {
	Sound    int              `json:"sound"`
	Problems []string         `json:"problems"`
	Against  *storeComparison `json:"against,omitzero"`
}

func (v verification) Document(result.Header) reports.Document {
	t := reports.Table{Columns: []string{"problem"}}
	for _, p := range v.Problems {
		t.Add(reports.Text(p))
	}
	lead := fmt.Sprintf("%d of %d snapshots are sound.", v.Sound, v.Sound+len(v.Problems))
	if v.Against != nil {
		lead = fmt.Sprintf("%s, and %s.", strings.TrimSuffix(lead, "."), v.Against.summary())
		for _, snap := range v.Against.Lacking {
			t.Add(reports.Text("it lacks the snapshot of " + snap))
		}
	}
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
