package lotfile

import (
	"bytes"
	"fmt"
	"slices"
	"unsafe"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
)

// A batch holds the rows of one import. Nothing may be stored until the last
// file has proved sound, and a month of decoded rows would fill a gigabyte, so
// rows beyond a few days' worth wait as Parquet, at a tenth of the size.
type batch struct {
	Options
	parts    []*part
	days     map[lots.Date]*load
	warnings []Warning

	mapped map[string]bool // the entries of Map that named a column

	values       values
	epoch        int // how often the rows were packed, and the values dropped
	live, packed int // bytes
}

const rowBytes = int(unsafe.Sizeof(feed.Row{}))

// A load is what one day will weigh in memory.
type load struct{ rows, text int }

// A part is the rows of one day from one file, or from one reply in a file.
type part struct {
	file, source string
	feed         lots.Feed // empty unless the rows or the file show it
	date         lots.Date
	page         *page      // what the reply's envelope says, if there is one
	stated       *statement // what an export or extract says of itself
	fromSheet    bool
	synthetic    bool // a row of it says so

	load   *load
	len    int
	packed [][]byte
	live   []feed.Row
}

func (b *batch) warn(code, format string, args ...any) {
	if w := (Warning{code, fmt.Sprintf(format, args...)}); !slices.Contains(b.warnings, w) {
		b.warnings = append(b.warnings, w)
	}
}

func (b *batch) addPart(p *part) error {
	if len(b.parts) == maxParts {
		return fmt.Errorf("there are more pages and days than the limit of %d in one import", maxParts)
	}
	if b.days[p.date] == nil {
		b.days[p.date] = &load{}
	}
	p.load = b.days[p.date]
	b.parts = append(b.parts, p)
	return nil
}

// addRow appends a row to a part, and charges its day for the values that were
// made since the last row.
func (b *batch) addRow(p *part, row *feed.Row) error {
	text := b.values.charge()
	p.load.rows++
	p.load.text += text
	switch {
	case p.load.rows > feed.MaxRows:
		return fmt.Errorf("%s has more rows than the limit of %d", p.date, feed.MaxRows)
	case p.load.text > feed.MaxTextBytes:
		return fmt.Errorf("%s has more distinct text than the limit of %d MB", p.date, feed.MaxTextBytes>>20)
	}
	if len(p.live) == cap(p.live) {
		p.live = slices.Grow(p.live, len(p.live)) // append would grow by quarters, and copy five times as much
	}
	p.live = append(p.live, *row)
	p.len++
	if b.live += rowBytes + text; b.live > maxLiveBytes {
		return b.pack()
	}
	return nil
}

// reserve makes room for about n rows, which spares copying them as they come.
func (p *part) reserve(n int) {
	p.live = slices.Grow(p.live, min(n+n/16, maxLiveBytes/rowBytes))
}

func (b *batch) pack() error {
	for _, p := range b.parts {
		if len(p.live) == 0 {
			continue
		}
		var buf bytes.Buffer
		if err := rowfile.Write(&buf, nil, rowfile.Day{Date: p.date, Rows: p.live}); err != nil {
			return err
		}
		p.packed, p.live = append(p.packed, bytes.Clone(buf.Bytes())), nil
		if b.packed += buf.Len(); b.packed > maxPackedBytes {
			return fmt.Errorf("the rows pass the limit of %d MB, compressed, in one import; import fewer days at a time", maxPackedBytes>>20)
		}
	}
	b.live, b.values, b.epoch = 0, values{}, b.epoch+1
	return nil
}

func (p *part) appendRows(rows []feed.Row) ([]feed.Row, error) {
	for _, data := range p.packed {
		f, err := rowfile.Open(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return nil, err
		}
		unpacked, err := f.Rows()
		if err != nil {
			return nil, err
		}
		rows = append(rows, unpacked...)
	}
	return append(rows, p.live...), nil
}

// valueOverhead is what a distinct value costs in memory besides its text.
const valueOverhead = 96

// values makes the values of rows, shares the repeated ones, and keeps count of
// the memory that they take.
type values struct {
	feed.Decoder
	composed      map[*feed.Value]*feed.Value
	size, charged int
}

// charge returns the bytes taken since it was last called.
func (v *values) charge() int {
	before := v.charged
	v.charged = v.size + v.Size()
	return v.charged - before
}
