package store

import (
	"os"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
)

// copiesIn returns the copies in a file that was written before they were marked
// as they are today, or nil if its own columns will do.
//
// Looking for them costs several times as much as a measurement. It is spared
// where the rows were counted against the feed's total and have all their keys,
// unless a manifest says that there are some.
func (s *Store) copiesIn(snap Snapshot, file *rowfile.File) (*rowfile.Copies, error) {
	if !file.Outdated() || snap.Completeness == lots.Counted && snap.UndatedCopies+snap.Copies == 0 && file.Keyed() {
		return nil, nil
	}
	if known, ok := s.memory.copies.Load(snap.Digest); ok {
		return known.(*rowfile.Copies), nil
	}
	copies, err := file.FindCopies(snap.Feed)
	if err != nil {
		return nil, err
	}
	if copies.Unmarked() == 0 {
		copies = nil
	}
	s.memory.copies.Store(snap.Digest, copies)
	return copies, nil
}

// addCopies makes a day's manifests say the same of the copies in the same rows.
// Manifests of either derivation may stand beside a file of either, since a later
// look keeps the file that is there, and merging stores keeps one of two.
func (s *Store) addCopies(held []Snapshot) {
	for _, old := range byRows(filter(held, func(snap Snapshot) bool { return snap.Derivation < rowfile.Derivation })) {
		for _, snap := range held {
			if snap.Digest == old.Digest && snap.Copies > 0 {
				old.Copies, old.Doubled = snap.Copies, snap.Doubled
			}
			if snap.Digest == old.Digest && snap.Completeness != lots.Counted {
				old.Completeness = snap.Completeness
			}
		}
		_ = s.open(old, func(f *os.File, size int64) error { // damage is left to whoever reads the rows
			file, err := rowfile.Open(f, size)
			if err != nil {
				return err
			}
			copies, err := s.copiesIn(old, file)
			if copies != nil {
				old.Copies, old.Doubled, old.Outdated = copies.Unmarked(), copies.DoubledAt, true
			}
			return err
		})
		for i := range held {
			if snap := &held[i]; snap.Digest == old.Digest {
				snap.Copies, snap.Doubled, snap.Outdated = old.Copies, old.Doubled, old.Outdated
			}
		}
	}
}
