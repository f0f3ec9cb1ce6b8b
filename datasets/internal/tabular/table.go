package tabular

import (
	"context"
	"errors"
	"slices"
	"strings"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/internal/feed"
)

// The names of the binary formats.
const (
	Workbook = "xlsx"
	Parquet  = "Parquet"
	Arrow    = "Arrow IPC"
)

// A Table is a stream of rows, and what its file says about them.
type Table struct {
	Format   string   // for people, such as "CSV with semicolons"
	Encoding string   // empty unless the file is text
	Sheet    string   // empty unless the file is a workbook of several
	Header   []string // nil if none was found
	Titles   []string // the rows above the header, each as one line

	// Metadata is a columnar file's keys and values, or the JSON of the members
	// that an object has besides its rows.
	Metadata map[string]string
	// Remarks are from outside the rows of JSON, and under a [Program] from anywhere
	// in the file. They are all there once the last row has been read.
	Remarks map[Remark]bool
	Page    *Page // nil unless the table is a reply of the feed
	// Replies are those in a file that a [Program] reads. They too are all there after the last row.
	Replies []Reply

	Objects  bool // rows have an Object in place of Cells; see [Table.Flatten]
	Ragged   bool // rows may be shorter or longer than the header
	Typed    bool // a program wrote the file, so a decimal mark is a point in text too
	From1904 bool // serial numbers of dates count from 1904
	Added    int  // how many of the first columns came from [Table.AddColumn]
	Length   int  // the rows of a reply or a JSON object; otherwise 0

	ctx    context.Context
	source *source             // nil while the header is sought
	next   func() (Row, error) // the format's reader; it may reuse a row's memory, and ends with errEnd
	ahead  []Row               // those that were peeked at
	ended  bool

	parseAhead bool // parsing is much of the work, and changes nothing of the table
}

// errEnd follows a table's last row. It is not io.EOF, which the error of a damaged file may wrap.
var errEnd = errors.New("no more rows")

// A Row is one row of a table.
type Row struct {
	Number int // as a spreadsheet shows it, or counted from 1
	Cells  []cells.Cell
	Object *feed.Row // a row of JSON or XML, exactly as it was written
	Bytes  int       // the memory taken by those of its values that no earlier row has
}

// Each calls f for each remaining row that is not blank. A row's Cells and
// Object are valid only during the call.
func (t *Table) Each(f func(Row) error) error {
	if t.parseAhead {
		return t.eachInBlocks(f)
	}
	return t.each(f)
}

func (t *Table) each(f func(Row) error) error {
	for {
		row, err := t.take()
		if errors.Is(err, errEnd) {
			return nil
		} else if err != nil {
			return err
		}
		if err := f(row); err != nil {
			return err
		}
	}
}

// Peek returns the next n rows without taking them. It returns fewer at the end
// of the table, or if they are very large.
func (t *Table) Peek(n int) ([]Row, error) {
	for size := 0; len(t.ahead) < n && size < maxPeekBytes; {
		row, err := t.read()
		if errors.Is(err, errEnd) {
			break
		} else if err != nil {
			return nil, err
		}
		if row.Cells = slices.Clone(row.Cells); row.Object != nil {
			row.Object = new(*row.Object)
		}
		for _, c := range row.Cells {
			size += len(c.Text) + 16
		}
		t.ahead = append(t.ahead, row)
	}
	return t.ahead[:min(n, len(t.ahead))], nil
}

func (t *Table) take() (Row, error) {
	if len(t.ahead) == 0 {
		return t.read()
	}
	row := t.ahead[0]
	t.ahead = t.ahead[1:]
	return row, nil
}

// read returns the format's next row that is not blank, or errEnd.
func (t *Table) read() (Row, error) {
	for !t.ended {
		switch row, err := t.next(); {
		case errors.Is(err, errEnd):
			t.ended = true
		case err != nil:
			return Row{}, err
		case t.ctx.Err() != nil:
			return Row{}, t.ctx.Err()
		case row.Number > maxRows && int64(row.Number) > maxRows+t.source.storedBytes():
			return Row{}, errManyRows
		case row.Object != nil || slices.ContainsFunc(row.Cells, cells.Cell.HasText):
			return row, nil
		}
	}
	return Row{}, errEnd
}

// findHeader takes as the header the first row that names the most columns, at
// least two, and drops the title rows above it. It returns the header's score.
func (t *Table) findHeader(score func([]string) int) (best int, err error) {
	rows, err := t.Peek(maxTitleRows)
	titles := 0
	for i, row := range rows {
		var names []string
		for column, c := range row.Cells {
			if column < MaxColumns || c.HasText() { // blank cells do not make a table too wide
				names = append(names, c.Text)
			}
		}
		if s := score(names[:min(len(names), MaxColumns)]); s > max(best, 1) {
			best, titles, t.Header, t.ahead = s, i, names, rows[i+1:]
		}
	}
	for _, row := range rows[:titles] {
		t.Titles = append(t.Titles, Line(row.Cells))
	}
	return best, err
}

// Line returns the texts of a row's cells, with a tab between them.
func Line(row []cells.Cell) string {
	var texts []string
	for _, c := range row {
		if c.HasText() {
			texts = append(texts, c.Text)
		}
	}
	return strings.Join(texts, "\t")
}

// AddColumn gives every row one more cell, the same in each, ahead of the others.
func (t *Table) AddColumn(name, text string) {
	value := feed.String(text)
	add := func(row Row) Row {
		if row.Object != nil {
			row.Object.SetValue(feed.Field(name), value)
		} else if slices.ContainsFunc(row.Cells, cells.Cell.HasText) {
			row.Cells = slices.Concat([]cells.Cell{cells.Of(text)}, row.Cells)
		}
		return row
	}
	for i, row := range t.ahead {
		t.ahead[i] = add(row)
	}
	next := t.next
	t.next = func() (Row, error) {
		row, err := next()
		return add(row), err
	}
	if t.Added++; t.Header != nil {
		t.Header = slices.Concat([]string{name}, t.Header)
	}
}
