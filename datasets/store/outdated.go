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
// where the rows were counted against the feed's total and have all their keys.
func (s *Store) copiesIn(snap Snapshot, file *rowfile.File) (*rowfile.Copies, error) {
	if !file.Outdated() || snap.Completeness == lots.Counted && snap.UndatedCopies == 0 && file.Keyed() {
		return nil, nil
	}
	if known, ok := s.memory.copies.Load(snap.Digest); ok {
		return known.(*rowfile.Copies), nil
	}
	copies, err := file.FindCopies(snap.Feed)
	if err != nil {
		return nil, err
	}
	if !copies.Differ() {
		copies = nil
	}
	s.memory.copies.Store(snap.Digest, copies)
	return copies, nil
}

// addCopies gives a manifest of an earlier derivation what today's says of copies.
// Damage is left to whoever reads the rows.
func (s *Store) addCopies(snap *Snapshot) {
	if snap.Derivation >= rowfile.Derivation {
		return
	}
	if _, settled := s.memory.plain.Load(snap.file); settled {
		return
	}
	var copies *rowfile.Copies
	err := s.open(*snap, func(f *os.File, size int64) error {
		file, err := rowfile.Open(f, size)
		if err == nil {
			copies, err = s.copiesIn(*snap, file)
		}
		return err
	})
	if copies != nil {
		snap.Doubled, snap.Outdated = copies.DoubledAt, true
	} else if err == nil {
		s.memory.plain.Store(snap.file, true)
	}
}
