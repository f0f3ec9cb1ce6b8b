package store

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
)

// A Draft is a snapshot that is not stored yet.
type Draft struct {
	lots.Manifest
	Rows []feed.Row
}

// snapshot checks that the draft agrees with itself, and returns its manifest
// without the digest and checksum.
func (d Draft) snapshot() (Snapshot, error) {
	_, feedErr := lots.ParseFeed(string(d.Feed))
	_, dateErr := lots.ParseDate(string(d.Date))
	switch err := cmp.Or(feedErr, dateErr); {
	case err != nil:
		return Snapshot{}, err
	case d.MeasuredAt.Year() < 1970 || d.MeasuredAt.UTC().Year() > 9998:
		return Snapshot{}, errors.New("it has no usable measurement time")
	case !d.Completeness.Complete() && d.Completeness != lots.Partial && d.Completeness != lots.Unknown:
		return Snapshot{}, fmt.Errorf("%q is no degree of completeness", d.Completeness)
	case len(d.Rows) > feed.MaxRows:
		return Snapshot{}, fmt.Errorf("it has %d rows, and the limit is %d", len(d.Rows), feed.MaxRows)
	case d.Completeness == lots.Counted && d.Parent == "" && d.Announced != len(d.Rows):
		return Snapshot{}, fmt.Errorf("it cannot be counted: it has %d rows, and %d were announced", len(d.Rows), d.Announced)
	}
	snap := Snapshot{Format: format, Manifest: d.Manifest, Rows: len(d.Rows), Derivation: rowfile.Derivation}
	snap.MeasuredAt = d.MeasuredAt.In(lots.KST)
	snap.Products = slices.Compact(slices.Sorted(slices.Values(d.Products)))
	snap.UndatedCopies = rowfile.UndatedCopies(d.Rows)
	dateOf := feed.Getter(feed.Date)
	for i := range d.Rows {
		if date := strings.TrimSpace(dateOf(&d.Rows[i]).Text()); date != "" && date != string(d.Date) {
			return Snapshot{}, fmt.Errorf("row %d belongs to another day, %q", i+1, date)
		}
		if rowfile.UnitAssumed(&d.Rows[i]) {
			snap.UnitsAssumed++
		}
	}
	return snap, nil
}

// repeats reports whether snap adds nothing to old. A different source does not
// count, and nor does a time that was only assumed. Nor do other awaited markets:
// a pin names a digest and a time, and must keep meaning one manifest.
func (snap Snapshot) repeats(old Snapshot) bool {
	return snap.Digest == old.Digest &&
		(snap.TimeAssumed || !old.TimeAssumed && snap.MeasuredAt.Equal(old.MeasuredAt)) &&
		snap.Completeness == old.Completeness && slices.Equal(snap.Products, old.Products) &&
		snap.Synthetic == old.Synthetic && snap.ServedOrder == old.ServedOrder &&
		snap.Announced == old.Announced && snap.DayTotal == old.DayTotal &&
		snap.Dataset == old.Dataset && snap.Edition == old.Edition && snap.Parent == old.Parent
}
