// Package figure reads and writes numbers as people print them: "4,183",
// "▼0.77%", "4만 1,394" and "9 of 16". A printed number states its own precision,
// and is compared at that precision.
//
// A [Figure] is the digits with their sign and scale, and a [Phrase] adds all that touches
// them. [Value.Check] alone says whether a phrase is true: every part of it must be
// understood, and fit the value's [Type].
package figure

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"example.org/assay/internal/textfmt"
)

// A Quantity is a measured number, or a count out of a whole.
type Quantity struct {
	Number float64
	Of     float64
	HasOf  bool
}

// A Figure is a printed number. Its Number is as printed: 0.77 for "0.77%", and
// 12,000 for "1.2만".
type Figure struct {
	Quantity
	Decimals    int
	Percent     bool
	zeros       int    // that end it, and are no digits since it is said to be rough
	side        int    // +1 if the size is said to be above it, and -1 if below: "nearly"
	isBand      bool   // it stands for all sizes up to the next such figure, as 4천원대 does
	percent, of string // as spelled, if not "%" and " of "
	ungrouped   bool   // it has thousands, and no comma
	noZero      bool   // it starts at its point, as .09 does
	sign        signStyle
	scale       scaleStyle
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
func (f Figure) Matches(q Quantity) bool {
	step, beyond := math.Pow10(f.scale.power-f.Decimals+f.zeros), math.Abs(f.Scale(q))-math.Abs(f.Number)
	switch {
	case beyond*float64(f.side) < -f.noise():
		return false
	case f.isBand:
		return f.Within(q, step) && beyond < step-f.noise()
	}
	return f.Within(q, step/2)
}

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
	shift, scale := math.Pow10(f.Decimals-f.zeros), math.Pow10(f.scale.power)
	round := math.Round
	if f.isBand {
		round = math.Trunc
	}
	f.Number, f.Of = math.Round(round(f.Scale(q)/scale*shift)*math.Pow10(f.zeros))/math.Pow10(f.Decimals)*scale, 0
	if f.HasOf {
		f.Of = q.Of
	}
	return f
}

// finer reports whether f has digits that k times g lacks.
func (f Figure) finer(g Figure, k float64) bool {
	return !g.HasOf && f.step() < g.step()*math.Abs(k)*0.999
}

// step is the value of the figure's last digit.
func (f Figure) step() float64 {
	if f.Percent {
		return math.Pow10(-f.Decimals - 2)
	}
	return math.Pow10(f.scale.power - f.Decimals + f.zeros)
}

// String prints the figure.
func (f Figure) String() string {
	s := f.sign.print(f.Number) + f.scaled(math.Abs(f.Number))
	switch {
	case f.Percent:
		s += cmp.Or(f.percent, "%")
	case f.HasOf:
		s += cmp.Or(f.of, " of ") + f.digits(f.Of, -1)
	}
	return s
}

func (f Figure) digits(x float64, decimals int) string {
	s := textfmt.Number(x, decimals)
	if f.ungrouped {
		s = strings.ReplaceAll(s, ",", "")
	}
	if f.noZero && strings.HasPrefix(s, "0.") {
		s = s[1:]
	}
	return s
}

// Beside prints q in the style of a limit, with enough digits to tell the two apart.
func (f Figure) Beside(q Quantity) string {
	shown := For(q)
	if f.Percent {
		shown = f
		shown.Decimals++
	}
	for side, _ := f.Compare(q); shown.Decimals < maxDigits; shown.Decimals++ {
		if shownSide, _ := f.Compare(shown.Like(q).Value()); shownSide == side {
			break
		}
	}
	return shown.Like(q).String()
}

// Size returns the figure without its sign.
func (f Figure) Size() Figure {
	f.Number, f.sign = math.Abs(f.Number), signStyle{currency: f.sign.currency}
	return f
}

// Rough returns the figure with its last zeros taken for rounding, as in "about 9,200". It keeps two digits.
func (f Figure) Rough() Figure {
	if !f.Percent && !f.isBand {
		f.zeros = f.lastZeros(2)
	}
	return f
}

// band returns the figure as the lower end of all that start with its digits.
func (f Figure) band() Figure {
	f.zeros, f.side, f.isBand = f.lastZeros(1), +1, true
	return f
}

// lastZeros counts the zeros that end a whole figure, after some digits that are kept.
func (f Figure) lastZeros(kept int) int {
	if f.Decimals > 0 || f.HasOf {
		return 0
	}
	digits := strconv.FormatFloat(math.Abs(f.Number)/math.Pow10(f.scale.power), 'f', 0, 64)
	return max(0, min(len(digits)-len(strings.TrimRight(digits, "0")), len(digits)-kept))
}
