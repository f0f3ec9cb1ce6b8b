package rowfile

import (
	"cmp"
	"math"
	"strings"

	"example.org/assay/datasets/internal/memo"
	"example.org/assay/internal/feed"
)

// Derivation is the version of the rules in this file, copies.go and sale.go. Files record it, so
// that a release that corrects a rule knows which files to derive again.
const Derivation = 4

// CopiesSince is the first derivation that marks copies as today's does.
const CopiesSince = 4

// NoPackCode is the unit code of a lot that came as money and weight. Its row has the price of
// one kilogram, and a size of one, so that its won/kg and its sums are found like any other's.
const NoPackCode = "no pack"

var sizeOf, unitOf, unitCodeOf = feed.Getter(feed.UnitSize), feed.Getter(feed.Unit), feed.Getter(feed.UnitCode)

// UnitAssumed reports whether the row names no unit at all, and is read as kg.
func UnitAssumed(r *feed.Row) bool {
	return unitOf(r) == nil && strings.TrimSpace(unitCodeOf(r).Text()) == ""
}

// PackKg returns a row's package weight, or NaN if it has none.
func PackKg(r *feed.Row) float64 {
	const kgCode = "12"
	unit := unitOf(r).Text()
	if UnitAssumed(r) || unitOf(r) == nil && strings.TrimSpace(unitCodeOf(r).Text()) == kgCode {
		unit = "kg"
	}
	size, _ := sizeOf(r).Float()
	if kg, ok := feed.Kilograms(size, unit); ok {
		return kg
	}
	return math.NaN()
}

// packCells returns a function that gives a row's cell of pack_kg, made cheap for the packages that a day repeats.
func packCells() func(*feed.Row) Cell {
	type pack struct {
		unit *feed.Value
		kg   float64
	}
	bySize := new(memo.Table[pack])
	return func(r *feed.Row) Cell {
		p, found := bySize.At(cmp.Or(sizeOf(r), feed.Null))
		if unit := unitOf(r); !found || unit == nil || unit != p.unit {
			*p = pack{unit, PackKg(r)}
		}
		if math.IsNaN(p.kg) {
			return Cell{Null: true}
		}
		return Cell{Number: p.kg}
	}
}
