// Package spool holds the rows of an import until all of its files have proved sound.
//
// Rows wait packed, at a tenth of their size, and beyond some millions in a
// temporary file. So memory does not grow with the length of an import.
package spool

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"runtime"

	"example.org/assay/datasets/internal/memo"
	"example.org/assay/internal/feed"
)

// A Spool holds lists of rows. The zero Spool is ready to use.
type Spool struct {
	open []*List // those with rows in memory
	held int     // the bytes of those rows

	packers uint32 // made so far
	recent  []memo.Table[recentCode]

	file *os.File // nil until rows have had to leave memory
	end  int64
}

const maxHeldBytes = 80 << 20

// A List is some rows, in the order in which they were added.
type List struct {
	spool   *Spool
	len     int
	spilled []*io.SectionReader // packs in the file
	packer  *packer             // the rows after those
}

// NewList returns an empty list.
func (s *Spool) NewList() *List { return &List{spool: s} }

// Len returns the number of rows.
func (l *List) Len() int { return l.len }

// Add appends a copy of the row.
func (l *List) Add(row *feed.Row) error {
	s := l.spool
	if l.packer == nil {
		l.packer, s.open = s.newPacker(), append(s.open, l)
	}
	before := l.packer.size
	l.packer.add(row)
	l.len++
	if s.held += l.packer.size - before; s.held <= maxHeldBytes {
		return nil
	}
	if err := s.spill(); err != nil {
		return fmt.Errorf("so many rows need a temporary file: %w", err)
	}
	return nil
}

// spill moves every row from memory to the file.
func (s *Spool) spill() (err error) {
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "assay-import-"); err != nil {
			return err
		}
		if os.Remove(s.file.Name()) != nil { // Windows keeps the name of an open file
			runtime.AddCleanup(s, func(f *os.File) { _, _ = f.Close(), os.Remove(f.Name()) }, s.file)
		}
	}
	var values []byte
	for _, l := range s.open {
		values = l.packer.appendValues(values[:0])
		size, err := io.Copy(s.file, io.MultiReader(bytes.NewReader(values), bytes.NewReader(l.packer.codes)))
		if err != nil {
			return err
		}
		l.spilled, l.packer = append(l.spilled, io.NewSectionReader(s.file, s.end, size)), nil
		s.end += size
	}
	s.open, s.held = nil, 0
	return nil
}

// All yields the rows, as often as it is asked to. A row must not be changed,
// and is valid only until the next.
func (l *List) All(yield func(*feed.Row, error) bool) {
	visit := func(row *feed.Row) bool { return yield(row, nil) }
	defer runtime.KeepAlive(l.spool)
	for _, section := range l.spilled {
		p, err := readPack(section)
		if err != nil {
			yield(nil, fmt.Errorf("reading the rows back from their temporary file: %w", err))
			return
		} else if !p.each(visit) {
			return
		}
	}
	if l.packer != nil {
		l.packer.each(visit)
	}
}

func readPack(section *io.SectionReader) (*pack, error) {
	data := make([]byte, section.Size())
	if _, err := section.ReadAt(data, 0); err != nil {
		return nil, err
	}
	return decodePack(data)
}
