package store

import (
	"cmp"
	"math"
	"slices"

	"example.org/assay/datasets/lots"
)

// A Day is the selected snapshots of one settlement day of one feed.
type Day struct {
	Date lots.Date
	// Snapshots is never empty. It runs from oldest to newest, and at equal
	// times from narrowest to widest.
	Snapshots []Snapshot
}

// Days returns the selected days in order, from the realtime feed unless the
// filter names the other. Where a day has real snapshots its synthetic ones
// are left out, so that made-up rows never answer in place of real ones.
func (s *Store) Days(f Filter) ([]Day, error) {
	f.Feed = cmp.Or(f.Feed, lots.Realtime)
	snaps, err := s.Snapshots(f)
	if err != nil {
		return nil, err
	}
	var days []Day
	for _, snap := range snaps {
		if len(days) == 0 || days[len(days)-1].Date != snap.Date {
			days = append(days, Day{Date: snap.Date})
		}
		day := &days[len(days)-1]
		day.Snapshots = append(day.Snapshots, snap)
	}
	for i, day := range days {
		days[i].Snapshots = preferReal(day.Snapshots, func(s Snapshot) bool { return s.Synthetic })
	}
	return days, nil
}

// PreferReal returns the real days if there is one, and otherwise all of them.
// One figure never mixes real days with synthetic ones.
func PreferReal(days []Day) []Day {
	return preferReal(days, func(d Day) bool { return d.Newest().Synthetic })
}

func preferReal[T any](all []T, synthetic func(T) bool) []T {
	if actual := slices.DeleteFunc(slices.Clone(all), synthetic); len(actual) > 0 {
		return actual
	}
	return all
}

// For returns the snapshot that answers for a product: the newest that is
// complete for it. A newer incomplete snapshot hides nothing.
func (d Day) For(product string) (Snapshot, bool) {
	return d.newest(func(s Snapshot) bool { return s.CompleteFor(product) })
}

// Best returns the snapshot that best stands for the day as a whole: the
// newest complete whole day, or else the newest that is complete for some
// products, or else the newest.
func (d Day) Best() Snapshot {
	if snap, ok := d.newest(func(s Snapshot) bool { return s.Completeness.Complete() && s.WholeDay() }); ok {
		return snap
	}
	if snap, ok := d.newest(func(s Snapshot) bool { return s.Completeness.Complete() }); ok {
		return snap
	}
	return d.Newest()
}

// Newest returns the newest snapshot, complete or not.
func (d Day) Newest() Snapshot { return d.Snapshots[len(d.Snapshots)-1] }

func (d Day) newest(ok func(Snapshot) bool) (Snapshot, bool) {
	for _, snap := range slices.Backward(d.Snapshots) {
		if ok(snap) {
			return snap, true
		}
	}
	return Snapshot{}, false
}

// breadth orders scopes from narrow to wide.
func breadth(snap Snapshot) int {
	if snap.WholeDay() {
		return math.MaxInt
	}
	return len(snap.Products)
}

// scrutiny orders the manifests of one measurement: as it was stored, then found
// to have lost rows, and then accepted by its owner.
func scrutiny(snap Snapshot) int {
	if snap.Accepted() {
		return 2
	}
	return min(snap.RowsLost, 1)
}
