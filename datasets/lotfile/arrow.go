package lotfile

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/apache/arrow/go/v17/arrow"
	"github.com/apache/arrow/go/v17/arrow/array"
	"github.com/apache/arrow/go/v17/arrow/ipc"
	"github.com/apache/arrow/go/v17/arrow/memory"

	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
)

const batchRows = 1 << 16

type arrowExporter struct {
	*ipc.FileWriter
	batch *array.RecordBuilder
}

func exportArrow(w io.Writer) (exporter, error) {
	var fields []arrow.Field
	for _, c := range exportColumns() {
		field := arrow.Field{Name: string(c.Name), Type: arrow.BinaryTypes.String, Nullable: true}
		switch c.Kind {
		case rowfile.Numeric:
			field.Type = arrow.PrimitiveTypes.Float64
		case rowfile.Flag:
			field.Type = arrow.FixedWidthTypes.Boolean
		case rowfile.Count:
			field.Type = arrow.PrimitiveTypes.Int32
		case rowfile.Calendar:
			field.Type = arrow.FixedWidthTypes.Date32
		}
		fields = append(fields, field)
	}
	about := arrow.MetadataFrom(map[string]string{formatKey: strconv.Itoa(format)})
	schema := arrow.NewSchema(fields, &about)
	out, err := ipc.NewFileWriter(&position{Writer: w}, ipc.WithSchema(schema), ipc.WithZstd())
	return arrowExporter{out, array.NewRecordBuilder(memory.DefaultAllocator, schema)}, err
}

func (e arrowExporter) Write(rows int, cellsOf func(lots.Column) func(int) rowfile.Cell) error {
	var cells []func(int) rowfile.Cell
	for _, field := range e.batch.Schema().Fields() {
		cells = append(cells, cellsOf(lots.Column(field.Name)))
	}
	for start := 0; start < rows; start += batchRows {
		for i, column := range e.batch.Fields() {
			for row := start; row < min(start+batchRows, rows); row++ {
				appendCell(column, cells[i](row))
			}
		}
		if err := e.FileWriter.Write(e.batch.NewRecord()); err != nil {
			return err
		}
	}
	return nil
}

func appendCell(column array.Builder, cell rowfile.Cell) {
	if cell.Null {
		column.AppendNull()
		return
	}
	switch b := column.(type) {
	case *array.StringBuilder:
		b.Append(cell.Text)
	case *array.Float64Builder:
		b.Append(cell.Number)
	case *array.BooleanBuilder:
		b.Append(cell.Number != 0)
	case *array.Int32Builder:
		b.Append(int32(cell.Number))
	case *array.Date32Builder:
		b.Append(arrow.Date32(cell.Number))
	}
}

// A position lets Arrow write to a pipe: it seeks only to ask where it is.
type position struct {
	io.Writer
	offset int64
}

func (p *position) Seek(int64, int) (int64, error) { return p.offset, nil }

func (p *position) Write(data []byte) (int, error) {
	n, err := p.Writer.Write(data)
	p.offset += int64(n)
	return n, err
}

// A ration is an allocator that refuses a batch beyond the limit, whatever
// sizes a file claims.
type ration struct {
	memory.GoAllocator
	taken int
}

func (r *ration) Allocate(size int) []byte { return r.Reallocate(size, nil) }

func (r *ration) Reallocate(size int, old []byte) []byte {
	if r.taken += size; size < 0 || size > maxBlockBytes || r.taken > maxBlockBytes {
		panic(errLargeBlock) // an allocator has no other way to fail
	}
	return r.GoAllocator.Reallocate(size, old)
}

func (r *reader) readArrow(data []byte) (err error) {
	defer contain(&err)
	r.Format = "Arrow IPC"
	if err := checkArrowSchema(data); err != nil {
		return err
	}
	var allocator ration
	in, err := ipc.NewFileReader(bytes.NewReader(data), ipc.WithAllocator(&allocator))
	if err != nil {
		return fmt.Errorf("it is damaged Arrow, or was cut short: %w", err)
	}
	if version, ok := in.Schema().Metadata().GetValue(formatKey); ok {
		if n, _ := strconv.Atoi(version); n > format {
			return newerError(n)
		}
	}
	t := r.typedTable()
	for _, field := range in.Schema().Fields() {
		t.header = append(t.header, field.Name)
	}
	cells := make([]string, len(t.header))
	number := 1
	for i := range in.NumRecords() {
		allocator.taken = 0
		batch, err := in.RecordAt(i)
		if err != nil {
			return fmt.Errorf("row %d: it is damaged Arrow: %w", number, err)
		}
		for row := range int(batch.NumRows()) {
			for c, column := range batch.Columns() {
				cells[c] = arrowText(column, row)
			}
			if err := t.pushTyped(number, cells); err != nil {
				return err
			}
			number++
		}
	}
	return t.flush()
}

func arrowText(column arrow.Array, row int) string {
	if column.IsNull(row) || column.DataType().ID() == arrow.NULL {
		return ""
	}
	if c, ok := column.(*array.Timestamp); ok {
		kind := c.DataType().(*arrow.TimestampType)
		return momentText(c.Value(row).ToTime(kind.Unit), kind.TimeZone != "")
	}
	return strings.Clone(typedText(column.ValueStr(row))) // or it would keep the batch in memory
}
