package store

import (
	"path/filepath"
	"slices"
)

// Lacks returns those of another store's snapshots for which this one has no manifest
// that says as much of the same rows. A link to the other's file is no copy of it.
func (s *Store) Lacks(other *Store, theirs []Snapshot) []Snapshot {
	linked := func(name string) bool {
		ours, err := filepath.EvalSymlinks(filepath.Join(s.dir, name))
		theirs, _ := filepath.EvalSymlinks(filepath.Join(other.dir, name))
		ours, _ = filepath.Abs(ours)
		theirs, _ = filepath.Abs(theirs)
		return err == nil && ours == theirs
	}
	return filter(theirs, func(snap Snapshot) bool {
		held, _ := s.Snapshots(snap.day()) // what cannot be read is not held
		return !slices.ContainsFunc(held, func(own Snapshot) bool {
			if snap.Dataset == "" { // joining one loses nothing
				own.Dataset, own.Edition, own.CameAs = "", "", snap.CameAs
			}
			return snap.repeats(own) && !linked(own.file) && !linked(own.rowsPath())
		})
	})
}
