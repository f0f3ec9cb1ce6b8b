package measure

import (
	"crypto/sha256"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/stats"
)

// fingerprints returns both snapshots' rows within the span's scope. A fetch
// and a spreadsheet of the same lots are not a revision, so only the fields
// that both have count. It reports whether either has others.
func (sp span) fingerprints(s *store.Store) (before, after []stats.Fingerprint, unlike bool, err error) {
	both := func(only []feed.Field) (first, second []feed.Field, err error) {
		if before, first, err = fingerprint(s, sp.before.Snapshot, sp.Products, only); err == nil {
			after, second, err = fingerprint(s, sp.after.Snapshot, sp.Products, only)
		}
		return first, second, err
	}
	first, second, err := both(nil)
	if unlike = len(first) > 0 && len(second) > 0 && !slices.Equal(first, second); unlike && err == nil {
		_, _, err = both(slices.DeleteFunc(first, func(f feed.Field) bool { return !slices.Contains(second, f) }))
	}
	return before, after, unlike, err
}

// fingerprint hashes the feed's fields of a snapshot's rows, or only some: text without
// its padding, and amounts by value. A column that someone added to a file is no
// part of a lot. It also returns the fields that it met, sorted.
func fingerprint(s *store.Store, snap store.Snapshot, products []string, only []feed.Field) ([]stats.Fingerprint, []feed.Field, error) {
	var prints []stats.Fingerprint
	if len(products) == 0 {
		prints = make([]stats.Fingerprint, 0, snap.Rows)
	}
	known, met, buf := feed.Fields(), map[feed.Field]bool{}, []byte(nil)
	err := s.EachRow(snap, products, func(row *feed.Row) {
		buf = buf[:0]
		for field, value := range row.All() {
			if !met[field] {
				if !slices.Contains(known, field) {
					continue
				}
				met[field] = true
			}
			if text := strings.TrimSpace(value.Text()); text != "" && (only == nil || slices.Contains(only, field)) {
				buf = append(append(buf, field...), separator)
				if x, ok := amount(field, value); ok {
					buf = strconv.AppendFloat(buf, x, 'g', -1, 64)
				} else {
					buf = append(buf, text...)
				}
				buf = append(buf, separator)
			}
		}
		sum := sha256.Sum256(buf)
		prints = append(prints, stats.Fingerprint{Market: row.Get(feed.Market), Hash: [16]byte(sum[:])})
	})
	return prints, slices.Sorted(maps.Keys(met)), err
}

const separator = 0xFF // no UTF-8 holds it

func amount(field feed.Field, value *feed.Value) (float64, bool) {
	switch field {
	case feed.Price, feed.Quantity, feed.UnitSize, feed.TotalPrice, feed.TotalSize:
		return value.Float()
	}
	return 0, false
}
