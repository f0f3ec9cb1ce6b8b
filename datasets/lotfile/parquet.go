package lotfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/parquet-go/parquet-go"
	parquetformat "github.com/parquet-go/parquet-go/format"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/internal/rowfile"
)

const formatKey = "assay.format"

func exportParquet(w io.Writer) exporter {
	return rowfile.NewWriter(w, map[string]string{formatKey: strconv.Itoa(format)}, exportColumns())
}

// contain turns a panic into an error: the columnar libraries index with
// numbers that they read from the file.
func contain(err *error) {
	if p := recover(); p != nil {
		*err = fmt.Errorf("it is damaged: %v", p)
	}
}

// readParquet reads a flat table: an export, a snapshot's file found alone, or
// what another program made of either.
func (r *reader) readParquet(data []byte) (err error) {
	defer contain(&err)
	r.Format = "Parquet"
	file, err := parquet.OpenFile(bytes.NewReader(data), int64(len(data)), parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true))
	if err != nil {
		return fmt.Errorf("it is damaged Parquet, or was cut short: %w", err)
	}
	if version, ok := file.Lookup(formatKey); ok {
		if n, _ := strconv.Atoi(version); n > format {
			return newerError(n)
		}
	}
	for _, group := range file.Metadata().RowGroups {
		var size int64
		for _, c := range group.Columns {
			size += max(c.MetaData.TotalUncompressedSize, 0)
		}
		if size > maxBlockBytes || size < 0 {
			return errLargeBlock
		}
	}
	t := r.typedTable()
	var texts []func(parquet.Value) string
	for _, field := range file.Schema().Fields() {
		if !field.Leaf() || field.Repeated() {
			return fmt.Errorf("column %s is nested, and a table of lots is flat", field.Name())
		}
		t.header, texts = append(t.header, field.Name()), append(texts, parquetText(field.Type()))
	}
	cells := make([]string, len(texts))
	// A snapshot's file says in its footer what an export says in columns.
	for _, name := range []role{feedColumn, measuredColumn, syntheticColumn} {
		if value, ok := file.Lookup("assay." + string(name)); ok {
			t.header, cells = append(t.header, string(name)), append(cells, value)
		}
	}
	in := parquet.NewReader(file)
	rows := make([]parquet.Row, 64)
	for number := 1; ; {
		n, err := in.ReadRows(rows)
		for _, row := range rows[:n] {
			for i, v := range row {
				if cells[i] = ""; !v.IsNull() {
					cells[i] = texts[i](v)
				}
			}
			if err := t.pushTyped(number, cells); err != nil {
				return err
			}
			number++
		}
		if errors.Is(err, io.EOF) {
			return t.flush()
		} else if err != nil || n == 0 {
			return fmt.Errorf("row %d: it is damaged Parquet: %w", number, errors.Join(err, io.ErrNoProgress))
		}
	}
}

func (r *reader) typedTable() *table {
	r.begin(section{fromSheet: true})
	r.meter.allow(maxFileBytes, errLongFile)
	return &table{reader: r, typed: true, decimal: Point}
}

// pushTyped pushes a row of a columnar file, which no meter sees.
func (t *table) pushTyped(number int, cells []string) error {
	if number > maxTypedRows {
		return fmt.Errorf("it has more rows than the limit of %d; split it by day", maxTypedRows)
	}
	if err := t.meter.ctx.Err(); err != nil {
		return err
	}
	return t.push(number, cells)
}

// typedText returns stored text as a cell, cut where it is already too long to pass.
func typedText[S string | []byte](s S) string {
	if len(s) == 0 {
		return emptyText
	}
	return string(s[:min(len(s), maxRowBytes)])
}

func numberText(x float64, bits int) string { return strconv.FormatFloat(x, 'g', -1, bits) }

// momentText writes a timestamp. One with no zone is a wall clock's, in KST.
func momentText(t time.Time, zoned bool) string {
	if zoned {
		return t.UTC().Format(time.RFC3339)
	}
	return t.UTC().Format(time.DateTime)
}

func dayText(days int64) string { return time.Unix(days*24*60*60, 0).UTC().Format(time.DateOnly) }

func parquetText(t parquet.Type) func(parquet.Value) string {
	var logical parquetformat.LogicalTypeValue
	if l := t.LogicalType(); l != nil {
		logical = l.Value
	}
	whole := func(v parquet.Value) int64 {
		if t.Kind() == parquet.Int32 {
			return int64(v.Int32())
		}
		return v.Int64()
	}
	switch l := logical.(type) {
	case *parquetformat.DateType:
		return func(v parquet.Value) string { return dayText(whole(v)) }
	case *parquetformat.TimestampType:
		unit := l.Unit.Value.Duration()
		return func(v parquet.Value) string {
			return momentText(time.Unix(whole(v)/int64(time.Second/unit), 0), l.IsAdjustedToUTC)
		}
	case *parquetformat.DecimalType:
		if t.Kind() != parquet.Int32 && t.Kind() != parquet.Int64 {
			return func(parquet.Value) string { return "a decimal of over 18 digits" }
		}
		return func(v parquet.Value) string { return fmt.Sprintf("%de%d", whole(v), -l.Scale) }
	}
	switch t.Kind() {
	case parquet.Double:
		return func(v parquet.Value) string { return numberText(v.Double(), 64) }
	case parquet.Float:
		return func(v parquet.Value) string { return numberText(float64(v.Float()), 32) }
	case parquet.ByteArray:
		return func(v parquet.Value) string { return typedText(v.ByteArray()) }
	}
	return func(v parquet.Value) string { return fmt.Sprintf("%.*s", feed.MaxFieldBytes+1, v.String()) }
}
