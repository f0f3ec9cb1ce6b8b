package lotfile

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
)

// readDelimited reads CSV and its kin. Of the usual delimiters it takes the one
// that yields the best header.
func (r *reader) readDelimited(head []byte) error {
	head = bytes.Clone(head)
	var source io.Reader = r.meter
	if !bytes.Contains(bytes.TrimSpace(head), []byte("\n")) || bytes.Count(head, []byte("\r")) > 2*bytes.Count(head, []byte("\n")) {
		source, head = returnsAsNewlines{source}, bytes.ReplaceAll(head, []byte("\r"), []byte("\n"))
	}
	delimiter, best := ',', 0
	for _, candidate := range ",\t;|" {
		var records []record
		for in := newCSV(bytes.NewReader(head), candidate); len(records) < maxTitleRows; {
			cells, err := in.Read()
			if err != nil {
				break
			}
			records = append(records, record{cells: cells})
		}
		if _, score := r.findHeader(records); score > best {
			delimiter, best = candidate, score
		}
	}
	if best < 2 && bytes.Contains(head, []byte(`":`)) && bytes.Contains(head, []byte("{")) {
		return errors.New("it looks like JSON with other text before it, such as a comment; take that out")
	}
	if best < 2 && looksGarbled(head) {
		return fmt.Errorf("%w. The likely cause is its encoding: if --encoding does not help, %w", errNoHeader, errGarbled)
	}
	r.Format = map[rune]string{',': "CSV", '\t': "TSV", ';': "CSV with semicolons", '|': "CSV with bars"}[delimiter]
	r.begin(section{fromSheet: true})
	t := &table{reader: r}
	in := newCSV(source, delimiter)
	in.ReuseRecord = true
	for line := 0; ; {
		r.meter.nextRow()
		cells, err := in.Read()
		if errors.Is(err, io.EOF) {
			return t.flush()
		} else if err != nil {
			return fmt.Errorf("row %d: %w", line+1, cutShort(err))
		}
		line, _ = in.FieldPos(0)
		for _, cell := range cells {
			if strings.Contains(cell, "\n") && strings.Count(cell, string(delimiter)) >= max(best-1, 3) {
				return fmt.Errorf("row %d: a quote is left open, so that one cell takes in the rows after it: %.40q", line, cell)
			}
		}
		if err := t.push(line, cells); err != nil {
			return err
		}
	}
}

func newCSV(source io.Reader, delimiter rune) *csv.Reader {
	in := csv.NewReader(source)
	in.Comma, in.FieldsPerRecord, in.LazyQuotes, in.TrimLeadingSpace = delimiter, -1, true, delimiter != '\t'
	return in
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
