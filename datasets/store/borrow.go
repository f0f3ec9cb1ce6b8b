package store

import (
	"cmp"
	"errors"
	"slices"

	"example.org/assay/datasets/lots"
)

// Borrow returns a view of the store that reads some days from another store
// instead. It is for reading only.
func (s *Store) Borrow(from *Store, days ...lots.Date) *Store {
	return &Store{dir: s.dir, loan: &loan{from, days}, memory: s.memory}
}

type loan struct {
	from *Store
	days []lots.Date
}

// holder returns the store that has the files of a day.
func (s *Store) holder(day lots.Date) *Store {
	if s.loan != nil && slices.Contains(s.loan.days, day) {
		return s.loan.from
	}
	return s
}

// snapshotsWithLoan is [Store.Snapshots] for a view.
func (s *Store) snapshotsWithLoan(f Filter) ([]Snapshot, error) {
	own, errOwn := At(s.dir).Snapshots(f)
	lent, errLent := s.loan.from.Snapshots(f)
	snaps := slices.Concat(
		slices.DeleteFunc(own, func(snap Snapshot) bool { return s.holder(snap.Date) != s }),
		slices.DeleteFunc(lent, func(snap Snapshot) bool { return s.holder(snap.Date) == s }))
	slices.SortStableFunc(snaps, func(a, b Snapshot) int { return cmp.Or(cmp.Compare(a.Feed, b.Feed), cmp.Compare(a.Date, b.Date)) })
	return snaps, errors.Join(errOwn, errLent)
}
