// Package cells reads the cells of a table as numbers, dates and packages, in
// the ways that people write them. Its functions are pure. Where a cell has two
// readings they return an error, and a [Notation] settles it.
package cells

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// A Kind is the type that a file gives a cell.
type Kind uint8

// The kinds. In a format with no types, such as CSV, a cell is Text or Null.
const (
	Null       Kind = iota
	Text            // as it was typed
	Number          // as strconv.ParseFloat reads it, whatever the file's decimal mark
	Time            // a day or a moment, in ISO 8601
	Bool            // "true" and "false", or "1" and "0"
	Error           // a spreadsheet's, such as "#N/A"
	Uncomputed      // a formula that was saved without its value
)

// A Cell is a value of a table: its type, and the value written as text.
type Cell struct {
	Kind Kind
	Text string
}

// Of returns a Text cell, or a Null one if the text is empty.
func Of(text string) Cell {
	if text == "" {
		return Cell{}
	}
	return Cell{Text, text}
}

// HasText reports whether the cell holds more than white space and padding.
func (c Cell) HasText() bool { return strings.Trim(c.Text, " \t\r\n\x00\x1a\u00a0\u3000") != "" }

// IsMissing reports whether the cell is empty, or says so, as "-" and "N/A" do.
func (c Cell) IsMissing() bool {
	switch strings.ToLower(Plain(c.Text)) {
	case "", "-", "—", "null", "none", "nan", "na", "n/a", `\n`:
		return true
	}
	return false
}

// A Notation is how one table writes its numbers and dates.
type Notation struct {
	Decimal  Decimal // if it is empty, a point
	Order    Order   // of dates that do not begin with a full year; if it is empty, any that fits
	From1904 bool    // a workbook's serial numbers count from 1904
}

// Plain trims text, replaces full-width forms and unusual spaces and dashes, and
// removes the marks that make a spreadsheet keep text as text: 'x and ="x".
func Plain(text string) string {
	text = strings.TrimSpace(strings.Map(func(c rune) rune {
		switch {
		case unicode.IsSpace(c):
			return ' '
		case unicode.Is(unicode.Cf, c) || c == 0:
			return -1
		case c == '−' || c == '–':
			return '-'
		}
		return c
	}, width.Fold.String(Compose(text))))
	if inner, ok := strings.CutPrefix(text, `="`); ok {
		return strings.TrimSuffix(inner, `"`)
	}
	return strings.TrimPrefix(text, "'")
}

// Compose joins Hangul that was saved letter by letter, as macOS may do. Other
// text is left alone, since normalizing it could alter what the feed served.
func Compose(s string) string {
	if strings.IndexByte(s, 0xE1) < 0 || !strings.ContainsFunc(s, func(c rune) bool { return c >= 0x1100 && c <= 0x11FF }) {
		return s
	}
	return norm.NFC.String(s)
}
