package rowfile

import (
	"math"
	"time"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
)

// Cells returns a function that gives a column's cell in each row.
func (d Day) Cells(name lots.Column) func(row int) Cell {
	switch name {
	case DateColumn:
		midnight, _ := time.Parse(time.DateOnly, string(d.Date))
		days := Cell{Number: float64(midnight.Unix() / (24 * 60 * 60))}
		return func(int) Cell { return days }
	case PositionColumn:
		return func(row int) Cell { return Cell{Number: float64(row)} }
	case lots.Resent:
		resent := Resent(d.Feed, d.Rows)
		return func(row int) Cell {
			if resent[row] {
				return Cell{Number: 1}
			}
			return Cell{}
		}
	case lots.PackKg:
		packs := PackKg(d.Rows)
		return func(row int) Cell { return Cell{Number: packs[row], Null: math.IsNaN(packs[row])} }
	case VerbatimColumn:
		verbatim := Verbatim(nil)
		return func(row int) Cell {
			rest := verbatim(&d.Rows[row])
			return Cell{Text: string(rest), Null: rest == nil}
		}
	}
	c := columnByName[name]
	get, cell := feed.Getter(c.Field), c.memoized()
	return func(row int) Cell { return cell(get(&d.Rows[row])) }
}

// memoized returns c.Cell, made cheap for the numbers that a day repeats.
func (c Column) memoized() func(*feed.Value) Cell {
	if c.Kind != Numeric {
		return c.Cell
	}
	seen := map[*feed.Value]Cell{} // rows share their values
	return func(v *feed.Value) Cell {
		cell, ok := seen[v]
		if !ok {
			cell = c.Cell(v)
			seen[v] = cell
		}
		return cell
	}
}
