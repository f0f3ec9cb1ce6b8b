package runner

import (
	"fmt"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/stats/command"
)

// A selection is the snapshots that a command may read. With no pins, it may read any.
type selection struct {
	pins    []store.Pin
	bundled []lots.Date // the days that come from the bundle, and not from the store
	lost    []string    // the days whose pinned snapshot has lost rows
	joined  []lots.Date // the days for which the store has newer rows, to be judged beside the bundle's
}

func pinOf(snap claims.Snapshot) store.Pin {
	return store.Pin{Digest: snap.Digest, MeasuredAt: snap.MeasuredAt}
}

// nameProducts makes a command name its products as the rows of its days do, in the store or in the bundle.
func (r *Runner) nameProducts(c *command.Command, pins []claims.Snapshot) {
	if len(pins) == 0 {
		f, _ := c.Filter(r.store) // running it reports the error
		c.NameProducts(r.store, f)
		return
	}
	var days []lots.Date
	for _, pin := range pins {
		days = append(days, lots.Date(pin.Date))
	}
	c.NameProducts(r.store.Borrow(r.bundle, days...), store.Filter{Feed: lots.Feed(pins[0].Feed), From: slices.Min(days), To: slices.Max(days)})
}

// pinned selects the snapshots themselves. One that was cut from a snapshot will do
// only in the bundle, and only if it has the products that the command reads.
func (r *Runner) pinned(snaps []claims.Snapshot, products []string) (from selection, err error) {
	var days []lots.Date
	for _, snap := range snaps {
		from.pins, days = append(from.pins, pinOf(snap)), append(days, lots.Date(snap.Date))
	}
	lacking, err := daysLacking(r.store, snaps, nil)
	if err != nil || lacking == nil {
		return from, err
	}
	if unbundled, err := daysLacking(r.bundle, snaps, products); err != nil || unbundled == nil {
		return selection{pins: from.pins, bundled: days}, err
	}
	// After an update to newer data, the store may have the revised days and the bundle the rest.
	rest := slices.DeleteFunc(slices.Clone(snaps), func(s claims.Snapshot) bool { return !slices.Contains(lacking, s.Date) })
	if unbundled, err := daysLacking(r.bundle, rest, products); err != nil || unbundled == nil {
		from.bundled = slices.DeleteFunc(days, func(day lots.Date) bool { return !slices.Contains(lacking, string(day)) })
		return from, err
	}
	return from, &claims.MissingError{Reason: "the store does not hold the pinned snapshot of " + someOf(lacking)}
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
func find(s *store.Store, pin claims.Snapshot, products []string) (store.Judged, bool, error) {
	f := dayOf(pin)
	f.Pins = []store.Pin{pinOf(pin)}
	held, err := s.List(f)
	for _, snap := range slices.Backward(held) {
		lacks := func(product string) bool { return !snap.CompleteFor(product) }
		if !pin.Incomplete && !snap.Completeness.Complete() {
			continue // the same rows, but the gate would refuse them
		}
		if snap.Identity() == pin.Digest || products != nil && !slices.ContainsFunc(products, lacks) {
			return snap, true, err
		}
	}
	return store.Judged{}, false, err
}

func dayOf(snap claims.Snapshot) store.Filter {
	return store.Filter{Feed: lots.Feed(snap.Feed), From: lots.Date(snap.Date), To: lots.Date(snap.Date)}
}

// latest selects every snapshot of the same days, and leaves the choice among them to
// the command. Other days are no part of the claim. A day of which the store has nothing
// as new comes from the bundle, unless that is so of all: then nothing was looked at again.
func (r *Runner) latest(snaps []claims.Snapshot, products []string) (from selection, err error) {
	var days, lacking, revised []string
	for _, snap := range snaps {
		days = append(days, snap.Date+" "+snap.Feed)
	}
	days = distinct(days)
	for i, key := range days {
		pinned := slices.DeleteFunc(slices.Clone(snaps), func(s claims.Snapshot) bool { return s.Date+" "+s.Feed != key })
		day := pinned[0].Date
		days[i] = day
		held, err := r.versions(pinned)
		if err != nil {
			return from, err
		}
		last := pinned[len(pinned)-1]
		usable := !slices.ContainsFunc(pinned, func(pin claims.Snapshot) bool { return !canReplace(held, pin, products) })
		if !usable || !slices.ContainsFunc(held, func(s store.Snapshot) bool {
			return s.Identity() == last.Digest || !s.MeasuredAt.Before(last.MeasuredAt)
		}) {
			if unbundled, err := daysLacking(r.bundle, pinned, products); err != nil {
				return from, err
			} else if unbundled == nil {
				from.bundled = append(from.bundled, lots.Date(day))
				for _, pin := range pinned {
					from.pins = append(from.pins, pinOf(pin))
				}
				continue
			}
		}
		if !usable {
			lacking = append(lacking, day)
		} else if isRevised(last, held[len(held)-1]) {
			revised = append(revised, day)
		}
		if j, ok, _ := find(r.store, last, nil); ok && j.Doubts.RowsLost > 0 { // versions has reported any error
			from.lost = append(from.lost, day)
		}
		if unheld, err := daysLacking(r.store, pinned, nil); err == nil && unheld != nil {
			if unbundled, err := daysLacking(r.bundle, pinned, products); err == nil && unbundled == nil {
				from.joined = append(from.joined, lots.Date(day))
				for _, pin := range pinned {
					from.pins = append(from.pins, pinOf(pin))
				}
			}
		}
		for _, s := range held {
			from.pins = append(from.pins, store.Pin{Digest: s.Digest, MeasuredAt: s.MeasuredAt})
		}
	}
	if len(from.bundled) == len(days) {
		lacking = days
	}
	if lacking == nil {
		return from, nil
	}
	missing := &claims.MissingError{Reason: "the store holds no complete snapshot of " + someOf(lacking), Revised: revised != nil}
	if missing.Revised {
		missing.Reason = someOf(revised) + " was revised, and " + missing.Reason
	}
	return from, missing
}

// versions returns the store's snapshots that may be versions of those pinned for one day.
func (r *Runner) versions(pinned []claims.Snapshot) ([]store.Snapshot, error) {
	held, err := r.store.Snapshots(dayOf(pinned[0]))
	return slices.DeleteFunc(slices.Clone(held), func(s store.Snapshot) bool {
		isExtract := slices.ContainsFunc(held, func(whole store.Snapshot) bool {
			return whole.Identity() == s.Parent && whole.Identity() != s.Identity()
		})
		isPinned := slices.ContainsFunc(pinned, func(pin claims.Snapshot) bool { return pin.Digest == s.Identity() })
		// Synthetic rows are never a later version of real ones, nor the other way round.
		return !isPinned && (isExtract || s.Synthetic != pinned[0].Synthetic)
	}), err
}

// isRevised reports whether a later snapshot has other rows for the same products.
func isRevised(pin claims.Snapshot, s store.Snapshot) bool {
	return s.Identity() != pin.Digest && s.MeasuredAt.After(pin.MeasuredAt) && s.Completeness.Complete() && slices.Equal(s.Products, pin.Products)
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

// scopeOf returns the products that the snapshots of lots cover, or nil if one of them
// is a whole day.
func scopeOf(snaps []claims.Snapshot) []string {
	var products []string
	for _, snap := range snaps {
		if snap.Feed == string(lots.Totals) {
			continue
		} else if len(snap.Products) == 0 {
			return nil
		}
		products = append(products, snap.Products...)
	}
	return distinct(products)
}

func distinct[S ~string](items []S) []S { return slices.Compact(slices.Sorted(slices.Values(items))) }

func someOf[S ~string](dates []S) string {
	if dates = distinct(dates); len(dates) > 3 {
		return fmt.Sprintf("%d days from %s to %s", len(dates), dates[0], dates[len(dates)-1])
	}
	return lang.Some(dates, len(dates)).English
}
