package reports

import (
	"strings"

	"example.org/assay/internal/textfmt"
)

// A Cell is text, a day or a number. People see a number rounded, and CSV and
// workbooks hold it in full. The zero Cell is empty.
type Cell struct {
	text     string
	number   float64
	kind     cellKind
	decimals int8
}

type cellKind uint8

const (
	textCell cellKind = iota
	dayCell
	numberCell
	percentCell
)

// Text returns a cell of text.
func Text[S ~string](s S) Cell { return Cell{text: string(s)} }

// Day returns a cell of a day that is written YYYY-MM-DD. A workbook holds it as a date.
func Day[S ~string](s S) Cell { return Cell{text: string(s), kind: dayCell} }

// List returns a cell that names several things.
func List(names []string) Cell { return Text(strings.Join(names, ", ")) }

// Int returns a cell that shows a count, as 4,183.
func Int(n int) Cell { return Number(float64(n), 0) }

// Number returns a cell that shows x to so many decimals, or to as many as it
// needs if decimals is negative.
func Number(x float64, decimals int) Cell {
	return Cell{number: x, kind: numberCell, decimals: int8(decimals)}
}

// Percent returns a cell that shows a fraction as 25.6%, or below one per cent
// as 0.77%.
func Percent(share float64) Cell {
	if share != 0 && share > -0.01 && share < 0.01 {
		return Cell{number: share, kind: percentCell, decimals: 2}
	}
	return Cell{number: share, kind: percentCell, decimals: 1}
}

// String returns the cell as people see it.
func (c Cell) String() string {
	switch c.kind {
	case numberCell:
		return textfmt.Number(c.number, int(c.decimals))
	case percentCell:
		return textfmt.Number(c.number*100, int(c.decimals)) + "%"
	default:
		return c.text
	}
}

// IsNumber reports whether the cell holds a number.
func (c Cell) IsNumber() bool { return c.kind >= numberCell }
