// Package loss tells a day that has lost rows from one that was revised.
package loss

import (
	"slices"
	"strings"

	"example.org/assay/datasets/store"
	"example.org/assay/reports/textfmt"
	"example.org/assay/stats/result"
)

// OverRevision reports whether more rows are gone than a revision takes away.
// The floors let a small part lose a lot or two to a correction.
func OverRevision(lost, of int) bool { return lost >= 5 && lost*20 > of || lost >= 3 && lost*2 >= of }

// AcceptedNote begins the note of a snapshot that is trusted on its owner's word.
const AcceptedNote = "accepted that it "

// Accepted reports whether the owner has agreed to what a snapshot lacks.
func Accepted(s store.Snapshot) bool { return strings.HasPrefix(s.Note, AcceptedNote) }

// Rows returns how many rows a complete snapshot has fewer than the largest
// complete one before it, or zero if a revision explains that. It looks back to
// where the day was last accepted. Fetch trusts no such look, but a file can be
// saved in part and imported, and stores can be merged.
func Rows(day store.Day, snap store.Snapshot) int {
	if !snap.Completeness.Complete() || Accepted(snap) {
		return 0
	}
	most := 0
	for _, earlier := range slices.Backward(day.Snapshots) {
		if !earlier.Completeness.Complete() || earlier.MeasuredAt.After(snap.MeasuredAt) || !covers(snap, earlier) {
			continue
		}
		if most = max(most, earlier.Rows); Accepted(earlier) && covers(earlier, snap) {
			break
		}
	}
	if lost := most - snap.Rows; OverRevision(lost, most) || lost == most {
		return lost
	}
	return 0
}

// Warn adds a warning to a result if its snapshot of a day has lost rows.
func Warn(h *result.Header, day store.Day, snap store.Snapshot) {
	if lost := Rows(day, snap); lost > 0 {
		h.Add(result.WarnRowsLost.With(day.Date, textfmt.Number(snap.Rows, 0), textfmt.Number(snap.Rows+lost, 0)))
	}
}

// covers reports whether a complete snapshot's scope takes in another's.
func covers(wide, narrow store.Snapshot) bool {
	outside := func(product string) bool { return !wide.CompleteFor(product) }
	return wide.WholeDay() || !narrow.WholeDay() && !slices.ContainsFunc(narrow.Products, outside)
}
