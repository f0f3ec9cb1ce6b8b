// Package reports shows results to people and to spreadsheets.
//
// A [Document] is a title, some sentences and some tables, under the header of
// the result that they came from. [Write] renders it as a terminal table, as
// CSV or as Markdown, and each of them states the sample and when the data was
// measured. A [Workbook] holds several for Excel, and
// [WriteJSON] writes the result itself. The package knows no kind of
// result.
//
// Text from the data stays text: it cannot move a terminal's cursor, become a
// spreadsheet's formula or add Markdown of its own.
package reports

import (
	"fmt"
	"io"

	"example.org/assay/stats/result"
)

// A Format is a way of writing a result.
type Format string

// The formats.
const (
	Terminal Format = "table"
	JSON     Format = "json"
	CSV      Format = "csv"
	Markdown Format = "markdown"
)

// ParseFormat returns the format named s.
func ParseFormat(s string) (Format, error) {
	switch f := Format(s); f {
	case Terminal, JSON, CSV, Markdown:
		return f, nil
	}
	return "", fmt.Errorf("there is no format %q; choose table, json, csv or markdown", s)
}

// A Document is a result laid out for reading.
type Document struct {
	Title    string
	Lead     []string        // sentences above the tables
	Tables   []Table         // CSV holds the first only, so that one is the main one
	Notes    []string        // sentences below the tables
	Flat     *Table          // if set, CSV holds this instead, for a result that is mostly sentences
	Basis    []string        // if set, the sample and the data in other words than those of [Basis]
	Sheets   []Table         // if set, a workbook holds these in place of Flat and Tables
	Language result.Language // of the words that are added to it
}

// A Table is rows of cells under column names.
type Table struct {
	Title   string
	Name    string // in a word or two, for its sheet in a workbook
	Columns []string
	Rows    [][]Cell

	more     int // see Generate
	generate func(i int) []Cell
}

// Generate puts n rows after Rows, which are only made as they are written. It
// keeps a long table out of memory. Several goroutines may call row at once.
func (t *Table) Generate(n int, row func(i int) []Cell) { t.more, t.generate = n, row }

// Len returns the number of rows.
func (t Table) Len() int { return len(t.Rows) + t.more }

// Row returns a row, counting from 0.
func (t Table) Row(i int) []Cell {
	if i < len(t.Rows) {
		return t.Rows[i]
	}
	return t.generate(i - len(t.Rows))
}

// Head returns the table of the first n rows, with all of them in Rows.
func (t Table) Head(n int) Table {
	head := Table{Title: t.Title, Name: t.Name, Columns: t.Columns}
	for i := range n {
		head.Add(t.Row(i)...)
	}
	return head
}

// Add appends a row.
func (t *Table) Add(cells ...Cell) { t.Rows = append(t.Rows, cells) }

// Write renders a document in any format but [JSON].
func Write(w io.Writer, f Format, h result.Header, d Document) error {
	switch f {
	case Terminal:
		return writeTerminal(w, h, d)
	case CSV:
		return writeCSV(w, h, d)
	case Markdown:
		return writeMarkdown(w, h, d)
	}
	return fmt.Errorf("a document cannot be written as %q", f)
}
