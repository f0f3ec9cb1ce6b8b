package rowfile

import (
	"fmt"

	"example.org/assay/internal/feed"
)

// Rows reads every row as it was served.
func (f *File) Rows() ([]feed.Row, error) {
	var rows []feed.Row
	err := f.EachRow(nil, func(row *feed.Row) {
		if rows == nil {
			rows = make([]feed.Row, 0, f.Len())
		}
		rows = append(rows, *row)
	})
	return rows, err
}

// EachRow visits the rows of some products, or of all, as they were served. It
// builds one at a time, so a visit must copy the row to keep it.
func (f *File) EachRow(products []string, visit func(*feed.Row)) error {
	b, err := f.Batch(products)
	if err != nil {
		return err
	}
	defer b.Release()
	return b.EachRow(visit)
}

// EachRow is [File.EachRow] for a batch.
func (b *Batch) EachRow(visit func(*feed.Row)) error {
	builder, block := b.builder(), make([]feed.Row, 64)
	for start := 0; start < b.Len; start += len(block) {
		block = block[:min(len(block), b.Len-start)]
		builder.fill(block, start)
		for i := range block {
			row, err := builder.complete(&block[i], start+i)
			if err != nil {
				return err
			}
			visit(row)
		}
	}
	return nil
}

// A builder puts rows together from a batch's cells. It turns a cell into a
// value when a row first needs it.
type builder struct {
	fields   []fieldColumn
	verbatim Coded
	rests    []*feed.Row // by the verbatim cell's code
	whole    feed.Row
}

type fieldColumn struct {
	Coded
	numeric bool
	slot    int
	values  []*feed.Value // by code
}

func (b *Batch) builder() *builder {
	r := &builder{verbatim: b.Columns[VerbatimColumn]}
	r.rests = make([]*feed.Row, len(r.verbatim.Cells))
	for _, c := range Columns {
		if column := b.Columns[c.Name]; len(column.Cells) != 1 || !column.Cells[0].Null {
			r.fields = append(r.fields, fieldColumn{column, c.Kind == Numeric, c.slot(), make([]*feed.Value, len(column.Cells))})
		}
	}
	return r
}

// fill sets in block what the fields' columns hold, from row start on.
func (r *builder) fill(block []feed.Row, start int) {
	for _, c := range r.fields {
		for i, code := range c.Codes[start : start+len(block)] {
			if c.values[code] == nil {
				c.values[code] = c.Cells[code].value(c.numeric)
			}
			block[i].SetAt(c.slot, c.values[code])
		}
	}
}

// complete returns row i with its verbatim fields. It is valid until the next call.
func (r *builder) complete(plain *feed.Row, i int) (*feed.Row, error) {
	code := r.verbatim.Codes[i]
	if r.verbatim.Cells[code].Null {
		return plain, nil
	}
	if r.rests[code] == nil {
		r.rests[code] = new(feed.Row)
		if err := r.rests[code].UnmarshalJSON([]byte(r.verbatim.Cells[code].Text)); err != nil {
			return nil, fmt.Errorf("column %s: %w", VerbatimColumn, err)
		}
	}
	r.whole = *plain
	for field, v := range r.rests[code].All() {
		r.whole.SetValue(field, v)
	}
	return &r.whole, nil
}

func (c Cell) value(numeric bool) *feed.Value {
	switch {
	case c.Null:
		return nil
	case numeric:
		return feed.Number(c.Number)
	}
	return feed.String(c.Text)
}
