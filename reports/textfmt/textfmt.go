// Package textfmt writes numbers for people, and keeps text from the data plain
// text: in a terminal, in Markdown and in a spreadsheet. These are the rules that
// all of assay's own output follows.
package textfmt

import "example.org/assay/internal/textfmt"

// Number writes x with its digits grouped, as 4,183.5: to so many decimals, or
// to as many as it needs if decimals is negative.
func Number[T int | float64](x T, decimals int) string { return textfmt.Number(x, decimals) }

// Line replaces with spaces the characters that would break a line, drive a
// terminal or change the direction of text.
func Line(s string) string { return textfmt.Line(s) }

// JSON escapes the same characters in JSON. The value stays the same.
func JSON(data []byte) []byte { return textfmt.JSON(data) }

// Markdown escapes s for CommonMark, so that it stays on one line and in one cell of a table.
func Markdown(s string) string { return textfmt.Markdown(s) }

// Spreadsheet keeps s on one line, and puts an apostrophe before it if a
// spreadsheet would run it as a formula.
func Spreadsheet(s string) string { return textfmt.Spreadsheet(s) }
