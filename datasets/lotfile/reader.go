package lotfile

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
)

// A reader reads one file into a batch.
type reader struct {
	*batch
	Reading
	source     string
	size       int64 // of the file, if that is known
	meter      *meter
	transcoded bool // from another encoding than UTF-8
	ragged     bool // the format leaves out a row's last cells when they are empty

	loose     *table // a spreadsheet that was saved as JSON
	looseRows int

	// The rows go into one part for each day, until a new section begins.
	section section
	open    map[lots.Date]*part
	last    *part

	rowNumber int         // of the row being read
	market    *feed.Value // the last one that was checked
	tallies   []*tally
}

// A section is a stretch of a file under one envelope or statement.
type section struct {
	date      lots.Date // for rows that name none
	page      *page
	stated    *statement
	fromSheet bool
	synthetic bool
}

// isCopy reports whether this package wrote the rows, which then need no mending.
func (s section) isCopy() bool { return s.stated != nil && s.stated.Digest != "" }

// sniffBytes is how much of a file's start its format is judged from.
const sniffBytes = 64 << 10

func (r *reader) read(ctx context.Context, f File) error {
	file, err := f.Open()
	if err == nil {
		defer func() { _ = file.Close() }() // it was only read
		if file, ok := file.(fs.File); ok {
			if info, err := file.Stat(); err == nil {
				r.size = info.Size()
			}
		}
		err = r.readContent(ctx, file)
	}
	if pathErr, ok := err.(*fs.PathError); ok { //nolint:errorlint // one that is wrapped names another file
		return pathErr.Err // the caller names the file
	}
	if err != nil {
		return err
	}
	for _, t := range r.tallies {
		r.warn(t.code, "%s", t)
	}
	if r.Rows == 0 && r.last == nil {
		return r.addEmptyDay()
	}
	return nil
}

// readContent finds the format from the first bytes.
func (r *reader) readContent(ctx context.Context, file io.Reader) error {
	in, head, err := peek(file)
	if hasPrefix(head, "\x1f\x8b") {
		if file, err = gzip.NewReader(in); err != nil {
			return fmt.Errorf("its gzip header is damaged: %w", cutShort(err))
		}
		in, head, err = peek(file)
		r.size = 0
	}
	if err != nil {
		return err
	}
	r.begin(section{})
	r.meter = &meter{ctx: ctx, source: in}
	var readWhole func([]byte) error
	switch {
	case hasPrefix(head, "PK\x03\x04"):
		readWhole = r.readWorkbook
	case hasPrefix(head, "PAR1"):
		readWhole = r.readParquet
	case hasPrefix(head, "ARROW1"):
		readWhole = r.readArrow
	case hasPrefix(head, "\xd0\xcf\x11\xe0"):
		return errors.New("it is an old or password-protected Excel file; save it as plain xlsx or CSV")
	case hasPrefix(head, "\x1f\x8b"):
		return errors.New("it is gzipped twice; unpack it once")
	default:
		return r.readText(in, head)
	}
	r.meter.allow(maxWholeBytes, errLongWhole)
	data, err := io.ReadAll(r.meter)
	if err != nil {
		return cutShort(err)
	}
	return readWhole(data)
}

func (r *reader) readText(in *bufio.Reader, head []byte) (err error) {
	encoding, _ := ParseEncoding(string(r.Options.Encoding)) // empty unless it is given
	encoding = cmp.Or(encoding, guessEncoding(head))
	r.Encoding, r.transcoded = string(encoding), encoding != UTF8
	if r.transcoded {
		if in, head, err = peek(encoding.decoder().Reader(in)); err != nil {
			return err
		}
		r.meter.source = in
	}
	for hasPrefix(head, byteOrderMark) {
		head = head[len(byteOrderMark):]
		_, _ = in.Discard(len(byteOrderMark)) // it was just seen
	}
	switch start := bytes.TrimSpace(head); {
	case len(start) == 0:
		return errors.New("it is empty, or begins with nothing but blanks")
	case bytes.Count(start[:min(len(start), 2048)], []byte{0}) > 2:
		return errors.New("it is not text, nor xlsx, Parquet or Arrow; if it is compressed other than by gzip, unpack it")
	case isJSON(start):
		return r.readJSON(start)
	case isXML(start):
		return r.readXML(start)
	}
	return r.readDelimited(head)
}

// peek buffers a stream and returns its start, which the next read overwrites.
func peek(source io.Reader) (*bufio.Reader, []byte, error) {
	in := bufio.NewReaderSize(source, sniffBytes)
	head, err := in.Peek(sniffBytes)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return in, head, cutShort(err)
}

func hasPrefix(data []byte, prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }

// isJSON tells JSON from a table with a title such as "[8월 시세]".
func isJSON(start []byte) bool {
	next := bytes.TrimSpace(start[1:])
	return start[0] == '{' || start[0] == '[' && (len(next) == 0 || strings.IndexByte(`{[]"`, next[0]) >= 0)
}

// isXML tells XML from a table with a title such as "<8월 시세>".
func isXML(start []byte) bool {
	return len(start) > 1 && start[0] == '<' && start[1] < utf8.RuneSelf && (unicode.IsLetter(rune(start[1])) || start[1] == '?' || start[1] == '!')
}

// atRow says that an error is in the row being read, unless it is about them all.
func (r *reader) atRow(err error) error {
	if err == nil || errors.Is(err, errTotals) {
		return err
	}
	return fmt.Errorf("row %d: %w", max(r.Rows, r.looseRows)+1, err)
}

// cutShort puts an early end into words.
func cutShort(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the file ends too soon; it was probably cut short")
	}
	return err
}
