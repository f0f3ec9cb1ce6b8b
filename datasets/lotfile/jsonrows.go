package lotfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/datasets/feed"
)

// A rowStream is JSON that holds nothing but rows. A full day comes this way,
// so its brackets and commas are read here, and its rows straight from the buffer.
type rowStream struct {
	*bufio.Reader
	offset int64
}

// usualRowBytes is room for any real row.
const usualRowBytes = 8 << 10

// readRows reads arrays of rows and single rows until the file ends.
func (r *reader) readRows() error {
	in := &rowStream{Reader: bufio.NewReaderSize(r.meter, maxRowBytes)}
	r.meter.allow(maxFileBytes, errLongFile) // the buffer's size limits a row
	var row feed.Row
	// last is the last mark of an open array: '[', ',' or '}' for a row.
	for last := byte(0); ; {
		c, err := in.next()
		switch {
		case errors.Is(err, io.EOF) && last == 0:
			return nil
		case errors.Is(err, io.EOF):
			return fmt.Errorf("after row %d: %w", r.Rows, cutShort(io.ErrUnexpectedEOF))
		case err != nil:
			return fmt.Errorf("after row %d: %w", r.Rows, cutShort(err))
		case c == '[' && last == 0, c == ',' && last == '}':
			last = c
			in.skip(1)
		case c == ']' && (last == '[' || last == '}'):
			last = 0
			in.skip(1)
		case last == '}' || c == ']' || c == ',':
			return fmt.Errorf("after row %d: %w", r.Rows, jsonError{&jsontext.SyntacticError{ByteOffset: in.offset, Err: fmt.Errorf("unexpected %q", c)}})
		default:
			if err := in.scan(&r.values.Decoder, &row); err != nil {
				return r.atRow(err)
			}
			if err := r.addJSONRow(&row); err != nil {
				return err
			}
			if last != 0 {
				last = '}'
			}
			if r.Rows == 1024 && r.last != nil {
				r.last.reserve(int(r.size / (in.offset / 1024)))
			}
		}
	}
}

func (in *rowStream) skip(n int) {
	_, _ = in.Discard(n) // they were seen in the buffer
	in.offset += int64(n)
}

// next skips white space, and returns the byte that follows without taking it.
func (in *rowStream) next() (byte, error) {
	for range maxRowBytes {
		head, err := in.Peek(1)
		if err != nil {
			return 0, err
		}
		if c := head[0]; c != ' ' && c != '\n' && c != '\r' && c != '\t' {
			return c, nil
		}
		in.skip(1)
	}
	return 0, errLongRow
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
