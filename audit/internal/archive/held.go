package archive

import (
	"maps"
	"slices"

	"example.org/assay/datasets/lots"
)

// Held are rows of an archive that a later run should leave alone.
type Held struct {
	keyer  keyer
	counts map[string]int
}

// Gained returns the rows that a run for a date added to an archive.
func (l *Layout) Gained(before, after Contents, date lots.Date) Held {
	k := l.keyer(after, date)
	old, counts := k.countSaved(before.rows), k.countSaved(after.rows)
	maps.DeleteFunc(counts, func(row string, n int) bool { return n <= old[row] })
	return Held{k, counts}
}

// NewestBesides returns the rows of an archive's newest day, apart from one
// date. A collector that keeps only so many days drops those last.
func (l *Layout) NewestBesides(c Contents, date lots.Date) Held {
	k := l.keyer(c, date)
	var newest lots.Date
	for _, row := range c.rows {
		if d := k.date(row); d != date {
			newest = max(newest, d)
		}
	}
	return Held{k, k.countSaved(slices.DeleteFunc(slices.Clone(c.rows), func(row map[string]any) bool { return newest == "" || k.date(row) != newest }))}
}

// In counts the rows, and those of them that an archive has lost or doubled.
func (h Held) In(c Contents) (rows, disturbed int) {
	now := h.keyer.countSaved(c.rows)
	for row, n := range h.counts {
		rows, disturbed = rows+n, disturbed+min(n, max(n-now[row], now[row]-n))
	}
	return rows, disturbed
}
