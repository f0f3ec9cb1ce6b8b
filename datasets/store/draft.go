package store

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// A Draft is a snapshot that is not stored yet.
type Draft struct {
	lots.Manifest
	Rows []feed.Row
}

// A Stream is a [Draft] whose rows need not be in memory.
type Stream struct {
	lots.Manifest
	Len int // the number of its rows
	// Rows may be run several times. A row need only last until the next.
	Rows iter.Seq2[*feed.Row, error]
}

// Stream returns the draft as a stream.
func (d Draft) Stream() Stream { return Stream{d.Manifest, len(d.Rows), rowfile.Each(d.Rows)} }

// encode returns the stream's manifest, and its file of rows.
func (d Stream) encode() (Snapshot, []byte, error) {
	snap, err := d.snapshot()
	if err != nil {
		return snap, nil, fmt.Errorf("snapshot of %s: %w", d.Date, err)
	}
	data, rows, err := encodeRows(snap, d)
	if err != nil {
		return snap, nil, fmt.Errorf("snapshot of %s: %w", d.Date, err)
	}
	snap.Digest, snap.UnitsAssumed, snap.Doubled, snap.Checksum = rows.Digest, rows.UnitsAssumed, rows.Copies.DoubledAt, checksum(data)
	if snap.Copies = rows.Copies.Unmarked; snap.StandsFor.Copy != snap.Digest { // the rows were cut or changed
		snap.StandsFor = lots.StandIn{}
	}
	return snap, data, nil
}

// snapshot checks that the manifest agrees with itself, and returns it without
// what only the rows can tell.
func (d Stream) snapshot() (Snapshot, error) {
	_, feedErr := lots.ParseFeed(string(d.Feed))
	_, dateErr := lots.ParseDate(string(d.Date))
	switch err := cmp.Or(feedErr, dateErr, checkTime(d.Manifest, time.Now())); {
	case err != nil:
		return Snapshot{}, err
	case d.MeasuredAt.Year() < 1970 || d.MeasuredAt.UTC().Year() > 9998:
		return Snapshot{}, errors.New("it has no usable measurement time")
	case !d.Completeness.Complete() && d.Completeness != lots.Partial && d.Completeness != lots.Unknown:
		return Snapshot{}, fmt.Errorf("%q is no degree of completeness", d.Completeness)
	case d.Len < 0 || d.Len > feed.MaxRows:
		return Snapshot{}, fmt.Errorf("it has %d rows, and the limit is %d", d.Len, feed.MaxRows)
	case d.Completeness == lots.Counted && d.Parent == "" && d.Announced != d.Len:
		return Snapshot{}, fmt.Errorf("it cannot be counted: it has %d rows, and %d were announced", d.Len, d.Announced)
	}
	snap := Snapshot{Format: format, Manifest: d.Manifest, Rows: d.Len, Derivation: rowfile.Derivation}
	snap.MeasuredAt, snap.Route = d.MeasuredAt.In(lots.KST), cmp.Or(d.Route, lots.Imported)
	snap.Products = slices.Compact(slices.Sorted(slices.Values(d.Products)))
	return snap, nil
}

// ownRows yields the rows, and an error at one that is of another day.
func (d Stream) ownRows(yield func(*feed.Row, error) bool) {
	dateOf, n := feed.Getter(feed.Date), 0
	for row, err := range d.Rows {
		if n++; err == nil {
			if date := strings.TrimSpace(dateOf(row).Text()); date != "" && date != string(d.Date) {
				err = fmt.Errorf("row %d belongs to another day, %q", n, date)
			}
		}
		if !yield(row, err) {
			return
		}
	}
}

// repeats reports whether snap adds nothing to old. A different source or route
// does not count, and nor does a time that was only assumed. A new doubt or acceptance does.
func (snap Snapshot) repeats(old Snapshot) bool {
	return snap.Digest == old.Digest &&
		(snap.TimeAssumed || !old.TimeAssumed && snap.MeasuredAt.Equal(old.MeasuredAt)) &&
		snap.Completeness == old.Completeness && slices.Equal(snap.Products, old.Products) &&
		snap.Synthetic == old.Synthetic && snap.ServedOrder == old.ServedOrder &&
		snap.Announced == old.Announced && snap.DayTotal == old.DayTotal &&
		snap.Dataset == old.Dataset && snap.Edition == old.Edition && slices.Equal(snap.CameAs, old.CameAs) &&
		snap.Parent == old.Parent && snap.StandsFor == old.StandsFor &&
		snap.RowsLost <= old.RowsLost && (old.Unchecked || !snap.Unchecked) && within(snap.Awaited, old.Awaited) && within(snap.Unseen, old.Unseen) &&
		(snap.Accepted == lots.Acceptance{} || snap.Accepted == old.Accepted)
}

func within[T comparable](some, all []T) bool {
	return !slices.ContainsFunc(some, func(item T) bool { return !slices.Contains(all, item) })
}

// checkTime refuses real rows that claim to be measured after now. They would
// hide every snapshot that is taken until then.
func checkTime(m lots.Manifest, now time.Time) error {
	const clockSkew = 5 * time.Minute
	if m.Synthetic || !m.MeasuredAt.After(now.Add(clockSkew)) {
		return nil
	}
	return fmt.Errorf("its measurement time, %s KST, is in the future", m.MeasuredAt.In(lots.KST).Format("2006-01-02 15:04"))
}
