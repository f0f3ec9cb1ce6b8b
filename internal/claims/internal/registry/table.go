package registry

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.org/assay/internal/claims/internal/expr"
	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/textfmt"
)

// A Table is made from a list in a claim's JSON, and stands in documents between two markers.
type Table struct {
	At string `yaml:"at" json:"at"`
	// A column is PATH or HEADING=PATH, and may end in a style, such as " as ▲0.0%".
	Columns []string `yaml:"columns" json:"columns"`
	Lines   []string `yaml:"lines,omitempty" json:"lines"` // as published, in Markdown
	// Sample is the smallest that a row states, if any does.
	Sample Sample `yaml:"sample,omitempty,flow" json:"sample,omitzero"`
}

// NoValue stands in a cell that has no value.
const NoValue = "–"

// MakeTable returns the table anew, with a row for each item at its path.
func MakeTable(t *Table, rows Rows, whole Sample) (*Table, error) {
	lines, err := linesOf(rows.Doc, t.At, t.Columns)
	return &Table{t.At, t.Columns, lines, rows.Thinnest(t.At, whole)}, err
}

func linesOf(doc any, at string, columns []string) ([]string, error) {
	items, err := expr.List(at, doc)
	if err != nil {
		return nil, err
	}
	lines := slices.Repeat([]string{"|"}, len(items)+2)
	for _, column := range columns {
		cells, err := cellsOf(items, at, column)
		if err != nil {
			return nil, fmt.Errorf("the column %q: %w", column, err)
		}
		for i, cell := range cells {
			lines[i] += " " + cell + " |"
		}
	}
	return lines, nil
}

// cellsOf returns a column's heading, its rule, and a cell for each item.
func cellsOf(items []any, at, column string) ([]string, error) {
	heading, path, named := strings.Cut(column, "=")
	if !named {
		path = column
	}
	path, example, styled := strings.Cut(path, " as ")
	if !named {
		heading = path
	}
	style, ok := figure.Parse(example)
	if styled && (!ok || style.HasOf) {
		return nil, fmt.Errorf("%q is no style; write a figure such as 1,000, 0.0만 or ▲0.0%%", example)
	}
	if style.ShowsDirection() && expr.TypeOf(path, nil).Kind == figure.Size {
		return nil, fmt.Errorf("abs drops the direction that %s would show; leave out one of them", example)
	}
	cells, known := []string{textfmt.Markdown(heading), "---"}, false
	for _, item := range items {
		v, err := expr.Optional(path, item)
		if err != nil {
			return nil, err
		}
		if text, ok := v.(string); ok && styled && !expr.IsText(path) {
			if x, ok := expr.ParseNumber(text); ok {
				v = x
			}
		}
		cell := NoValue
		switch v := v.(type) {
		case string:
			cell = textfmt.Markdown(v)
		case float64:
			q := figure.Quantity{Number: v}
			if cells[1], cell = "--:", expr.Default(q, path, item, at).String(); styled {
				cell = style.Like(q).String()
			}
		}
		cells, known = append(cells, cell), known || v != nil
	}
	if !known {
		_, err := expr.Eval(path, items[0])
		return nil, err
	}
	return cells, nil
}

var padding = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(` ?([|&]) ?`) })

// Same reports whether two lines differ only as a formatter may make them: in padding.
func Same(a, b string) bool {
	plain := func(line string) string {
		if strings.Contains(line, "-") && strings.Trim(line, "|-: \r") == "" {
			return fmt.Sprint("a rule of ", strings.Count(line, "|"))
		}
		return padding().ReplaceAllString(strings.Join(strings.Fields(line), " "), "$1")
	}
	return plain(a) == plain(b)
}

// A Difference is a line of a table, counted from 0, that is not as it was.
type Difference struct {
	Line     int
	Old, New string
}

// CompareTables returns the lines in which two tables differ.
func CompareTables(old, next []string) (differences []Difference) {
	line := func(lines []string, i int) string {
		if i >= len(lines) {
			return "no row"
		}
		return strings.TrimSpace(lines[i])
	}
	for i := range max(len(old), len(next)) {
		if a, b := line(old, i), line(next, i); !Same(a, b) {
			differences = append(differences, Difference{i, a, b})
		}
	}
	return differences
}
