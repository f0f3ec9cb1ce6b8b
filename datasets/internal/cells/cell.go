// Package cells reads the cells of a table as numbers, dates and packages, in
// the ways that people write them. Its functions are pure. Where a cell has two
// readings they return an error, and a [Notation] settles it.
package cells

import (
	"errors"
	"regexp"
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
	Time            // a day, a moment or a time of day, in ISO 8601
	Stamp           // a moment that may be in UTC or on the wall, as the file does not say
	Bool            // "true" or "false"
	Error           // a spreadsheet's, such as "#N/A"
	Uncomputed      // a formula that was saved without its value; the text is the formula
)

// A Cell is a value of a table: its type, and the value written as text.
type Cell struct {
	Kind   Kind
	Text   string
	Format *Format // nil unless a workbook shows the number with words, or scaled
}

// A Format is what a spreadsheet's number format adds to a number.
type Format struct {
	Words  string // such as "천원" or "kg"
	Scaled bool   // the number shown is not the one stored, as when 12,500 is shown as 12.5
}

// Of returns a Text cell, or a Null one if the text is empty.
func Of(text string) Cell {
	if text == "" {
		return Cell{}
	}
	return Cell{Kind: Text, Text: text}
}

// HasText reports whether the cell holds more than white space and padding.
func (c Cell) HasText() bool {
	for _, r := range c.Text {
		if r > ' ' && r != '\u00a0' && r != '\u3000' || !strings.ContainsRune(" \t\r\n\x00\x1a\u00a0\u3000", r) {
			return true
		}
	}
	return false
}

// IsError reports whether the cell is a spreadsheet's error, or the text that
// one leaves in a CSV file.
func (c Cell) IsError() bool {
	switch c.Text {
	case "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!":
		return true
	}
	return c.Kind == Error
}

// Errors complete a sentence that begins with the cell.
var (
	ErrUncomputed   = errors.New("is a formula that was never computed; open the workbook in a spreadsheet, and save it again")
	ErrBool         = errors.New("is a true or false value")
	errBrokenNumber = errors.New("has digits on separate lines or in separate tags, so it may be one number or two")
	errTime         = errors.New("is a date or a time, not a number")
)

// brokenNumber matches digits on both sides of a line break, which [Plain] would
// turn into a space, and so into a mark of thousands.
var brokenNumber = regexp.MustCompile(`\p{Nd}[.,]?[ \p{Z}]*[\n\r\t\v\f][\s\p{Z}]*[.,]?\p{Nd}`)

// checkAmount returns an error if the cell's type or its lines rule out an amount.
func (c Cell) checkAmount() error {
	switch c.Kind {
	case Time, Stamp:
		return errTime
	case Bool:
		return ErrBool
	case Uncomputed:
		return ErrUncomputed
	case Error:
		return ErrNotNumber
	}
	if strings.ContainsAny(c.Text, "\n\r\t\v\f") && brokenNumber.MatchString(c.Text) {
		return errBrokenNumber
	}
	return nil
}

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
