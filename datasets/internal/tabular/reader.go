// Package tabular reads tables from files: bytes in, typed cells out.
//
// [Reader.Read] finds a file's format and encoding from its content, and hands
// over one [Table] for each sheet, reply or list of rows in it. It knows the
// feed's wire format, but not what a column means. Memory is bounded by the
// limits in limits.go, whatever a file claims.
//
// To add a format, write a function of type format, name it in Reader.Read or
// readText, and add it to the conformance suite.
package tabular

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"example.org/assay/datasets/feed"
)

// A Reader reads files, one at a time. Their JSON rows share repeated values.
type Reader struct {
	Encoding string // of text; if it is empty, it is found from each file
	Sheet    string // the one sheet of a workbook to read; if it is empty, every visible one
	// HeaderScore counts the known columns that a row would name as a header.
	// It picks the header from among title rows, and the delimiter of a CSV file.
	HeaderScore func(names []string) int

	decoder  feed.Decoder
	reported int // of the decoder's size, the part that rows have reported
}

// A format reads one kind of file, and calls visit for each table in it.
type format func(src *source, visit func(*Table) error) error

// A source is a file's content, unpacked, and in UTF-8 if it is text.
type source struct {
	*Reader
	in       *limitReader
	head     []byte // the first bytes of in
	size     int64  // of the content, or 0 if that is not known
	encoding string // that the text was saved in
}

// Read calls visit for each table of a file, which may be gzipped. A table can
// be read only during its call. An error from visit ends the reading.
func (r *Reader) Read(ctx context.Context, file io.Reader, visit func(*Table) error) error {
	src := &source{Reader: r, in: &limitReader{ctx: ctx}}
	if file, ok := file.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			src.size = info.Size()
		}
	}
	if err := src.readFrom(file); err != nil {
		return err
	}
	if src.startsWith("\x1f\x8b") {
		unpacked, err := gzip.NewReader(src.in.source)
		if err != nil {
			return fmt.Errorf("its gzip header is damaged: %w", cutShort(err))
		}
		src.size = 0
		if err := src.readFrom(unpacked); err != nil {
			return err
		}
	}
	var read format = readText
	switch {
	case src.startsWith("PK\x03\x04"):
		read = readWorkbook
	case src.startsWith("PAR1"):
		read = wholeFile(openParquet)
	case src.startsWith("ARROW1"):
		read = wholeFile(openArrow)
	case src.startsWith("\xd0\xcf\x11\xe0"):
		return errors.New("it is an old or password-protected Excel file; save it as plain xlsx or CSV")
	case src.startsWith("\x1f\x8b"):
		return errors.New("it is gzipped twice; unpack it once")
	}
	return read(src, func(t *Table) error {
		if t.ctx, t.Encoding = ctx, src.encoding; len(t.Header) > MaxColumns {
			return errManyColumns
		}
		return visit(t)
	})
}

// readFrom makes content the source's, and looks at its start.
func (s *source) readFrom(content io.Reader) error {
	in := bufio.NewReaderSize(content, headBytes)
	head, err := in.Peek(headBytes)
	if s.in.source, s.head = in, bytes.Clone(head); errors.Is(err, io.EOF) {
		return nil
	}
	return cutShort(err)
}

func (s *source) startsWith(prefix string) bool { return bytes.HasPrefix(s.head, []byte(prefix)) }

// wholeFile returns the format of files that hold one table and are read from memory.
func wholeFile(open func(data []byte) (*Table, error)) format {
	return func(src *source, visit func(*Table) error) error {
		data, err := src.in.readAll(maxWholeBytes, errLongWhole)
		if err != nil {
			return err
		}
		t, err := open(data)
		if err != nil {
			return err
		}
		return visit(t)
	}
}

// recoverPanic turns a panic into an error. The libraries for binary formats
// index with numbers that they read from the file.
func recoverPanic(err *error) {
	if p := recover(); p != nil {
		*err = fmt.Errorf("it is damaged: %v", p)
	}
}

// cutShort puts an early end into words.
func cutShort(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the file ends too soon; it was probably cut short")
	}
	return err
}
