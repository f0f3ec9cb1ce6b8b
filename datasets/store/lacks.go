package store

import "slices"

// Lacks returns those of another store's snapshots for which this one has no
// manifest that says as much of the same rows.
func (s *Store) Lacks(theirs []Snapshot) []Snapshot {
	return filter(theirs, func(snap Snapshot) bool {
		held, _ := s.Snapshots(snap.day()) // what cannot be read is not held
		return !slices.ContainsFunc(held, func(own Snapshot) bool {
			if snap.Dataset == "" { // joining one loses nothing
				own.Dataset, own.Edition = "", ""
			}
			return snap.repeats(own)
		})
	})
}
