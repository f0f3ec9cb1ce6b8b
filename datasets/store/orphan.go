package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
)

// An Orphan is a file of rows that no manifest names, so its manifest was lost.
// An older snapshot may be answering in its place.
type Orphan struct {
	Feed   lots.Feed
	Date   lots.Date
	Digest string
	Path   string
}

// Err describes the orphan as a [*DamagedError].
func (o Orphan) Err() error {
	return &DamagedError{o.Path, errors.New("its rows are orphaned: no manifest names them")}
}

// Orphans returns the orphans of the filter's feed and dates. It leaves out the
// rows of an unfinished write, and days with a manifest that cannot be read. A
// filter with pins has none, since pins say exactly which snapshots are meant.
func (s *Store) Orphans(f Filter) ([]Orphan, error) { return s.orphans(f, nil) }

// orphans is [Store.Orphans], given some manifests that were just read.
func (s *Store) orphans(f Filter, known []Snapshot) ([]Orphan, error) {
	if len(f.Pins) > 0 {
		return nil, nil
	}
	folders, err := s.folders(rowsTree, f)
	if err != nil {
		return nil, err
	}
	named := map[string]bool{}
	for _, snap := range known {
		named[snap.rowsPath()] = true
	}
	var orphans []Orphan
	for _, folder := range folders {
		if !slices.ContainsFunc(folder.files, func(file string) bool { return !named[filepath.Join(folder.dir, file)] }) {
			continue
		}
		// A writer moves rows into place before their manifest, which waits in
		// committedDir. Listing in that same order cannot miss the manifest.
		day := Filter{Feed: folder.feed, From: folder.date, To: folder.date}
		waiting, waitingErr := At(filepath.Join(s.dir, committedDir)).Snapshots(day)
		held, heldErr := s.Snapshots(day)
		if waitingErr != nil || heldErr != nil {
			continue
		}
		held = append(held, waiting...)
		for _, file := range folder.files {
			digest, ok := strings.CutSuffix(file, ".parquet")
			if ok && !slices.ContainsFunc(held, func(snap Snapshot) bool { return snap.Digest == digest }) && digestForm.MatchString(digest) {
				orphans = append(orphans, Orphan{folder.feed, folder.date, digest, filepath.Join(s.dir, folder.dir, file)})
			}
		}
	}
	return orphans, nil
}

// Unfinished reports whether a write is under way or was killed. That is no
// damage: the next write, or [Store.Repair], finishes it or clears it away.
func (s *Store) Unfinished() bool {
	return slices.ContainsFunc([]string{stagingDir, committedDir}, func(dir string) bool {
		_, err := os.Stat(filepath.Join(s.dir, dir))
		return err == nil
	})
}

// Repair tidies up after a killed write, and gives each of the filter's orphans
// a manifest from the footer of its file. Nothing says whether those rows were
// whole, so their completeness is unknown. An orphan that cannot be read is left
// as it is, and is among the joined errors.
func (s *Store) Repair(ctx context.Context, f Filter) ([]Receipt, error) {
	if s.Unfinished() {
		if _, err := s.Put(ctx); err != nil {
			return nil, err
		}
	}
	orphans, failed := s.Orphans(f)
	var repaired []Receipt
	for _, o := range orphans {
		d, err := s.readOrphan(o)
		if err != nil {
			failed = errors.Join(failed, &DamagedError{o.Path, fmt.Errorf("%w; it has no manifest either, so move it out of the store", err)})
			continue
		}
		receipts, err := s.Put(ctx, d)
		if err != nil {
			return repaired, errors.Join(failed, err)
		}
		repaired = append(repaired, Receipt{receipts[0].Judged, Repaired})
	}
	return repaired, failed
}

func (s *Store) readOrphan(o Orphan) (d Draft, err error) {
	data, err := os.ReadFile(o.Path)
	if err != nil {
		return d, err
	}
	file, err := rowfile.Open(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return d, err
	}
	d.Manifest = lots.Manifest{
		Feed: o.Feed, Date: o.Date, Completeness: lots.Unknown, Synthetic: file.Footer("assay.synthetic") != "false",
		Route: lots.Rebuilt, Note: "its manifest was lost, and rebuilt from the file of rows",
	}
	if d.MeasuredAt, err = time.Parse(time.RFC3339, file.Footer("assay.measured_at")); err != nil {
		return d, errors.New("its footer has no measurement time")
	}
	// The footer has whole seconds. Within its second, count the rows as the newest.
	held, _ := s.Snapshots(Filter{Feed: o.Feed, From: o.Date, To: o.Date}) // Orphans has read them
	for _, snap := range held {
		if snap.MeasuredAt.Unix() == d.MeasuredAt.Unix() {
			d.MeasuredAt = snap.MeasuredAt.Add(time.Microsecond)
		}
	}
	if d.Rows, err = file.Rows(); err == nil && rowfile.Digest(o.Feed, o.Date, d.Rows) != o.Digest {
		err = errors.New("its rows do not match their digest")
	}
	return d, err
}
