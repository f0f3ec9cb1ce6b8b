// Package loss tells a day that has lost rows from one that was revised.
package loss

import (
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// A Loss is what a day lacks that an earlier snapshot had, beyond an ordinary
// revision. It is zero if there is nothing.
type Loss struct {
	Rows int    // at least
	Note string // such as "lost every row of 춘천, since 2026-08-16 09:00"
}

// Since compares the rows of a new measurement with earlier snapshots, and
// returns the first loss. One that cannot be read is passed to damaged and
// compared by size alone, since damage must not stop a new day being kept.
func Since(s *store.Store, earlier []store.Snapshot, m lots.Manifest, now Tally, damaged func(error)) Loss {
	for _, snap := range earlier {
		var lost []part
		if then, err := Stored(s, snap); err == nil {
			then.keepScope(m)
			lost = lostParts(then, now)
		} else if damaged(err); m.WholeDay() && snap.Rows > 0 {
			lost = wholeDay.lostParts(Tally{{}: snap.Rows}, now)
		}
		if len(lost) > 0 {
			return describe(lost, len(now) == 0, snap)
		}
	}
	return Loss{}
}

func describe(lost []part, empty bool, since store.Snapshot) (l Loss) {
	const named = 3
	var names []string
	for _, p := range lost {
		l.Rows, names = max(l.Rows, p.lost), append(names, p.String())
	}
	if len(names) > named {
		names = append(names[:named], "and others")
	}
	if l.Note = "lost " + strings.Join(names, ", ") + ","; empty {
		l.Note = "went empty"
	}
	l.Note += when(since)
	return l
}

func when(snap store.Snapshot) string { return " since " + snap.MeasuredAt.Format("2006-01-02 15:04") }

// BySize compares two snapshots without reading their rows.
func BySize(earlier, snap store.Snapshot) Loss {
	p := part{"the day", earlier.Rows, earlier.Rows - snap.Rows}
	if p.of == 0 || !wholeDay.tooMuch(p.lost, p.of) {
		return Loss{}
	}
	return Loss{p.lost, "lost " + p.String() + when(earlier)}
}

// Baselines returns those of a day's snapshots whose rows a measurement should
// still have, newest first: all of a kind since the owner last accepted the day,
// so that small losses cannot add up unseen.
func Baselines(day []store.Snapshot, m lots.Manifest, kind func(store.Snapshot) bool) (baselines []store.Snapshot) {
	for _, s := range slices.Backward(day) {
		if s.Synthetic != m.Synthetic || s.MeasuredAt.After(m.MeasuredAt) || !kind(s) {
			continue
		}
		if !slices.ContainsFunc(baselines, func(b store.Snapshot) bool { return b.Digest == s.Digest }) {
			baselines = append(baselines, s)
		}
		if s.Accepted() && covers(s.Manifest, m) {
			break
		}
	}
	return baselines
}

// Fuller returns the largest earlier snapshot, if a complete one is far smaller
// and does not say so itself. That happens when stores are merged, or when the
// earlier one is stored last.
func Fuller(day store.Day, snap store.Snapshot) (fuller store.Snapshot, ok bool) {
	if len(day.Snapshots) < 2 || !snap.Completeness.Complete() || snap.Accepted() || snap.RowsLost > 0 {
		return fuller, false
	}
	complete := func(s store.Snapshot) bool { return s.Completeness.Complete() }
	for _, s := range Baselines(day.Snapshots, snap.Manifest, complete) {
		if covers(snap.Manifest, s.Manifest) && s.Rows > fuller.Rows {
			fuller = s
		}
	}
	return fuller, BySize(fuller, snap).Rows > 0
}

// Mark returns a snapshot of the day with the loss that [Fuller] shows, if any.
func Mark(day store.Day, snap store.Snapshot) store.Snapshot {
	if fuller, ok := Fuller(day, snap); ok {
		snap.RowsLost = fuller.Rows - snap.Rows
	}
	return snap
}

// covers reports whether a complete snapshot's scope takes in another's.
func covers(wide, narrow lots.Manifest) bool {
	outside := func(product string) bool { return !wide.CompleteFor(product) }
	return wide.WholeDay() || !narrow.WholeDay() && !slices.ContainsFunc(narrow.Products, outside)
}
