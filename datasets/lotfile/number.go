package lotfile

import (
	"errors"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"example.org/assay/datasets/feed"
)

// plain trims a typed cell, and takes off what only dresses it: full-width
// forms, odd spaces, and the ways of making a spreadsheet keep text as text.
func plain(cell string) string {
	cell = strings.TrimSpace(strings.Map(func(c rune) rune {
		switch {
		case unicode.IsSpace(c):
			return ' '
		case unicode.Is(unicode.Cf, c) || c == 0:
			return -1
		case c == '−' || c == '–':
			return '-'
		}
		return c
	}, width.Fold.String(compose(cell))))
	if inner, ok := strings.CutPrefix(cell, `="`); ok {
		return strings.TrimSuffix(inner, `"`)
	}
	return strings.TrimPrefix(cell, "'")
}

// isBlank reports whether a plain cell is one of the ways of writing "nothing".
func isBlank(cell string) bool {
	switch strings.ToLower(cell) {
	case "", "-", "—", "null", "none", "nan", "na", "n/a", `\n`:
		return true
	}
	return false
}

var (
	errNotNumber = errors.New("is not a number")
	errOtherMark = errors.New("is a number only with the other decimal mark; give --decimal point or --decimal comma")
)

// parseAmount reads a plain cell that begins with a number, such as "12,500원",
// and returns what follows the number.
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
		if _, ok := parseDigits(digits, mark.other()); ok {
			return 0, "", errOtherMark
		}
		return 0, "", errNotNumber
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

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// cutNumber splits s after its leading digits, marks and exponent.
func cutNumber(s string) (number, rest string) {
	end := 0
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case isDigit(c):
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

// guessDecimal returns the decimal mark that the cells prove, or "" if they do not.
func guessDecimal(cells []string) Decimal {
	proved := Decimal("")
	for _, cell := range cells {
		_, _, asPoint := parseAmount(plain(cell), Point)
		_, _, asComma := parseAmount(plain(cell), Comma)
		if errors.Is(asComma, errOtherMark) {
			return Point
		}
		if errors.Is(asPoint, errOtherMark) {
			proved = Comma
		}
	}
	return proved
}
