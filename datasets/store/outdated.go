package store

import (
	"os"

	"example.org/assay/datasets/internal/rowfile"
)

// copiesIn returns the copies in a file, or nil if it has none that an outdated
// file or manifest would miss.
func (s *Store) copiesIn(snap Snapshot, file *rowfile.File) (*rowfile.Copies, error) {
	if known, ok := s.memory.copies.Load(snap.Digest); ok {
		return known.(*rowfile.Copies), nil
	}
	cache := s.cacheOf(snap)
	copies, ok := cache.load()
	if !ok {
		var err error
		if copies, err = file.FindCopies(snap.Feed); err != nil {
			return nil, err
		}
		if copies.Unmarked == 0 {
			copies = new(rowfile.Copies) // which is quicker to load
		}
		if cache != "" && s.Check(snap) == nil { // what a damaged file shows must not outlast its repair
			cache.save(copies)
		}
	}
	if copies.Unmarked == 0 {
		copies = nil
	}
	s.memory.copies.Store(snap.Digest, copies)
	return copies, nil
}

// addCopies makes a day's outdated manifests say what their rows show of copies.
// A manifest of one derivation may stand beside a file of another, since a later
// look keeps the file that is there, and merging stores keeps one of two.
func (s *Store) addCopies(held []Snapshot) {
	for _, old := range byRows(filter(held, func(snap Snapshot) bool { return snap.Derivation < rowfile.CopiesSince })) {
		_ = s.open(old, func(f *os.File, size int64) error { // damage is left to whoever reads the rows
			file, err := rowfile.Open(f, size)
			if err != nil {
				return err
			}
			copies, err := s.copiesIn(old, file)
			for i := range held {
				if snap := &held[i]; copies != nil && snap.Digest == old.Digest {
					snap.Copies, snap.Doubled, snap.Outdated = copies.Unmarked, copies.DoubledAt, copies.Missed
				}
			}
			return err
		})
	}
}
