package cells

import (
	"errors"
	"strings"

	"example.org/assay/datasets/internal/hint"
	"example.org/assay/internal/feed"
)

// A Decimal is the mark between a number's whole part and its fraction.
type Decimal string

// The decimal marks.
const (
	Point Decimal = "point"
	Comma Decimal = "comma"
)

// Errors complete a sentence that begins with the cell.
var (
	ErrNotNumber = errors.New("is not a number")
	errOtherMark = AskDecimal("is a number only with the other decimal mark")
)

// AskDecimal returns an error with this cause, which the decimal mark would settle.
func AskDecimal(cause string) error {
	return hint.New(cause, "give %s or %s", hint.Decimal.To("point"), hint.Decimal.To("comma"))
}

// Amount reads a cell that begins with a number, such as "12,500원", and returns
// what follows the number too.
func (n Notation) Amount(c Cell) (x float64, rest string, err error) {
	if err := c.checkAmount(); err != nil {
		return 0, "", err
	}
	return parseAmount(Plain(c.Text), n.decimalOf(c))
}

// InDoubt reports whether a cell such as "17.000" has a point that may mark
// thousands, and the notation does not say.
func (n Notation) InDoubt(c Cell) bool {
	if n.decimalOf(c) != "" || !strings.Contains(c.Text, ".") {
		return false
	}
	asPoint, _, err1 := parseAmount(Plain(c.Text), Point)
	asComma, _, err2 := parseAmount(Plain(c.Text), Comma)
	return err1 == nil && err2 == nil && asPoint != asComma
}

func (n Notation) decimalOf(c Cell) Decimal {
	if c.Kind == Number {
		return Point
	}
	return n.Decimal
}

// parseAmount is [Notation.Amount] for plain text.
func parseAmount(cell string, mark Decimal) (x float64, rest string, err error) {
	negative := false
	if inner, ok := strings.CutPrefix(cell, "("); ok && strings.HasSuffix(inner, ")") { // as accountants write it
		cell, negative = inner[:len(inner)-1], true
	}
	cell = trimCurrency(cell)
	if after, ok := strings.CutPrefix(cell, "-"); ok && !negative {
		cell, negative = trimCurrency(after), true
	} else {
		cell = strings.TrimPrefix(cell, "+")
	}
	digits, rest := cutNumber(cell)
	x, ok := parseDigits(digits, mark)
	if !ok {
		for _, other := range []Decimal{Point, Comma} {
			if _, ok := parseDigits(digits, other); ok {
				return 0, "", errOtherMark
			}
		}
		return 0, "", ErrNotNumber
	}
	if negative && x != 0 {
		x = -x
	}
	return x, strings.TrimSpace(rest), nil
}

// trimCurrency takes a leading won sign off. Korean Windows saves it as a backslash.
func trimCurrency(s string) string {
	return strings.TrimLeft(strings.TrimPrefix(s, "KRW"), `₩\ `)
}

// cutNumber splits s after its leading digits, marks and exponent.
func cutNumber(s string) (number, rest string) {
	end := 0
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case '0' <= c && c <= '9':
			end = i + 1
		case strings.IndexByte(".,' ", c) >= 0 && i == end:
		case (c == 'e' || c == 'E') && i == end && end > 0:
			if i+1 < len(s) && (s[i+1] == '+' || s[i+1] == '-') {
				i++
			}
		default:
			return s[:end], s[end:]
		}
	}
	return s[:end], s[end:]
}

// parseDigits reads a number whose thousands, if they are grouped, are grouped
// in threes. That strictness is what tells "3,5" from "3,500".
func parseDigits(s string, mark Decimal) (float64, bool) {
	point, group := ".", ","
	if mark == Comma {
		point, group = ",", "."
	}
	whole, fraction, hasPoint := strings.Cut(s, point)
	if i := strings.IndexAny(whole, " '"); i >= 0 {
		group = whole[i : i+1]
	}
	groups := strings.Split(whole, group)
	if len(groups) > 1 && strings.Contains(strings.Join(groups, ""), ".") {
		return 0, false
	}
	for i, g := range groups {
		if len(groups) > 1 && (i > 0 && len(g) != 3 || i == 0 && (len(g) == 0 || len(g) > 3 || g[0] == '0')) {
			return 0, false
		}
	}
	if s = strings.Join(groups, ""); hasPoint {
		s += "." + fraction
	}
	return feed.String(s).Float()
}

// GuessDecimal returns the decimal mark that the cells prove, or "" if they do not.
// A number that is stored as one proves nothing about the text around it.
func GuessDecimal(column []Cell) (proved Decimal) {
	for _, c := range column {
		if c.Kind != Text {
			continue
		}
		if _, _, err := parseAmount(Plain(c.Text), Comma); errors.Is(err, errOtherMark) {
			return Point
		}
		if _, _, err := parseAmount(Plain(c.Text), Point); errors.Is(err, errOtherMark) {
			proved = Comma
		}
	}
	return proved
}
