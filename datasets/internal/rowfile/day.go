package rowfile

import (
	"io"
	"iter"
	"slices"
	"sync"

	"github.com/parquet-go/parquet-go"

	"example.org/assay/datasets/internal/memo"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// A Day is the rows of one settlement day.
type Day struct {
	Date lots.Date
	Rows []feed.Row
}

var columnByName = func() map[lots.Column]Column {
	m := make(map[lots.Column]Column, len(Columns))
	for _, c := range Columns {
		m[c.Name] = c
	}
	return m
}()

// A Summary is what writing a day's rows found out about them.
type Summary struct {
	Rows         int
	Digest       string
	UnitsAssumed int // the rows of which [UnitAssumed] is true
	Copies       *Copies
}

// chunkRows is how many rows of a day are in memory while it is written.
const chunkRows = 8 * blockRows

// Write writes a snapshot's file, with the footer's keys and values in its
// metadata. The rows are about size, and each need only last until the next.
func Write(w io.Writer, footer map[string]string, from lots.Feed, date lots.Date, size int, rows iter.Seq2[*feed.Row, error]) (Summary, error) {
	d := &dayWriter{
		Writer: NewWriter(w, footer, Layout()), chunk: Day{date, make([]feed.Row, max(1, min(size, chunkRows)))},
		digest: NewDigester(from, date), copies: newCopyFinder(from, size),
	}
	fillers, n := d.fillers(d.filler), 0
	for row, err := range rows {
		if err == nil && n == len(d.chunk.Rows) {
			n, err = 0, d.writeChunk(fillers, n)
		}
		if err != nil {
			return Summary{}, err
		}
		d.chunk.Rows[n], n = *row, n+1
	}
	if err := d.writeChunk(fillers, n); err != nil {
		return Summary{}, err
	}
	err := d.finish()
	return d.Summary, err
}

// Each yields rows as [Write] takes them.
func Each(rows []feed.Row) iter.Seq2[*feed.Row, error] {
	return func(yield func(*feed.Row, error) bool) {
		for i := range rows {
			if !yield(&rows[i], nil) {
				return
			}
		}
	}
}

// A dayWriter writes a day a chunk at a time.
type dayWriter struct {
	*Writer
	Summary // of the chunks before this one
	chunk   Day
	digest  *Digester
	copies  *copyFinder
}

// filler returns the filler of a column from the chunk, or nil if it takes the whole day.
func (d *dayWriter) filler(field parquet.Field, index int) filler {
	name := lots.Column(field.Name())
	if c, ok := columnByName[name]; ok {
		return c.filler(d.chunk.Rows, field, index)
	}
	switch name {
	case lots.Resent, lots.Repeated, lots.Doubled:
		return nil
	case PositionColumn:
		return cellFiller(field, index, func(row int) Cell { return Cell{Number: float64(d.Rows + row)} })
	}
	return cellFiller(field, index, d.chunk.Cells(name))
}

// writeChunk writes the chunk's first n rows. The digest is a large part of the
// work, so it runs beside the encoding.
func (d *dayWriter) writeChunk(fillers []filler, n int) error {
	var wg sync.WaitGroup
	wg.Go(func() {
		for i := range n {
			row := &d.chunk.Rows[i]
			d.digest.Add(row)
			if d.copies.addRow(row); UnitAssumed(row) {
				d.UnitsAssumed++
			}
		}
	})
	err := d.write(fillers, n, false)
	wg.Wait()
	d.Rows += n
	return err
}

func (d *dayWriter) finish() error {
	d.Copies, d.Digest = d.copies.finish(Derivation), d.digest.Sum()
	fillers := d.fillers(func(field parquet.Field, index int) filler {
		name := lots.Column(field.Name())
		if !slices.Contains(copyColumns, name) {
			return nil
		}
		return cellFiller(field, index, flagCells(d.Copies.Flags(name, d.Rows)))
	})
	if err := d.write(fillers, d.Rows, true); err != nil {
		return err
	}
	return d.Close()
}

func cellFiller(field parquet.Field, index int, cellAt func(row int) Cell) filler {
	return func(block []parquet.Value, start int) { fill(block, field, index, start, cellAt) }
}

// filler returns the filler of a column that holds a field.
func (c Column) filler(rows []feed.Row, node parquet.Node, index int) filler {
	slot, kind, seen := c.slot(), node.Type().Kind(), new(memo.Table[parquet.Value])
	null := parquetValue(c.Cell(nil), kind, 1, index)
	return func(block []parquet.Value, start int) {
		for i := range block {
			v := rows[start+i].At(slot)
			if v == nil {
				block[i] = null
				continue
			}
			value, found := seen.At(v)
			if !found {
				*value = parquetValue(c.Cell(v), kind, 1, index)
			}
			block[i] = *value
		}
	}
}
