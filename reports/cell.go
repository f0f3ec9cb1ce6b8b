package reports

import (
	"strings"

	"example.org/assay/internal/textfmt"
)

// A Cell is text or a number. People see a number rounded, and CSV holds it in
// full. The zero Cell is empty.
type Cell struct {
	text   string
	number float64
	isNum  bool
}

// Text returns a cell of text.
func Text[S ~string](s S) Cell { return Cell{text: string(s)} }

// List returns a cell that names several things.
func List(names []string) Cell { return Text(strings.Join(names, ", ")) }

// Int returns a cell that shows a count, as 4,183.
func Int(n int) Cell { return Number(float64(n), 0) }

// Number returns a cell that shows x to so many decimals, or to as many as it
// needs if decimals is negative.
func Number(x float64, decimals int) Cell {
	return Cell{text: textfmt.Number(x, decimals), number: x, isNum: true}
}

// Percent returns a cell that shows a fraction as 25.6%, or below one per cent
// as 0.77%.
func Percent(share float64) Cell {
	decimals := 1
	if share != 0 && share > -0.01 && share < 0.01 {
		decimals = 2
	}
	return Cell{text: Number(share*100, decimals).text + "%", number: share, isNum: true}
}

// String returns the cell as people see it.
func (c Cell) String() string { return c.text }

// IsNumber reports whether the cell holds a number.
func (c Cell) IsNumber() bool { return c.isNum }
