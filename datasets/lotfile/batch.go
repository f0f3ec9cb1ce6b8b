package lotfile

import (
	"fmt"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/internal/spool"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

const (
	maxParts      = 50_000 // pages, or days of a file, in one import
	valueOverhead = 96     // what a distinct value costs in memory besides its text
)

// A batch holds the rows of one import. Nothing may be stored until the last
// file has proved sound.
type batch struct {
	spool   *spool.Spool
	parts   []*part
	days    map[lots.Date]*daySize
	shared  map[string]*feed.Value
	newText int // bytes of the values made since the last row was added
}

func newBatch() *batch {
	return &batch{spool: new(spool.Spool), days: map[lots.Date]*daySize{}, shared: map[string]*feed.Value{}}
}

// A daySize is the rows of one day, and the bytes of their distinct values.
type daySize struct{ rows, text int }

// A part is the rows of one day from one section of a file.
type part struct {
	*section
	date lots.Date
	day  *daySize
	rows *spool.List

	feed                   lots.Feed // empty unless the rows show it
	synthetic, unitAssumed bool      // of some row
}

// share returns a value with this text, the same one for many rows.
func (b *batch) share(text string) *feed.Value {
	const most = 100_000
	if b.shared[text] == nil {
		if len(b.shared) == most {
			clear(b.shared)
		}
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
	p.day, p.rows, b.parts = b.days[p.date], b.spool.NewList(), append(b.parts, p)
	return nil
}

// addRow appends a row to a part, and counts the new values toward its day.
func (b *batch) addRow(p *part, row *feed.Row) error {
	p.day.rows++
	p.day.text, b.newText = p.day.text+b.newText, 0
	switch {
	case p.day.rows > feed.MaxRows:
		return fmt.Errorf("%s has more rows than the limit of %d", p.date, feed.MaxRows)
	case p.day.text > feed.MaxTextBytes:
		return fmt.Errorf("%s has more distinct text than the limit of %d MB", p.date, feed.MaxTextBytes>>20)
	}
	p.unitAssumed = p.unitAssumed || rowfile.UnitAssumed(row)
	return p.rows.Add(row)
}
