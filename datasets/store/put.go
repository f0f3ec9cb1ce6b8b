package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"example.org/assay/datasets/internal/rowfile"
)

// An Outcome says what storing a draft changed.
type Outcome string

// The outcomes.
const (
	Added     Outcome = "added"      // new rows, and their manifest
	SeenAgain Outcome = "seen_again" // a new manifest for rows already held
	Unchanged Outcome = "unchanged"  // the store held this very snapshot
	Repaired  Outcome = "repaired"   // a damaged file of these rows was written again
)

// A Receipt is a stored draft, as it is now judged.
type Receipt struct {
	Judged
	Outcome Outcome
}

// Put stores the drafts, all of them or none, and returns a receipt for each.
// It waits for other writers, and first finishes or clears away what a killed
// one left behind.
func (s *Store) Put(ctx context.Context, drafts ...Draft) ([]Receipt, error) {
	return s.PutStreams(ctx, func(yield func(Stream, error) bool) {
		for _, d := range drafts {
			if !yield(d.Stream(), nil) {
				return
			}
		}
	})
}

// PutStreams is [Store.Put] for more rows than fit in memory: it takes the days one
// at a time and keeps none of their rows. If streams yields an error, nothing is stored.
func (s *Store) PutStreams(ctx context.Context, streams iter.Seq2[Stream, error]) (receipts []Receipt, err error) {
	tx, err := s.begin(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, tx.close()) }()
	for d, err := range streams {
		if err := errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		snap, data, err := d.encode()
		if err != nil {
			return nil, err
		}
		// A damaged manifest must not stop new measurements from being kept.
		held, _ := s.Snapshots(snap.day())
		for _, r := range receipts {
			held = append(held, r.Snapshot)
		}
		snap, outcome, err := s.stage(tx, snap, d, data, held)
		if err != nil {
			return nil, err
		}
		receipts = append(receipts, Receipt{Judged{Snapshot: snap}, outcome})
	}
	if err := tx.commit(); err != nil {
		return nil, err
	}
	for i, r := range receipts {
		day, _ := s.List(r.day())
		if k := slices.IndexFunc(day, func(j Judged) bool { return j.file == r.file }); k >= 0 {
			receipts[i].Judged = day[k]
		}
	}
	return receipts, nil
}

// stage adds to tx the files that the store lacks for one draft.
func (s *Store) stage(tx *transaction, snap Snapshot, d Stream, data []byte, held []Snapshot) (Snapshot, Outcome, error) {
	held = slices.DeleteFunc(held, func(old Snapshot) bool { return old.Digest != snap.Digest })
	outcome := Added
	if len(held) > 0 {
		outcome, data = s.mend(tx, &snap, d, held, data)
	}
	if outcome != SeenAgain {
		if err := tx.write(snap.rowsPath(), data); err != nil {
			return snap, "", err
		}
	}
	vouched := slices.ContainsFunc(held, func(old Snapshot) bool { return old.Checksum == snap.Checksum })
	if i := slices.IndexFunc(held, snap.repeats); i >= 0 && vouched {
		if outcome == SeenAgain {
			outcome = Unchanged
		}
		return held[i], outcome, nil
	}
	manifest, err := snap.encode()
	if err != nil {
		return snap, "", err
	}
	snap.file = snap.manifestPath(manifest)
	return snap, outcome, tx.write(snap.file, manifest)
}

// mend looks at the file of rows that the held manifests share with snap, and
// gives snap its checksum. If the file is damaged it returns the bytes to write:
// those that were lost if they can be made again, and otherwise the fresh ones.
func (s *Store) mend(tx *transaction, snap *Snapshot, d Stream, held []Snapshot, fresh []byte) (Outcome, []byte) {
	adopt := func(data []byte) bool {
		sum := checksum(data)
		i := slices.IndexFunc(held, func(old Snapshot) bool { return old.Checksum == sum })
		if i >= 0 {
			snap.Checksum, snap.Derivation, snap.UndatedCopies = sum, held[i].Derivation, held[i].UndatedCopies
		}
		return i >= 0
	}
	dir := s.dir
	if tx.staged[snap.rowsPath()] {
		dir = filepath.Join(dir, stagingDir)
	}
	if data, err := os.ReadFile(filepath.Join(dir, snap.rowsPath())); err == nil && adopt(data) {
		return SeenAgain, nil
	}
	for _, old := range held { // any of them may have written the footer
		if data, _, err := encodeRows(old, d); err == nil && adopt(data) {
			return Repaired, data
		}
	}
	return Repaired, fresh
}

// encodeRows returns d's rows as Parquet, with a footer from which a file
// found alone explains itself.
func encodeRows(snap Snapshot, d Stream) ([]byte, rowfile.Summary, error) {
	var buf bytes.Buffer
	rows, err := rowfile.Write(&buf, map[string]string{
		"assay.format":      strconv.Itoa(format),
		"assay.derivation":  strconv.Itoa(rowfile.Derivation),
		"assay.feed":        string(snap.Feed),
		"assay.date":        string(snap.Date),
		"assay.measured_at": snap.MeasuredAt.Format(time.RFC3339),
		"assay.synthetic":   strconv.FormatBool(snap.Synthetic),
	}, d.Feed, d.Date, d.Len, d.ownRows)
	if err == nil && rows.Rows != d.Len {
		err = fmt.Errorf("it gave %d of its %d rows", rows.Rows, d.Len)
	}
	return buf.Bytes(), rows, err
}
