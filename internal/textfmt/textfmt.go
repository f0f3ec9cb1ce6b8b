// Package textfmt writes numbers for people, and keeps text from the data plain
// text: in a terminal, in Markdown and in a spreadsheet. It imports no other
// package of assay, so that all of them can share these rules.
package textfmt

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Number writes x with its digits grouped, as 4,183.5: to so many decimals, or
// to as many as it needs if decimals is negative.
func Number[T int | float64](x T, decimals int) string {
	digits, negative := strings.CutPrefix(strconv.FormatFloat(float64(x), 'f', decimals, 64), "-")
	whole, _, _ := strings.Cut(digits, ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	if negative && strings.Trim(digits, "0.") != "" {
		return "-" + digits
	}
	return digits
}

// Line replaces with spaces the characters that would break a line, drive a
// terminal or change the direction of text.
func Line(s string) string { return blank(s, unicode.Cc, unicode.Bidi_Control) }

// JSON escapes the characters that JSON allows in a string, and that would drive
// a terminal or change the direction of text. The value stays the same.
func JSON(data []byte) []byte {
	leads := []byte{0x7f, 0xc2, 0xd8, 0xe2} // each of them begins with one of these
	if !slices.ContainsFunc(leads, func(b byte) bool { return bytes.IndexByte(data, b) >= 0 }) {
		return data
	}
	var out []byte
	done := 0
	for i, b := range data {
		if !slices.Contains(leads, b) {
			continue
		}
		if r, size := utf8.DecodeRune(data[i:]); unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			out, done = fmt.Appendf(append(out, data[done:i]...), `\u%04x`, r), i+size
		}
	}
	if out == nil {
		return data
	}
	return append(out, data[done:]...)
}

// Markdown escapes s for CommonMark, so that it stays on one line and in one
// cell of a table. An underscore within a word needs no escape.
func Markdown(s string) string {
	var b strings.Builder
	text := []rune(Line(strings.Join(strings.Fields(s), " ")))
	for i, r := range text {
		inWord := i > 0 && i < len(text)-1 && unicode.IsLetter(text[i-1]) && unicode.IsLetter(text[i+1])
		if strings.ContainsRune("\\|*`[]~#<>&", r) || r == '_' && !inWord {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}

// Spreadsheet keeps s on one line, and puts an apostrophe before it if a
// spreadsheet would run it as a formula.
func Spreadsheet(s string) string {
	if strings.ContainsFunc(s, unicode.IsControl) {
		s = blank(s, unicode.Cc)
	}
	if first, _ := utf8.DecodeRuneInString(strings.TrimSpace(s)); strings.ContainsRune("=+-@＝＋－＠", first) {
		return "'" + s
	}
	return s
}

func blank(s string, kinds ...*unicode.RangeTable) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, kinds...) {
			return ' '
		}
		return r
	}, s)
}
