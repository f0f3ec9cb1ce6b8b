package store

import (
	"errors"
	"slices"

	"example.org/assay/datasets/lots"
)

// Borrow returns a view of the store that also has another's snapshots of some
// days, so that they are selected and judged together. It is for reading only.
func (s *Store) Borrow(from *Store, days ...lots.Date) *Store {
	return &Store{dir: s.dir, loan: &loan{from, days}, memory: s.memory}
}

type loan struct {
	from *Store
	days []lots.Date
}

// dirOf returns the folder of the store that has a snapshot's files.
func (s *Store) dirOf(snap Snapshot) string {
	if snap.lent && s.loan != nil {
		return s.loan.from.dir
	}
	return s.dir
}

// snapshotsWithLoan is [Store.Snapshots] for a view.
func (s *Store) snapshotsWithLoan(f Filter) ([]Snapshot, error) {
	days := Filter{Feed: f.Feed, From: f.From, To: f.To}
	snaps, errOwn := At(s.dir).Snapshots(days)
	lent, errLent := s.loan.from.Snapshots(days)
	for _, snap := range lent {
		if slices.Contains(s.loan.days, snap.Date) && !slices.ContainsFunc(snaps, func(own Snapshot) bool { return own.file == snap.file }) {
			snap.lent = true
			snaps = append(snaps, snap)
		}
	}
	slices.SortStableFunc(snaps, inOrder)
	return f.pick(snaps), errors.Join(errOwn, errLent)
}
