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

// Limits of one import. With those of package tabular they keep it within 1 GB of memory.
const (
	maxParts       = 50_000    // pages, or days of a file
	maxLiveBytes   = 128 << 20 // of decoded rows, beyond which they are packed
	maxPackedBytes = 192 << 20 // of packed rows: about two months of full days

	rowBytes      = int(unsafe.Sizeof(feed.Row{}))
	valueOverhead = 96 // what a distinct value costs in memory besides its text
)

// A batch holds the rows of one import. Nothing may be stored until the last
// file has proved sound, and a month of decoded rows would fill a gigabyte, so
// rows beyond a few days' worth wait as Parquet, at a tenth of the size.
type batch struct {
	parts        []*part
	days         map[lots.Date]*daySize
	shared       map[string]*feed.Value
	newText      int // bytes of the values made since the last row was added
	live, packed int // bytes
}

func newBatch() *batch {
	return &batch{days: map[lots.Date]*daySize{}, shared: map[string]*feed.Value{}}
}

// A daySize is the rows of one day, and the bytes of their distinct values.
type daySize struct{ rows, text int }

// A part is the rows of one day from one section of a file.
type part struct {
	*section
	date      lots.Date
	feed      lots.Feed // empty unless the rows show it
	synthetic bool      // a row of it says so

	day    *daySize
	len    int
	packed [][]byte
	live   []feed.Row
}

// share returns a value with this text, the same one for many rows.
func (b *batch) share(text string) *feed.Value {
	if b.shared[text] == nil {
		b.shared[text] = feed.String(text)
		b.newText += 2*len(text) + valueOverhead
	}
	return b.shared[text]
}

func (b *batch) addPart(p *part) error {
	if len(b.parts) == maxParts {
		return fmt.Errorf("there are more pages and days than the limit of %d in one import", maxParts)
	}
	if b.days[p.date] == nil {
		b.days[p.date] = &daySize{}
	}
	p.day, b.parts = b.days[p.date], append(b.parts, p)
	return nil
}

// addRow appends a row to a part, and counts the new values toward its day.
func (b *batch) addRow(p *part, row *feed.Row) error {
	p.day.rows++
	p.day.text += b.newText
	b.live, b.newText = b.live+rowBytes+b.newText, 0
	switch {
	case p.day.rows > feed.MaxRows:
		return fmt.Errorf("%s has more rows than the limit of %d", p.date, feed.MaxRows)
	case p.day.text > feed.MaxTextBytes:
		return fmt.Errorf("%s has more distinct text than the limit of %d MB", p.date, feed.MaxTextBytes>>20)
	case len(p.live) == cap(p.live):
		p.live = slices.Grow(p.live, len(p.live)) // append would grow by quarters, and copy five times as much
	}
	p.live, p.len = append(p.live, *row), p.len+1
	if b.live > maxLiveBytes {
		return b.pack()
	}
	return nil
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
	b.live = 0
	clear(b.shared)
	return nil
}

// rowsOf returns the rows of some parts, in order.
func rowsOf(parts []*part) ([]feed.Row, error) {
	var runs [][]feed.Row
	for _, p := range parts {
		for _, data := range p.packed {
			f, err := rowfile.Open(bytes.NewReader(data), int64(len(data)))
			if err != nil {
				return nil, err
			}
			rows, err := f.Rows()
			if err != nil {
				return nil, err
			}
			runs = append(runs, rows)
		}
		runs = append(runs, p.live)
	}
	if len(runs) == 1 {
		return runs[0], nil
	}
	return slices.Concat(runs...), nil
}
