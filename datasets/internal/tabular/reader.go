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
	"os"

	"example.org/assay/datasets/internal/hint"
	"example.org/assay/internal/feed"
)

// A Reader reads files, one at a time. Their JSON rows share repeated values.
type Reader struct {
	Encoding string // of text; if it is empty, it is found from each file
	Sheet    string // the one sheet of a workbook to read; if it is empty, every visible one
	// HeaderScore counts the known columns that a row would name as a header.
	// It picks the header from among title rows, and the delimiter of a CSV file.
	HeaderScore func(names []string) int
	// IsRemark, if it is set, chooses the strings of JSON that go into [Table.Remarks].
	IsRemark func(Remark) bool
	// Rows, if it is set, picks the rows out of JSON. Other formats are then refused.
	Rows *Program

	decoder  feed.Decoder
	reported int // of the decoder's size, the part that rows have reported
}

// A format reads one kind of file, and calls visit for each table in it.
type format func(src *source, visit func(*Table) error) error

// A source is a file's content, unpacked, and in UTF-8 if it is text.
type source struct {
	*Reader
	name     string
	file     io.ReaderAt // nil unless the content lies in a file, just as it is
	in       *limitReader
	head     []byte // the first bytes of in
	size     int64  // of the content, or 0 if that is not known
	encoding string // that the text was saved in
	marked   bool   // the text began with a byte order mark, which settles that
}

// Read calls visit for each table of a file, which may be gzipped. A table can
// be read only during its call. An error from visit ends the reading.
//
// A zip archive of other files has no tables. For it Read calls visitMember
// instead, once for each of them; if that is nil, it refuses the archive.
func (r *Reader) Read(ctx context.Context, name string, file io.Reader, visit func(*Table) error, visitMember func(Member) error) error {
	src := &source{Reader: r, name: name, in: &limitReader{ctx: ctx}}
	if file, ok := file.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			src.file, src.size = file, info.Size()
		}
	}
	if err := src.readFrom(countingReader{file, &src.in.stored}); err != nil {
		return err
	}
	if src.startsWith("\x1f\x8b") {
		unpacked, err := gzip.NewReader(src.in.source)
		if err != nil {
			return fmt.Errorf("its gzip header is damaged: %w", cutShort(err))
		}
		src.file, src.size = nil, 0
		if err := src.readFrom(unpacked); err != nil {
			return err
		}
	}
	var read format = readText
	switch {
	case src.startsWith("PK\x03\x04"):
		read = zipFile(visitMember)
	case src.startsWith("PAR1"):
		read = wholeFile(openParquet)
	case src.startsWith("ARROW1"):
		read = wholeFile(openArrow)
	case src.startsWith(arrowMessageMark):
		read = wholeFile(openArrowStream)
	case src.startsWith("\xd0\xcf\x11\xe0"):
		return errors.New("it is an old or password-protected Excel file; save it as plain xlsx or CSV")
	case src.startsWith("SQLite format 3\x00"):
		return errors.New("it is an SQLite database; export its table of lots, as in: sqlite3 -header -csv FILE 'select * from TABLE' > lots.csv")
	case src.startsWith("\x1f\x8b"):
		return errors.New("it is gzipped twice; unpack it once")
	}
	return read(src, func(t *Table) error {
		t.source = src
		if t.ctx, t.Encoding = ctx, src.encoding; len(t.Header) > MaxColumns {
			return errManyColumns
		} else if r.Rows != nil && t.Format != pickedRows {
			return hint.Add(fmt.Errorf("it is %s, and a jq program reads only JSON", t.Format), "leave out %s", hint.Rows)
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

// storedBytes returns the size of the file as it is stored, as far as that is known.
func (s *source) storedBytes() int64 {
	if s == nil {
		return 0
	}
	return max(s.size, s.in.stored)
}

func (s *source) startsWith(prefix string) bool { return bytes.HasPrefix(s.head, []byte(prefix)) }

// wholeFile returns the format of files that hold one table, and are not read from start to end.
func wholeFile(open func(*io.SectionReader) (*Table, error)) format {
	return func(src *source, visit func(*Table) error) error {
		return src.withWhole(func(content *io.SectionReader) error {
			t, err := open(content)
			if err != nil {
				return err
			}
			return visit(t)
		})
	}
}

// withWhole calls f with the whole content. A large stream waits in a temporary file.
func (s *source) withWhole(f func(*io.SectionReader) error) error {
	if s.file != nil {
		return f(io.NewSectionReader(s.file, 0, s.size))
	}
	s.in.allow(maxFileBytes, errLongStream)
	start, err := io.ReadAll(io.LimitReader(s.in, maxHeldBytes))
	if err != nil {
		return cutShort(err)
	} else if len(start) < maxHeldBytes {
		return f(io.NewSectionReader(bytes.NewReader(start), 0, int64(len(start))))
	}
	temp, err := os.CreateTemp("", "assay-import-")
	if err != nil {
		return fmt.Errorf("it needs a temporary file: %w", err)
	}
	defer func() { _, _ = temp.Close(), os.Remove(temp.Name()) }() // nothing in it is wanted
	size, err := io.Copy(temp, io.MultiReader(bytes.NewReader(start), s.in))
	if err != nil {
		return fmt.Errorf("copying it to a temporary file: %w", cutShort(err))
	}
	return f(io.NewSectionReader(temp, 0, size))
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
