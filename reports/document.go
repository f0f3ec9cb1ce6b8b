// Package reports shows results to people and to spreadsheets.
//
// A [Document] is a title, some sentences and some tables, under the header of
// the result that they came from. [Write] renders it as a terminal table, as
// CSV or as Markdown, and each of them states the sample and when the data was
// measured. [WriteJSON] writes the result itself. The package knows no kind of
// result.
//
// Text from the data stays text: it cannot move a terminal's cursor, become a
// spreadsheet's formula or add Markdown of its own.
package reports

import (
	"bufio"
	"cmp"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/internal/textfmt"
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
	Title  string
	Lead   []string // sentences above the tables
	Tables []Table  // CSV holds the first only, so that one is the main one
	Notes  []string // sentences below the tables
	Flat   *Table   // if set, CSV holds this instead, for a result that is mostly sentences
	Basis  []string // if set, the sample and the data in other words than those of [Basis]
}

// A Table is rows of cells under column names.
type Table struct {
	Title   string
	Columns []string
	Rows    [][]Cell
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

// WriteJSON writes v as indented JSON. The same value gives the same bytes.
func WriteJSON(w io.Writer, v any) error {
	out := bufio.NewWriterSize(w, 64<<10)
	err := json.MarshalWrite(harmlessJSON{out}, v, json.Deterministic(true), jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	return cmp.Or(err, out.WriteByte('\n'), out.Flush())
}

// harmlessJSON escapes what would drive a terminal. The encoder writes whole tokens.
type harmlessJSON struct{ io.Writer }

func (w harmlessJSON) Write(data []byte) (int, error) {
	_, err := w.Writer.Write(textfmt.JSON(data))
	return len(data), err
}
