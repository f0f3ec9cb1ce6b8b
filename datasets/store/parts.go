package store

import "slices"

// A Part is what one snapshot adds to a copy of its day.
type Part struct {
	Snapshot Snapshot
	// Only names the products to take. If it is empty, all are taken but those
	// in Except, which a better snapshot answers for.
	Only, Except []string
}

// Parts returns what a copy of the day is made of, so that each product comes
// once, from the snapshot that answers for it: complete snapshots first, and the
// newest first. With no products the copy is of all of them.
func (d Day) Parts(products []string) []Part {
	var parts []Part
	var taken []string
	for _, snap := range d.byTrust() {
		if len(products) == 0 && snap.WholeDay() {
			return append(parts, Part{Snapshot: snap, Except: taken})
		}
		wanted := products
		if len(products) == 0 {
			wanted = snap.Products
		}
		open := slices.DeleteFunc(slices.Clone(wanted), func(name string) bool {
			return slices.Contains(taken, name) || !snap.WholeDay() && !slices.Contains(snap.Products, name)
		})
		switch {
		case len(open) == 0:
		case len(products) == 0 && len(open) == len(wanted):
			parts = append(parts, Part{Snapshot: snap})
		default:
			parts = append(parts, Part{Snapshot: snap, Only: open})
		}
		taken = append(taken, open...)
	}
	return parts
}

func (d Day) byTrust() []Snapshot {
	var complete, others []Snapshot
	for _, snap := range slices.Backward(d.Snapshots) {
		if snap.Completeness.Complete() {
			complete = append(complete, snap)
		} else {
			others = append(others, snap)
		}
	}
	return append(complete, others...)
}

// Copy reads a part. It reports false if Except leaves nothing of the snapshot.
func (s *Store) Copy(p Part) (d Draft, ok bool, err error) {
	d.Manifest = p.Snapshot.Manifest
	if d.Rows, err = s.Rows(p.Snapshot); err != nil {
		return Draft{}, false, err
	}
	only := p.Only
	if len(p.Except) > 0 {
		traded := d.Traded()
		switch rest := slices.DeleteFunc(slices.Clone(traded), func(name string) bool { return slices.Contains(p.Except, name) }); len(rest) {
		case len(traded):
		case 0:
			return Draft{}, false, nil
		default:
			only = rest
		}
	}
	if len(only) > 0 {
		d, err = d.Cut(p.Snapshot.Digest, only)
	}
	return d, err == nil, err
}
