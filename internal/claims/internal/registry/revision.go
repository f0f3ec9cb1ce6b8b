package registry

import (
	"slices"

	"example.org/assay/stats/result"
)

// Revisions returns the pinned snapshots in whose place others were read.
func Revisions(pins []Snapshot, inputs []result.Input) []Revision {
	if len(pins) == 0 || pins[0].Digest == "" {
		return nil
	}
	var revisions []Revision
	for _, in := range inputs {
		if slices.ContainsFunc(pins, func(s Snapshot) bool { return s.is(in) }) {
			continue
		}
		for _, pin := range slices.Backward(pins) {
			if pin.sameDay(in) {
				revisions = append(revisions, Revision{pin, snapshotOf(in)})
				break
			}
		}
	}
	return revisions
}

// is reports whether an input is the snapshot, or was cut from it.
func (s Snapshot) is(in result.Input) bool {
	return s.Digest != "" && (in.Digest == s.Digest || in.Parent == s.Digest)
}

// OnCopies reports whether some of the rows that were read only name a pinned snapshot, and do not have its digest.
func OnCopies(pins []Snapshot, inputs []result.Input) bool {
	digests := Digests(pins)
	return slices.ContainsFunc(inputs, func(in result.Input) bool {
		return in.Copy != "" || in.Parent != "" && slices.Contains(digests, in.Parent) && !slices.Contains(digests, in.Digest)
	})
}

func (s Snapshot) sameDay(in result.Input) bool {
	return s.Date == in.Date && (s.Feed == "" || s.Feed == in.Feed)
}

// Keep returns the snapshots that were read. A pin that was honoured stays as
// it is, even if the rows came from a bundle or from another sighting.
func Keep(pins []Snapshot, inputs []result.Input) []Snapshot {
	kept := SnapshotsOf(inputs)
	for i, in := range inputs {
		best := 0
		for _, pin := range pins {
			if fit := pin.fit(in); fit > best {
				kept[i], best = pin, fit
			}
		}
	}
	return kept
}

// fit ranks the pins that an input honours: its own rows before those that it
// was cut from, and its own time before another. It is 0 for any other pin.
func (s Snapshot) fit(in result.Input) (rank int) {
	if !s.is(in) {
		return 0
	}
	if s.Digest == in.Digest {
		rank += 2
	}
	if s.MeasuredAt.Equal(in.MeasuredAt) {
		rank++
	}
	return rank + 1
}

// Unread returns the first of the days of which nothing was read, if there is one.
func Unread(days []Snapshot, inputs []result.Input) (date string, ok bool) {
	for _, day := range days {
		if !slices.ContainsFunc(inputs, day.sameDay) {
			return day.Date, true
		}
	}
	return "", false
}

// Dates returns the date of each snapshot, or of each that is known to be complete.
func Dates(snaps []Snapshot, onlyComplete bool) (dates []string) {
	for _, s := range snaps {
		if !onlyComplete || !s.Incomplete {
			dates = append(dates, s.Date)
		}
	}
	return dates
}

// AllComplete reports whether every snapshot is known to be complete.
func AllComplete(snaps []Snapshot) bool {
	return !slices.ContainsFunc(snaps, func(s Snapshot) bool { return s.Incomplete })
}

// Mixed returns a day whose products two lists both cover, with no snapshot of it in common.
func Mixed(a, b []Snapshot) (date string, ok bool) {
	digests := Digests(b)
	for _, x := range a {
		isShared := func(s Snapshot) bool {
			return s.Date == x.Date && s.Feed == x.Feed && slices.Contains(digests, s.Digest)
		}
		overlaps := func(y Snapshot) bool {
			return x.Date == y.Date && x.Feed == y.Feed &&
				(x.Products == nil || y.Products == nil || slices.ContainsFunc(x.Products, func(p string) bool { return slices.Contains(y.Products, p) }))
		}
		if !slices.Contains(digests, x.Digest) && !slices.ContainsFunc(a, isShared) && slices.ContainsFunc(b, overlaps) {
			return x.Date, true
		}
	}
	return "", false
}
