package rowfile

import (
	"math"
	"strings"

	"github.com/parquet-go/parquet-go"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// Outdated reports whether the file was written before [CopiesSince].
// It then lacks the columns repeated and doubled, and its resent misses some rows.
func (f *File) Outdated() bool { return f.Footer("assay.derivation") == "1" }

// FindCopies finds the file's copies by today's rules, from its other columns.
func (f *File) FindCopies(from lots.Feed) (*Copies, error) {
	if _, _, err := f.narrow(nil); err != nil {
		return nil, err
	}
	c := newCopyFinder(from, f.Len())
	if err := c.addFile(f); err != nil {
		return nil, err
	}
	return c.finish(), nil
}

// UseCopies makes an outdated file give these as its columns. Until then it gives
// its own resent, and no row that is repeated or doubled.
func (f *File) UseCopies(c *Copies) { f.copies = c }

// missedWeights returns the package weights that the file's own column lacks, by wanted row.
// Before derivation 3 a unit was a weight only as the feed spells it, and not as "kg." or "㎏".
func (f *File) missedWeights() (map[int]float64, error) {
	if d := f.Footer("assay.derivation"); d != "1" && d != "2" || f.nulls(lots.PackKg) == 0 {
		return nil, nil
	}
	const unitColumn lots.Column = "unit"
	found := false
	units, err := readDictionary(f, unitColumn, "", convertEach(func(v parquet.Value) string {
		unit := strings.ToLower(strings.TrimSpace(string(v.ByteArray())))
		if _, isWeight := feed.Kilograms(1, unit); !isWeight || feed.Measure(unit) == unit {
			return ""
		}
		found = true
		return unit
	}))
	if err != nil || !found {
		return nil, err
	}
	sizes, err := readDictionary(f, lots.UnitSize, math.NaN(), convertEach(parquet.Value.Double))
	missed := map[int]float64{}
	for row, unit := range units {
		if kg, ok := feed.Kilograms(sizes[row], unit); ok {
			missed[row] = kg
		}
	}
	return missed, err
}
