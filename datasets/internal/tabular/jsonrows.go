package tabular

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/internal/feed"
)

// A rowStream is JSON that holds nothing but rows. A full day comes this way,
// so its brackets and commas are read here, and its rows straight from the buffer.
type rowStream struct {
	*bufio.Reader
	offset int64
	last   byte // the last mark of an open array: '[', ',', or '}' for a row
}

// usualRowBytes is room for any real row.
const usualRowBytes = 8 << 10

// bareRows returns the one table of a file that has arrays of rows and single rows.
func (r *objectReader) bareRows() *Table {
	r.in.allow(math.MaxInt64/2, errLongFile) // the buffer's size limits a row
	in := &rowStream{Reader: bufio.NewReaderSize(r.in, maxRowBytes)}
	t := &Table{Format: "JSON Lines", Objects: true}
	if bytes.TrimSpace(r.head)[0] == '[' {
		t.Format = "JSON array"
	}
	var row feed.Row
	t.next = func() (Row, error) {
		if err := in.seekRow(); errors.Is(err, io.EOF) {
			return Row{}, errEnd
		} else if err != nil {
			return Row{}, fmt.Errorf("after row %d: %w", r.rows, cutShort(err))
		}
		r.rows++
		r.trimDecoder()
		if err := in.scan(&r.decoder, &row); err != nil {
			return Row{}, fmt.Errorf("row %d: %w", r.rows, err)
		}
		return Row{Number: r.rows, Object: &row, Bytes: r.newBytes()}, nil
	}
	return t
}

// trimDecoder forgets the shared values when they grow large, as over a month of rows.
func (r *Reader) trimDecoder() {
	if r.decoder.Size() > feed.MaxTextBytes/3 {
		r.decoder, r.reported = feed.Decoder{}, 0
	}
}

// newBytes returns the memory that the decoder has taken since the last call.
func (r *Reader) newBytes() int {
	before := r.reported
	r.reported = r.decoder.Size()
	return r.reported - before
}

func (in *rowStream) skip(n int) {
	_, _ = in.Discard(n) // they were seen in the buffer
	in.offset += int64(n)
}

// seekRow skips white space, brackets and commas up to the next row.
func (in *rowStream) seekRow() error {
	for range maxRowBytes {
		head, err := in.Peek(1)
		if errors.Is(err, io.EOF) && in.last != 0 {
			return io.ErrUnexpectedEOF
		} else if err != nil {
			return err
		}
		switch c := head[0]; {
		case c == ' ' || c == '\n' || c == '\r' || c == '\t':
		case c == '[' && in.last == 0, c == ',' && in.last == '}':
			in.last = c
		case c == ']' && (in.last == '[' || in.last == '}'):
			in.last = 0
		case in.last == '}' || c == ']' || c == ',':
			return jsonError{&jsontext.SyntacticError{ByteOffset: in.offset, Err: fmt.Errorf("unexpected %q", c)}}
		default:
			if in.last != 0 {
				in.last = '}'
			}
			return nil
		}
		in.skip(1)
	}
	return errLongRow
}

func (in *rowStream) scan(d *feed.Decoder, row *feed.Row) error {
	for size := usualRowBytes; size <= maxRowBytes; size *= 2 {
		data, readErr := in.Peek(size)
		n, err := d.Scan(data, row)
		switch {
		case err == nil:
			in.skip(n)
			return nil
		case errors.Is(err, io.ErrUnexpectedEOF) && readErr == nil:
			continue
		case errors.Is(err, io.ErrUnexpectedEOF) && !errors.Is(readErr, io.EOF):
			return cutShort(readErr)
		}
		if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
			syntax.ByteOffset += in.offset
		}
		return plainJSON(err)
	}
	return errLongRow
}

// Flatten returns the remaining rows of a table of objects as a table of cells.
// Its header begins with the names given, and grows as rows bring new ones.
func (t *Table) Flatten(header []string) *Table {
	flat := &Table{Format: t.Format, Encoding: t.Encoding, Titles: t.Titles, Header: header, Ragged: true, ctx: t.ctx, source: t.source}
	flat.next = func() (Row, error) {
		row, err := t.take()
		if err != nil {
			return Row{}, err
		}
		row.Cells = make([]cells.Cell, len(flat.Header))
		for field, v := range row.Object.All() {
			if i := slices.Index(flat.Header, string(field)); i >= 0 {
				row.Cells[i] = jsonCell(v)
			} else {
				flat.Header, row.Cells = append(flat.Header, string(field)), append(row.Cells, jsonCell(v))
			}
		}
		if row.Object = nil; len(flat.Header) > MaxColumns {
			return Row{}, fmt.Errorf("row %d: %w", row.Number, errManyColumns)
		}
		return row, nil
	}
	return flat
}

func jsonCell(v *feed.Value) cells.Cell {
	c := cells.Of(v.Text())
	switch {
	case v.IsString() || c.Text == "" || c.Text[0] == '{' || c.Text[0] == '[':
	case c.Text == "true" || c.Text == "false":
		c.Kind = cells.Bool
	default:
		c.Kind = cells.Number
	}
	return c
}
