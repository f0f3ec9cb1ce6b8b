package lotfile

import (
	"bufio"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/textfmt"
)

// A Format is a format of exports.
type Format string

// The formats.
const (
	CSV     Format = "csv" // UTF-8 with a byte order mark, which Excel needs to show Korean
	Parquet Format = "parquet"
	Arrow   Format = "arrow" // the IPC file format, also called Feather
)

// ParseFormat returns the format named s.
func ParseFormat(s string) (Format, error) { return choose("export format", s, CSV, Parquet, Arrow) }

// A tableWriter writes the columns of rowfile.ExportLayout, a snapshot at a time.
type tableWriter interface {
	WriteBatch(*rowfile.Batch) error
	Close() error
}

// An Exporter writes stored days as one table, with the same columns in every
// format. [Read] gives back the same rows and manifests, except that a day with
// no rows leaves no trace. In CSV no cell is a formula.
type Exporter struct {
	format  Format
	buffer  *bufio.Writer
	table   tableWriter
	written int // snapshots
}

// NewExporter begins an export.
func NewExporter(w io.Writer, f Format) (e *Exporter, err error) {
	e = &Exporter{format: f, buffer: bufio.NewWriterSize(w, 64<<10)}
	switch f {
	case CSV:
		e.table, err = exportCSV(e.buffer)
	case Parquet:
		e.table = rowfile.NewWriter(e.buffer, map[string]string{formatKey: strconv.Itoa(format)}, rowfile.ExportLayout())
	case Arrow:
		e.table, err = exportArrow(e.buffer)
	default:
		_, err = ParseFormat(string(f))
	}
	return e, err
}

// Add writes a part of a stored day, and returns the number of its rows.
func (e *Exporter) Add(s *store.Store, p store.Part) (rows int, err error) {
	c, err := s.CopyColumns(p)
	if err != nil {
		return 0, err
	}
	defer c.Batch.Release()
	c.Batch.Locate(c.Date)
	return c.Batch.Len, e.write(c.Batch, newStatement(c.Manifest, c.Batch.Len, c.Digest), p.Snapshot.Doubts)
}

// Close ends the export.
func (e *Exporter) Close() error {
	if err := e.table.Close(); err != nil {
		return err
	}
	return e.buffer.Flush()
}

// write adds to a batch the columns that say where its rows come from, and writes it.
func (e *Exporter) write(b *rowfile.Batch, s statement, doubts store.Doubts) error {
	if b.Len == 0 {
		return nil
	}
	manifest, err := json.Marshal(s)
	if err != nil {
		return err
	}
	e.written++
	b.Fill(rowfile.FeedColumn, rowfile.Cell{Text: string(s.Feed)})
	b.Fill(rowfile.MeasuredColumn, rowfile.Cell{Text: s.MeasuredAt.In(lots.KST).Format(time.RFC3339)})
	b.Fill(rowfile.CompletenessColumn, rowfile.Cell{Text: string(s.Completeness)})
	b.Fill(rowfile.DoubtsColumn, rowfile.Cell{Text: strings.Join(doubts.Codes(), " ")})
	b.Fill(rowfile.SyntheticColumn, rowfile.Cell{Number: map[bool]float64{true: 1}[s.Synthetic]})
	b.Fill(rowfile.SnapshotColumn, rowfile.Cell{Number: float64(e.written)})
	firstRow := make([]int32, b.Len)
	firstRow[0] = 1
	b.Columns[rowfile.ManifestColumn] = rowfile.Coded{Cells: []rowfile.Cell{{Null: true}, {Text: string(manifest)}}, Codes: firstRow}
	if err := b.KeepVerbatim(func(c rowfile.Column, text string) bool { return readsBack(c, text, e.format) }); err != nil {
		return err
	}
	return e.table.WriteBatch(b)
}

// readsBack reports whether a cell with this text is read as the same text.
// What is not goes into the verbatim column as well.
func readsBack(c rowfile.Column, text string, f Format) bool {
	switch {
	case c.Kind == rowfile.Numeric:
		return true
	case !cells.Of(text).HasText() || cells.Compose(text) != text || f == CSV && textfmt.Spreadsheet(text) != text:
		return false
	case c.Field == feed.AwardedAt || c.Name == lots.LoadedAt:
		at, err := cells.Notation{}.Time(cells.Of(text))
		return err == nil && at.Format(time.DateTime) == text
	}
	return true
}
