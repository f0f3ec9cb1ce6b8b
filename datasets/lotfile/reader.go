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

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
)

// A reader reads one file into a batch.
type reader struct {
	*batch
	Reading
	source string
	size   int64 // of the file, if that is known
	meter  *meter

	// The rows go into one part for each day, until a new section begins.
	section section
	open    map[lots.Date]*part
	last    *part

	tallies []*tally
}

// A section is a stretch of a file under one envelope or statement.
type section struct {
	date      lots.Date // for rows that name none
	page      *page
	stated    *statement
	fromSheet bool
}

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
		r.warn(t.code, "%s: %s", r.File, t)
	}
	if r.Rows == 0 && r.last == nil {
		return r.addEmptyDay()
	}
	return nil
}

func (r *reader) readContent(ctx context.Context, file io.Reader) error {
	in := bufio.NewReaderSize(file, sniffBytes)
	if magic, _ := in.Peek(2); string(magic) == "\x1f\x8b" {
		unzipped, err := gzip.NewReader(in)
		if err != nil {
			return fmt.Errorf("its gzip header is damaged: %w", err)
		}
		in = bufio.NewReaderSize(unzipped, sniffBytes)
	}
	head, err := in.Peek(sniffBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return cutShort(err)
	}
	r.begin(section{})
	r.meter = &meter{ctx: ctx, source: in}
	if bytes.HasPrefix(head, []byte("\uFEFF")) {
		head = head[3:]
		_, _ = in.Discard(3)
	}
	switch head = bytes.TrimSpace(head); {
	case len(head) == 0:
		return errors.New("it is empty")
	case head[0] == '[' || head[0] == '{':
		return r.readJSON(head)
	case head[0] == '<':
		return r.readXML()
	}
	return errors.New("it is neither JSON nor XML")
}

// atRow says that an error is in the row being read, unless it is about them all.
func (r *reader) atRow(err error) error {
	if errors.Is(err, errTotals) {
		return err
	}
	return fmt.Errorf("row %d: %w", r.Rows+1, err)
}

func (r *reader) addJSONRow(row *feed.Row) error { return r.addServed(row) }

// cutShort puts an early end into words.
func cutShort(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the file ends too soon; it was probably cut short")
	}
	return err
}

func (r *reader) begin(s section) { r.section, r.open, r.last = s, map[lots.Date]*part{}, nil }

var (
	dateOf, productOf, marketOf = feed.Getter(feed.Date), feed.Getter(feed.Product), feed.Getter(feed.Market)
	line2Of, shipmentOf         = feed.Getter(feed.Line2), feed.Getter(feed.Shipment)
)

// add files a row under its settlement day.
func (r *reader) add(row *feed.Row) error {
	p := r.last
	if text := dateOf(row).Text(); p == nil || text != string(p.date) {
		date, err := r.dateFor(row)
		if err != nil {
			return err
		}
		if p, err = r.partFor(date); err != nil {
			return err
		}
	}
	if line2Of(row) != nil || shipmentOf(row) != nil {
		p.feed = lots.Settled
	}
	if err := r.addRow(p, row); err != nil {
		return err
	}
	r.Rows++
	return nil
}

func (r *reader) dateFor(row *feed.Row) (lots.Date, error) {
	text := row.Get(feed.Date)
	if text == "" {
		if date := cmp.Or(r.section.date, r.Date); date != "" {
			return date, nil
		}
		return "", errors.New("it has no settlement date; give --date. " +
			"An award time cannot stand in for it, since an evening's lots settle on the next trading day")
	}
	return lots.ParseDate(text)
}

func (r *reader) partFor(date lots.Date) (*part, error) {
	s := r.section
	if r.last = r.open[date]; r.last != nil {
		return r.last, nil
	}
	switch {
	case r.Date != "" && date != r.Date:
		return nil, fmt.Errorf("it settled on %s, not on %s; --date only supplies a missing date, so leave it out", date, r.Date)
	case s.date != "" && date != s.date:
		return nil, fmt.Errorf("it settled on %s, but the file says that it holds %s", date, s.date)
	case s.page != nil && len(r.open) > 0:
		return nil, fmt.Errorf("it settled on %s, but one reply of the feed holds one day", date)
	}
	r.last = &part{file: r.File, source: r.source, date: date, page: s.page, stated: s.stated, fromSheet: s.fromSheet}
	r.open[date] = r.last
	return r.last, r.addPart(r.last)
}

// addEmptyDay records a file or section with no rows, if its day is known.
func (r *reader) addEmptyDay() error {
	date := cmp.Or(r.section.date, r.Date)
	if date == "" {
		r.warn("no_rows", "%s has no rows and names no day, so it was passed over.", r.File)
		return nil
	}
	_, err := r.partFor(date)
	return err
}

// A tally counts the rows of a file that share an oddity, for one warning.
type tally struct {
	code, what string
	rows       int
	first      string
}

func (t *tally) String() string {
	if t.rows == 1 {
		return fmt.Sprintf("1 row %s (%s).", t.what, t.first)
	}
	return fmt.Sprintf("%d rows %s (the first is %s).", t.rows, t.what, t.first)
}

// note counts an oddity. what completes "2 rows ...".
func (r *reader) note(code, what string, row int, example string) {
	for _, t := range r.tallies {
		if t.what == what {
			t.rows++
			return
		}
	}
	first := fmt.Sprintf("row %d", row)
	if example != "" {
		first += fmt.Sprintf(": %.40q", example)
	}
	r.tallies = append(r.tallies, &tally{code, what, 1, first})
}
