package runner

import (
	"fmt"
	"slices"
	"strings"

	"example.org/assay/claims"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// pinned returns the store that holds all of the snapshots. A snapshot that was
// cut from one of them will do only in the bundle, and only if it has the
// products that the command reads.
func (r *Runner) pinned(snaps []claims.Snapshot, products []string) (*store.Store, []store.Pin, error) {
	var pins []store.Pin
	for _, snap := range snaps {
		pins = append(pins, store.Pin{Digest: snap.Digest, MeasuredAt: snap.MeasuredAt})
	}
	lacking, err := daysLacking(r.store, snaps, nil)
	if err != nil || lacking == nil {
		return r.store, pins, err
	}
	if unbundled, err := daysLacking(r.bundle, snaps, products); err != nil || unbundled == nil {
		return r.bundle, pins, err
	}
	return nil, nil, &claims.MissingError{Reason: "the store does not hold the pinned snapshot of " + someOf(lacking)}
}

func daysLacking(s *store.Store, snaps []claims.Snapshot, products []string) (days []string, err error) {
	for _, snap := range snaps {
		if _, ok, err := find(s, snap, products); err != nil {
			return nil, err
		} else if !ok {
			days = append(days, snap.Date)
		}
	}
	return days, nil
}

// find returns a store's copy of a pinned snapshot, or if products are named a
// cut from it that has them.
func find(s *store.Store, pin claims.Snapshot, products []string) (store.Snapshot, bool, error) {
	f := dayOf(pin)
	f.Pins = []store.Pin{{Digest: pin.Digest, MeasuredAt: pin.MeasuredAt}}
	held, err := s.Snapshots(f)
	for _, snap := range slices.Backward(held) {
		lacks := func(product string) bool { return !snap.CompleteFor(product) }
		if !pin.Incomplete && !snap.Completeness.Complete() {
			continue // the same rows, but the gate would refuse them
		}
		if snap.Digest == pin.Digest || products != nil && !slices.ContainsFunc(products, lacks) {
			return snap, true, err
		}
	}
	return store.Snapshot{}, false, err
}

func dayOf(snap claims.Snapshot) store.Filter {
	return store.Filter{Feed: lots.Feed(snap.Feed), From: lots.Date(snap.Date), To: lots.Date(snap.Date)}
}

// latest pins every snapshot of the same days, and leaves the choice among them
// to the command. Other days are no part of the claim.
func (r *Runner) latest(snaps []claims.Snapshot, products []string) ([]store.Pin, error) {
	var pins []store.Pin
	var lacking []string
	for _, snap := range snaps {
		held, err := r.store.Snapshots(dayOf(snap))
		if err != nil {
			return nil, err
		}
		// Synthetic rows are never a later version of real ones, nor the other way round.
		held = slices.DeleteFunc(held, func(s store.Snapshot) bool { return s.Synthetic != snap.Synthetic })
		if !canReplace(held, snap, products) {
			lacking = append(lacking, snap.Date)
		}
		for _, s := range held {
			pins = append(pins, store.Pin{Digest: s.Digest, MeasuredAt: s.MeasuredAt})
		}
	}
	if lacking != nil {
		return nil, &claims.MissingError{Reason: "the store holds no complete snapshot of " + someOf(lacking)}
	}
	return pins, nil
}

// canReplace reports whether a day's snapshots show as much as a pinned one did of
// some products, or of all. What they did not see is no revision.
func canReplace(held []store.Snapshot, pin claims.Snapshot, products []string) bool {
	if products == nil {
		products = pin.Products
	}
	if pin.Incomplete {
		return len(held) > 0
	}
	if products == nil {
		return slices.ContainsFunc(held, func(s store.Snapshot) bool { return s.WholeDay() && s.Completeness.Complete() })
	}
	for _, product := range products {
		wasSeen := len(pin.Products) == 0 || slices.Contains(pin.Products, product)
		if wasSeen && !slices.ContainsFunc(held, func(s store.Snapshot) bool { return s.CompleteFor(product) }) {
			return false
		}
	}
	return len(held) > 0
}

// scopeOf returns the products that the snapshots cover, or nil if one of them
// is a whole day.
func scopeOf(snaps []claims.Snapshot) []string {
	var products []string
	for _, snap := range snaps {
		if len(snap.Products) == 0 {
			return nil
		}
		products = append(products, snap.Products...)
	}
	return distinct(products)
}

func distinct(items []string) []string { return slices.Compact(slices.Sorted(slices.Values(items))) }

func someOf(dates []string) string {
	if dates = distinct(dates); len(dates) > 3 {
		return fmt.Sprintf("%d days from %s to %s", len(dates), dates[0], dates[len(dates)-1])
	}
	return strings.Join(dates, ", ")
}
