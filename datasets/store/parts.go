package store

import (
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
)

// A Part is what one snapshot adds to a copy of its day.
type Part struct {
	Snapshot Judged
	Only     []string // the products to take; all if empty
	// OtherColumns keeps the columns of an imported file that are not the feed's, and may be private.
	OtherColumns bool
}

// Manifest returns what is known of the part's rows. The names of the files that
// they were imported from may be as private as the other columns, and go only with them.
func (p Part) Manifest() lots.Manifest {
	m := p.Snapshot.Manifest
	if !p.OtherColumns && !m.Synthetic {
		m.Source = slices.DeleteFunc(slices.Clone(m.Source), func(source string) bool { return !strings.Contains(source, "://") })
	}
	if len(p.Only) == 0 {
		return m
	}
	return cutManifest(m, p.Snapshot.Rows, p.Snapshot.Identity(), p.Only)
}

// Parts returns what a copy of a day is made of, so that each product comes
// once, from the snapshot that answers for it: complete snapshots first, and the
// newest first. With no products the copy is of all of them.
func (s *Store) Parts(d Day, products []string) ([]Part, error) {
	var parts []Part
	var taken []string
	for _, snap := range d.byTrust() {
		wanted := products
		switch {
		case len(products) > 0:
		case !snap.WholeDay():
			wanted = snap.Products
		case len(taken) > 0:
			table, err := s.Table(snap.Snapshot, lots.Product)
			if err != nil {
				return nil, err
			}
			wanted = table.Text(lots.Product).Names[1:] // the first name is empty
		}
		open := slices.DeleteFunc(slices.Clone(wanted), func(name string) bool {
			return slices.Contains(taken, name) || !snap.WholeDay() && !slices.Contains(snap.Products, name)
		})
		if len(products) == 0 && len(open) == len(wanted) {
			parts = append(parts, Part{Snapshot: snap})
		} else if len(open) > 0 {
			parts = append(parts, Part{Snapshot: snap.About(open...), Only: open})
		}
		if taken = append(taken, open...); snap.WholeDay() {
			break
		}
	}
	return parts, nil
}

func (d Day) byTrust() []Judged {
	var complete, others []Judged
	for _, snap := range slices.Backward(d.Snapshots) {
		if snap.Completeness.Complete() {
			complete = append(complete, snap)
		} else {
			others = append(others, snap)
		}
	}
	return append(complete, others...)
}

// Merge copies a day as one set of rows, in which each product is from the snapshot
// that answers for it. Where several do, it is trusted no more than any of them.
func (s *Store) Merge(d Day) (Draft, error) {
	parts, err := s.Parts(d, nil)
	if err != nil {
		return Draft{}, err
	}
	parts = filter(parts, func(p Part) bool { return p.Snapshot.Completeness.Complete() })
	if len(parts) <= 1 {
		return s.Copy(Part{Snapshot: d.Best()})
	}
	merged := Draft{Manifest: d.Best().Manifest}
	m := &merged.Manifest
	m.Announced, m.DayTotal, m.ServedOrder, m.Parent, m.Completeness = 0, 0, false, "", lots.Declared
	m.Awaited, m.Unseen = nil, nil
	for _, p := range parts {
		part, err := s.Copy(p)
		if err != nil {
			return Draft{}, err
		}
		merged.Rows = append(merged.Rows, part.Rows...)
		if part.MeasuredAt.Before(m.MeasuredAt) {
			m.MeasuredAt = part.MeasuredAt
		}
		if !m.WholeDay() {
			m.Products = slices.Compact(slices.Sorted(slices.Values(slices.Concat(m.Products, part.Products))))
		}
		m.TimeAssumed, m.Unchecked, m.Accepted.Loss = m.TimeAssumed || part.TimeAssumed, m.Unchecked || part.Unchecked, m.Accepted.Loss && part.Accepted.Loss
		m.RowsLost, m.Awaited, m.Unseen = max(m.RowsLost, part.RowsLost), append(m.Awaited, part.Awaited...), append(m.Unseen, part.Unseen...)
	}
	return merged, nil
}
