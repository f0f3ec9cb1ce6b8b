// Package archive reads the rows that a collector has saved, and compares them
// with the rows that it was served.
package archive

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/audit/internal/driver"
	"example.org/assay/audit/internal/reply"
	"example.org/assay/internal/feed"
)

// A Layout says where a collector saves its rows, and how.
type Layout struct {
	Files   string   `yaml:"files"`   // a glob
	Command []string `yaml:"command"` // or a command that prints the rows
	// Rows yields the rows of a document, singly or in arrays. Without it the
	// document is the rows.
	Rows *reply.Program `yaml:"rows"`
	// Fields gives the saved name of each field to compare. Without it they are
	// the fields that are saved under the feed's own names.
	Fields map[feed.Field]string `yaml:"fields"`
	// Incomplete finds a document's admission that it lacks rows.
	Incomplete *reply.Selector `yaml:"incomplete"`
}

var (
	priceFields = []feed.Field{feed.Price, feed.TotalPrice, feed.MeanPrice, feed.LowPrice, feed.HighPrice}
	allFields   = slices.Compact(slices.Sorted(slices.Values(slices.Concat(feed.Fields(), priceFields))))
)

func hasPrice(fields map[feed.Field]string) bool {
	return slices.ContainsFunc(priceFields, func(f feed.Field) bool { return fields[f] != "" })
}

// Check validates the layout.
func (l *Layout) Check() error {
	if (l.Files == "") == (len(l.Command) == 0) {
		return errors.New("give either files or command")
	}
	if _, err := filepath.Match(filepath.ToSlash(l.Files), ""); err != nil {
		return fmt.Errorf("files: %w", err)
	}
	for _, f := range slices.Sorted(maps.Keys(l.Fields)) {
		if !slices.Contains(allFields, f) {
			return fmt.Errorf("the feed has no field %q; write the feed's name first, as scsbd_prc: price", f)
		}
	}
	if len(l.Fields) > 0 && !hasPrice(l.Fields) {
		return errors.New("fields must have a price: scsbd_prc, totprc or avgprc")
	}
	return nil
}

// Contents are what an archive holds at one moment.
type Contents struct {
	rows       []map[string]any // their shape is the collector's
	Empty      []string         // the documents that hold no rows
	Incomplete int              // how many documents admit that they lack rows
	Leak       string           // a part of some document that has a dummy key in it
	Err        error            // why a document could not be read
}

// Holding returns the contents that are some rows.
func Holding(rows []map[string]any) Contents { return Contents{rows: rows} }

// KeyMark is in every dummy key, and survives any encoding of it.
const KeyMark = "AuditDummy"

// Add reads one document: JSON, JSON lines or CSV.
func (l *Layout) Add(c *Contents, name string, data []byte, vars driver.Vars) {
	vars = maps.Clone(vars)
	vars["file"] = name
	before := len(c.rows)
	if err := l.add(c, data, vars); err != nil && c.Err == nil {
		c.Err = fmt.Errorf("%s: %w", name, err)
	}
	if len(c.rows) == before {
		c.Empty = append(c.Empty, name)
	}
}

func (l *Layout) add(c *Contents, data []byte, vars driver.Vars) error {
	if at := bytes.Index(data, []byte(KeyMark)); at >= 0 {
		c.Leak = string(data[max(0, at-200):min(len(data), at+200)])
	}
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\uFEFF")))
	if l.Incomplete.Matches(string(data), vars) {
		c.Incomplete++
	}
	parse := ParseCSV
	if bytes.HasPrefix(data, []byte("[")) || bytes.HasPrefix(data, []byte("{")) {
		parse = parseJSON
	}
	values, err := parse(data)
	for _, value := range values {
		if l.Rows == nil {
			err = errors.Join(err, c.addRows(value))
			continue
		}
		for rows := range l.Rows.Results(value, vars) {
			if err := c.addRows(rows); err != nil {
				return err
			}
		}
	}
	return err
}

func (c *Contents) addRows(value any) error {
	switch value := value.(type) {
	case nil:
	case error:
		return fmt.Errorf("rows: %.100w", value)
	case map[string]any:
		c.rows = append(c.rows, value)
	case []any:
		for _, row := range value {
			if err := c.addRows(row); err != nil {
				return err
			}
		}
	default:
		return errors.New("a row is not an object")
	}
	return nil
}

func parseJSON(data []byte) (values []any, err error) {
	for in := jsontext.NewDecoder(bytes.NewReader(data)); ; {
		var value any
		if err := json.UnmarshalDecode(in, &value); errors.Is(err, io.EOF) {
			return values, nil
		} else if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
}

// ParseCSV returns one value: an array with an object for each line under the header.
func ParseCSV(data []byte) ([]any, error) {
	lines, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil || len(lines) == 0 {
		return nil, err
	}
	rows := []any{}
	for _, cells := range lines[1:] {
		row := map[string]any{}
		for i, name := range lines[0] {
			row[name] = cells[i]
		}
		rows = append(rows, row)
	}
	return []any{rows}, nil
}
