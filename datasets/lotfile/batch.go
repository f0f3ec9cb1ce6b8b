package lotfile

import (
	"fmt"
	"slices"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
)

// Limits of one import. With those of package tabular they keep it to about 1 GB of memory.
const (
	maxParts       = 50_000    // pages, or days of a file
	maxLiveRows    = 180_000   // a full day, which then is never packed
	maxLiveText    = 64 << 20  // of the values that live rows have brought
	maxPackedBytes = 384 << 20 // of packed rows: about three months of full days

	valueOverhead = 96 // what a distinct value costs in memory besides its text
)

// A batch holds the rows of one import. Nothing may be stored until the last
// file has proved sound, and a month of rows would fill a gigabyte, so those
// beyond a day's worth wait packed, at a tenth of the size.
type batch struct {
	parts  []*part
	days   map[lots.Date]*daySize
	shared map[string]*feed.Value
	live   []feed.Row // of all parts, in the order read
	spare  []feed.Row // room for a day, once no row is live

	newText          int // bytes of the values made since the last row was added
	liveText, packed int // bytes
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
	packed []*packedRows
	live   []int32    // the places of its rows among the batch's, after those packed
	rows   []feed.Row // in place of live, once the batch is closed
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

// expect makes room for about so many rows, which spares copying them as they come.
func (b *batch) expect(rows int) {
	b.live = slices.Grow(b.live, max(0, min(rows*17/16, maxLiveRows)-len(b.live)))
}

// addRow appends a row to a part, and counts the new values toward its day.
func (b *batch) addRow(p *part, row *feed.Row) error {
	p.day.rows++
	p.day.text += b.newText
	b.liveText, b.newText = b.liveText+b.newText, 0
	switch {
	case p.day.rows > feed.MaxRows:
		return fmt.Errorf("%s has more rows than the limit of %d", p.date, feed.MaxRows)
	case p.day.text > feed.MaxTextBytes:
		return fmt.Errorf("%s has more distinct text than the limit of %d MB", p.date, feed.MaxTextBytes>>20)
	case len(b.live) == cap(b.live):
		b.expect(4 * len(b.live)) // append would grow by quarters, and copy five times as much
	}
	p.live, p.len = append(p.live, int32(len(b.live))), p.len+1
	if b.live = append(b.live, *row); len(b.live) >= maxLiveRows || b.liveText > maxLiveText {
		return b.pack()
	}
	return nil
}

func (b *batch) pack() error {
	for _, p := range b.parts {
		if len(p.live) == 0 {
			continue
		}
		packed := packRows(b.live, p.live)
		p.packed, p.live = append(p.packed, packed), nil
		if b.packed += packed.size(); b.packed > maxPackedBytes {
			return fmt.Errorf("the rows pass the limit of %d MB, packed, in one import; import fewer days at a time", maxPackedBytes>>20)
		}
	}
	clear(b.live)
	clear(b.shared)
	b.live, b.liveText = b.live[:0], 0
	return nil
}

// close hands each part its rows, after which no more may be added.
func (b *batch) close() error {
	if b.packed > 0 {
		err := b.pack()
		b.spare = b.live
		return err
	}
	for _, p := range b.parts {
		if n := len(p.live); n > 0 && int(p.live[n-1]-p.live[0]) == n-1 { // they lie together
			p.rows = slices.Clip(b.live[p.live[0]:][:n])
			continue
		}
		for _, i := range p.live {
			p.rows = append(p.rows, b.live[i])
		}
	}
	return nil
}

// rowsOf returns the rows of some parts of a closed batch, in order. It may overwrite spare.
func rowsOf(parts []*part, spare []feed.Row) []feed.Row {
	if len(parts) == 1 && parts[0].packed == nil {
		return parts[0].rows
	}
	total := 0
	for _, p := range parts {
		total += p.len
	}
	rows := slices.Grow(spare[:0], total)
	for _, p := range parts {
		for _, packed := range p.packed {
			rows = packed.appendTo(rows)
		}
		rows = append(rows, p.rows...)
	}
	return rows
}
