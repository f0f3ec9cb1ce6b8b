package rowfile

import (
	"time"

	"example.org/assay/datasets/internal/memo"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// Cells returns a function that gives a column's cell in each row. It knows only the
// columns that a row's own fields decide.
func (d Day) Cells(name lots.Column) func(row int) Cell {
	switch name {
	case DateColumn:
		midnight, _ := time.Parse(time.DateOnly, string(d.Date))
		days := Cell{Number: float64(midnight.Unix() / (24 * 60 * 60))}
		return func(int) Cell { return days }
	case lots.PackKg:
		cellOf := packCells()
		return func(row int) Cell { return cellOf(&d.Rows[row]) }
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

func flagCells(flags []bool) func(row int) Cell {
	return func(row int) Cell {
		if flags[row] {
			return Cell{Number: 1}
		}
		return Cell{}
	}
}

// memoized returns c.Cell, made cheap for the numbers that a day repeats.
func (c Column) memoized() func(*feed.Value) Cell {
	if c.Kind != Numeric {
		return c.Cell
	}
	seen := new(memo.Table[Cell])
	return func(v *feed.Value) Cell {
		if v == nil {
			return c.Cell(v)
		}
		cell, found := seen.At(v)
		if !found {
			*cell = c.Cell(v)
		}
		return *cell
	}
}
