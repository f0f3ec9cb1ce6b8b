package tabular

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"github.com/apache/arrow/go/v17/arrow"
	"github.com/apache/arrow/go/v17/arrow/array"
	"github.com/apache/arrow/go/v17/arrow/ipc"
	"github.com/apache/arrow/go/v17/arrow/memory"
	flatbuffers "github.com/google/flatbuffers/go"

	"example.org/assay/datasets/internal/cells"
)

// openArrow opens a flat table in Arrow's IPC file format.
func openArrow(data []byte) (_ *Table, err error) {
	defer recoverPanic(&err)
	if err := checkArrowSchema(data); err != nil {
		return nil, err
	}
	var allocator limitedAllocator
	in, err := ipc.NewFileReader(bytes.NewReader(data), ipc.WithAllocator(&allocator))
	if err != nil {
		return nil, fmt.Errorf("it is damaged Arrow, or was cut short: %w", err)
	}
	t := &Table{Format: Arrow, Typed: true, Metadata: in.Schema().Metadata().ToMap()}
	for _, field := range in.Schema().Fields() {
		t.Header = append(t.Header, field.Name)
	}
	var batch arrow.Record
	batches, at := 0, 0 // the batches begun, and the next row of the last one
	row := Row{Cells: make([]cells.Cell, len(t.Header))}
	t.next = func() (_ Row, err error) {
		defer recoverPanic(&err)
		for row.Number++; batch == nil || at >= int(batch.NumRows()); batches, at = batches+1, 0 {
			if batches == in.NumRecords() {
				return Row{}, errEnd
			}
			allocator.taken = 0
			if batch, err = in.RecordAt(batches); err != nil {
				return Row{}, fmt.Errorf("row %d: it is damaged Arrow: %w", row.Number, err)
			}
		}
		for i, column := range batch.Columns() {
			row.Cells[i] = arrowCell(column, at)
		}
		at++
		return row, nil
	}
	return t, nil
}

func arrowCell(column arrow.Array, row int) cells.Cell {
	kind := cells.Text
	switch id := column.DataType().ID(); {
	case id == arrow.NULL || column.IsNull(row):
		return cells.Cell{}
	case id == arrow.TIMESTAMP:
		t := column.DataType().(*arrow.TimestampType)
		return timeCell(column.(*array.Timestamp).Value(row).ToTime(t.Unit), t.TimeZone != "")
	case id == arrow.DATE32 || id == arrow.DATE64:
		kind = cells.Time
	case id == arrow.BOOL:
		kind = cells.Bool
	case arrow.IsInteger(id) || arrow.IsFloating(id) || arrow.IsDecimal(id):
		kind = cells.Number
	}
	return cells.Cell{Kind: kind, Text: strings.Clone(clip(column.ValueStr(row)))} // a copy, so that the batch can be freed
}

// A limitedAllocator refuses a batch beyond the limit, whatever sizes a file claims.
type limitedAllocator struct {
	memory.GoAllocator
	taken int
}

func (a *limitedAllocator) Allocate(size int) []byte { return a.Reallocate(size, nil) }

func (a *limitedAllocator) Reallocate(size int, old []byte) []byte {
	if a.taken += size; size < 0 || size > maxBlockBytes || a.taken > maxBlockBytes {
		panic(errLargeBlock) // an allocator has no other way to fail
	}
	return a.GoAllocator.Reallocate(size, old)
}

// checkArrowSchema makes sure that a file's schema is flat and of a sane size.
// The library allocates whatever the counts in it say, and a program cannot
// recover from running out of memory. Bad offsets only panic.
func checkArrowSchema(data []byte) error {
	// The places of these members in their tables, from Arrow's File.fbs and Schema.fbs.
	const footerSchema, schemaFields, schemaMetadata, fieldChildren, fieldMetadata = 6, 6, 8, 14, 16
	const maxMetadata = 1000
	damaged := errors.New("it is damaged Arrow, or was cut short, or its columns are nested")

	end := len(data) - len("ARROW1") - 4
	if end < 0 || string(data[end+4:]) != "ARROW1" || int64(binary.LittleEndian.Uint32(data[end:])) > int64(end) {
		return damaged
	}
	footer := data[end-int(binary.LittleEndian.Uint32(data[end:])) : end]
	follow := func(at flatbuffers.UOffsetT) *flatbuffers.Table {
		return &flatbuffers.Table{Bytes: footer, Pos: at + flatbuffers.GetUOffsetT(footer[at:])}
	}
	length := func(t *flatbuffers.Table, member flatbuffers.VOffsetT) int {
		if at := t.Offset(member); at != 0 {
			return t.VectorLen(flatbuffers.UOffsetT(at))
		}
		return 0
	}
	root := follow(0)
	schema := follow(root.Pos + flatbuffers.UOffsetT(root.Offset(footerSchema)))
	if length(schema, schemaFields) > MaxColumns {
		return errManyColumns
	} else if length(schema, schemaMetadata) > maxMetadata {
		return damaged
	}
	for i := range length(schema, schemaFields) {
		field := follow(schema.Vector(flatbuffers.UOffsetT(schema.Offset(schemaFields))) + flatbuffers.UOffsetT(4*i))
		if length(field, fieldChildren) > 0 || length(field, fieldMetadata) > maxMetadata {
			return damaged
		}
	}
	return nil
}
