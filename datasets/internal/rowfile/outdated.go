package rowfile

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/parquet-go/parquet-go"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// Outdated reports whether the file was written before [CopiesSince], so that its columns may miss some copies.
func (f *File) Outdated() bool { return f.derivation() < CopiesSince }

func (f *File) derivation() int {
	n, _ := strconv.Atoi(f.Footer("assay.derivation"))
	return cmp.Or(n, Derivation)
}

// FindCopies finds the file's copies by today's rules, from its other columns.
func (f *File) FindCopies(from lots.Feed) (*Copies, error) {
	if _, _, err := f.narrow(nil); err != nil {
		return nil, err
	}
	c := newCopyFinder(from, f.Len())
	if err := c.addFile(f); err != nil {
		return nil, err
	}
	found, own := c.finish(Derivation), c.finish(f.derivation())
	found.Missed = len(found.Resent)+len(found.Repeated)+len(found.Doubled) > len(own.Resent)+len(own.Repeated)+len(own.Doubled)
	return found, nil
}

// UseCopies makes an outdated file give these as its columns. Until then it gives its own.
func (f *File) UseCopies(c *Copies) { f.copies = c }

// missedWeights returns the package weights that the file's own column lacks, by wanted row.
// Before derivation 3 a unit was a weight only as the feed spells it, and not as "kg." or "㎏".
func (f *File) missedWeights() (map[int]float64, error) {
	if f.derivation() >= 3 || f.nulls(lots.PackKg) == 0 {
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
