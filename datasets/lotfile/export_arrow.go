package lotfile

import (
	"io"
	"strconv"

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

func exportArrow(w io.Writer) (tableWriter, error) {
	var fields []arrow.Field
	for _, c := range rowfile.ExportLayout() {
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
	out, err := ipc.NewFileWriter(&offsetWriter{Writer: w}, ipc.WithSchema(schema), ipc.WithZstd())
	return arrowExporter{out, array.NewRecordBuilder(memory.DefaultAllocator, schema)}, err
}

func (e arrowExporter) WriteBatch(b *rowfile.Batch) error {
	for start := 0; start < b.Len; start += batchRows {
		for i, builder := range e.batch.Fields() {
			column := b.Columns[lots.Column(e.batch.Schema().Field(i).Name)]
			codes := column.Codes[start:min(start+batchRows, b.Len)]
			builder.Reserve(len(codes))
			for _, code := range codes {
				appendCell(builder, column.Cells[code])
			}
		}
		if err := e.Write(e.batch.NewRecord()); err != nil {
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

// An offsetWriter lets Arrow write to a pipe: it seeks only to ask where it is.
type offsetWriter struct {
	io.Writer
	offset int64
}

func (p *offsetWriter) Seek(int64, int) (int64, error) { return p.offset, nil }

func (p *offsetWriter) Write(data []byte) (int, error) {
	n, err := p.Writer.Write(data)
	p.offset += int64(n)
	return n, err
}
