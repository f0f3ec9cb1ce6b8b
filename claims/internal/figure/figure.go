// Package figure reads and writes numbers as people print them: "4,183",
// "0.77%" and "9 of 16". A printed number states its own precision, and is
// compared at that precision.
package figure

import (
	"math"
	"strconv"
	"strings"

	"example.org/assay/reports/textfmt"
)

// A Quantity is a measured number, or a count out of a whole.
type Quantity struct {
	Number float64
	Of     float64
	HasOf  bool
}

// A Figure is a printed number. Its Number is as printed: 0.77 for "0.77%".
type Figure struct {
	Quantity
	Decimals  int
	Percent   bool
	ungrouped bool // it has thousands, and no comma
}

// Parse reads a text that is one figure and nothing else.
func Parse(s string) (Figure, bool) {
	if spans := Find(s); len(spans) == 1 && spans[0].Start == 0 && spans[0].End == len(s) {
		return spans[0].Figure, true
	}
	return Figure{}, false
}

// For returns a figure that shows q in full if it is whole, and otherwise to
// four significant digits.
func For(q Quantity) Figure {
	var f Figure
	if x := math.Abs(q.Number); x != math.Trunc(x) {
		f.Decimals = min(max(0, 3-int(math.Floor(math.Log10(x)))), maxDigits)
		_, fraction, _ := strings.Cut(strconv.FormatFloat(x, 'f', f.Decimals, 64), ".")
		f.Decimals = len(strings.TrimRight(fraction, "0"))
	}
	f.HasOf = q.HasOf
	return f.Like(q)
}

// Count prints a whole number, as in "4,183".
func Count(n int) string { return textfmt.Number(n, 0) }

// Value returns what the figure stands for: 0.0077 for "0.77%".
func (f Figure) Value() Quantity {
	q := f.Quantity
	if f.Percent {
		q.Number /= 100
	}
	return q
}

// Scale returns q in the figure's own terms. A count out of a whole is a share
// to "56%" and to "0.56", and a count to "9" and to "9 of 16".
func (f Figure) Scale(q Quantity) float64 {
	x := q.Number
	if q.HasOf && !f.HasOf && (f.Percent || f.Decimals > 0) {
		x /= q.Of
	}
	if f.Percent {
		x *= 100
	}
	return x
}

// Matches reports whether q rounds to the figure. A number that is exactly
// half way matches both neighbours, since tools differ on which way it goes.
func (f Figure) Matches(q Quantity) bool { return f.Within(q, math.Pow10(-f.Decimals)/2) }

// Within reports whether q is no further from the figure than a tolerance in
// the figure's own terms. The whole of a count must be the same.
func (f Figure) Within(q Quantity, tolerance float64) bool {
	if f.HasOf && (!q.HasOf || q.Of != f.Of) {
		return false
	}
	return math.Abs(f.Scale(q)-f.Number) <= tolerance+f.noise()
}

// Compare returns -1, 0 or +1 as q is below, at or above the figure, with no
// rounding. It reports false for a share of nothing.
func (f Figure) Compare(q Quantity) (int, bool) {
	switch d := f.Scale(q) - f.Number; {
	case math.IsNaN(d) || math.IsInf(d, 0):
		return 0, false
	case d > f.noise():
		return +1, true
	case d < -f.noise():
		return -1, true
	}
	return 0, true
}

// noise is the error that binary arithmetic leaves in a number of this size.
func (f Figure) noise() float64 { return math.Abs(f.Number) * 1e-15 }

// Like returns q printed in the style of f.
func (f Figure) Like(q Quantity) Figure {
	f.HasOf = f.HasOf && q.HasOf
	shift := math.Pow10(f.Decimals)
	f.Number, f.Of = math.Round(f.Scale(q)*shift)/shift, 0
	if f.HasOf {
		f.Of = q.Of
	}
	return f
}

// Rounds reports whether f follows from a published figure: it is the same, or
// is coarser. Digits that were never published do not follow.
func (f Figure) Rounds(published Figure) bool {
	return f.Matches(published.Value()) && !f.finer(published)
}

// finer reports whether f has digits that g lacks.
func (f Figure) finer(g Figure) bool { return !g.HasOf && f.places() > g.places() }

func (f Figure) places() int {
	if f.Percent {
		return f.Decimals + 2
	}
	return f.Decimals
}

// String prints the figure.
func (f Figure) String() string {
	s := f.digits(f.Number, f.Decimals)
	switch {
	case f.Percent:
		s += "%"
	case f.HasOf:
		s += " of " + f.digits(f.Of, -1)
	}
	return s
}

func (f Figure) digits(x float64, decimals int) string {
	s := textfmt.Number(math.Abs(x), decimals)
	if f.ungrouped {
		s = strings.ReplaceAll(s, ",", "")
	}
	if x < 0 {
		s = "-" + s
	}
	return s
}

// Restate prints a published value in the style of a figure in some text, if
// the value has the digits for it.
func Restate(style Figure, published string) string {
	f, ok := Parse(published)
	switch {
	case ok && style.Rounds(f):
		return style.String()
	case !ok || style.finer(f) || f.Percent && !style.Percent:
		return published
	}
	return style.Like(f.Value()).String()
}
