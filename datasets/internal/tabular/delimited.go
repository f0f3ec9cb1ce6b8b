package tabular

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.org/assay/datasets/internal/cells"
)

// readDelimited reads CSV and its kin. Of the usual delimiters it takes the one
// that yields the best header.
func readDelimited(src *source, visit func(*Table) error) error {
	head := src.head
	if !bytes.Contains(bytes.TrimSpace(head), []byte("\n")) || bytes.Count(head, []byte("\r")) > 2*bytes.Count(head, []byte("\n")) {
		src.in.source, head = returnsAsNewlines{src.in.source}, bytes.ReplaceAll(head, []byte("\r"), []byte("\n"))
	}
	delimiter, best := ',', 0
	for _, candidate := range ",\t;|" {
		trial := delimitedTable(&limitReader{ctx: src.in.ctx, source: bytes.NewReader(head)}, candidate, maxRowBytes)
		if score, _ := trial.findHeader(src.HeaderScore); score > best { // the real reading reports any error
			delimiter, best = candidate, score
		}
	}
	if best == 0 && bytes.Contains(head, []byte(`":`)) && bytes.Contains(head, []byte("{")) {
		return errors.New("it looks like JSON with other text before it, such as a comment; take that out")
	}
	t := delimitedTable(src.in, delimiter, max(best-1, 3))
	if _, err := t.findHeader(src.HeaderScore); err != nil {
		return err
	}
	t.parseAhead = true
	return visit(t)
}

// delimitedTable reads rows with one delimiter. A cell with a line break and at
// least rowDelimiters delimiters is taken for a quote that was left open.
func delimitedTable(source *limitReader, delimiter rune, rowDelimiters int) *Table {
	in := csv.NewReader(source)
	in.Comma, in.FieldsPerRecord, in.LazyQuotes, in.TrimLeadingSpace, in.ReuseRecord = delimiter, -1, true, delimiter != '\t', true
	name := map[rune]string{',': "CSV", '\t': "TSV", ';': "CSV with semicolons", '|': "CSV with bars"}[delimiter]
	var row Row
	return &Table{Format: name, ctx: source.ctx, next: func() (Row, error) {
		source.allowRow()
		texts, err := in.Read()
		if errors.Is(err, io.EOF) {
			return Row{}, errEnd
		} else if err != nil {
			return Row{}, fmt.Errorf("row %d: %w", row.Number+1, cutShort(err))
		}
		row.Number, _ = in.FieldPos(0)
		last := len(texts) - 1
		lastLine, _ := in.FieldPos(last)
		spansLines := lastLine > row.Number || strings.Contains(texts[last], "\n")
		row.Cells = slices.Grow(row.Cells[:0], len(texts))[:len(texts)]
		for i, text := range texts {
			if spansLines && strings.Contains(text, "\n") && strings.Count(text, string(delimiter)) >= rowDelimiters {
				return Row{}, fmt.Errorf("row %d: a quote is left open, so that one cell takes in the rows after it: %.40q", row.Number, text)
			}
			row.Cells[i] = cells.Of(text)
		}
		return row, nil
	}}
}

// returnsAsNewlines reads the line ends of old Macs, which Excel there still writes.
type returnsAsNewlines struct{ io.Reader }

func (r returnsAsNewlines) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	for i, b := range p[:n] {
		if b == '\r' {
			p[i] = '\n'
		}
	}
	return n, err
}
