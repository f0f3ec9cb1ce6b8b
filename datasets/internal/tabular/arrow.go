package tabular

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/apache/arrow/go/v17/arrow"
	"github.com/apache/arrow/go/v17/arrow/array"
	"github.com/apache/arrow/go/v17/arrow/ipc"
	"github.com/apache/arrow/go/v17/arrow/memory"

	"example.org/assay/datasets/internal/cells"
)

// openArrow opens a flat table in Arrow's IPC file format.
func openArrow(content *io.SectionReader) (_ *Table, err error) {
	defer recoverPanic(&err)
	if err := checkArrowFooter(content); err != nil {
		return nil, err
	}
	var allocator limitedAllocator
	in, err := ipc.NewFileReader(content, ipc.WithAllocator(&allocator))
	if err != nil {
		return nil, fmt.Errorf("it is damaged Arrow, or was cut short: %w", err)
	}
	begun := 0
	return arrowTable(in.Schema(), func() (arrow.Record, error) {
		if begun++; begun > in.NumRecords() {
			return nil, errEnd
		}
		allocator.taken = 0
		return in.RecordAt(begun - 1)
	}), nil
}

// arrowMessageMark begins each message of a stream. Its length follows, or zero at the end.
const arrowMessageMark = "\xff\xff\xff\xff"

// openArrowStream opens a flat table in Arrow's IPC stream format.
func openArrowStream(content *io.SectionReader) (_ *Table, err error) {
	defer recoverPanic(&err)
	if err := checkArrowMessages(content); err != nil {
		return nil, err
	}
	var allocator limitedAllocator
	in, err := ipc.NewReader(content, ipc.WithAllocator(&allocator))
	if err != nil {
		return nil, fmt.Errorf("it is damaged Arrow: %w", err)
	}
	return arrowTable(in.Schema(), func() (arrow.Record, error) {
		if allocator.taken = 0; !in.Next() {
			return nil, cmp.Or(in.Err(), errEnd)
		}
		return in.Record(), nil
	}), nil
}

// arrowTable returns the rows of the batches that nextBatch gives until it returns errEnd.
func arrowTable(schema *arrow.Schema, nextBatch func() (arrow.Record, error)) *Table {
	t := &Table{Format: Arrow, Typed: true, Metadata: schema.Metadata().ToMap()}
	for _, field := range schema.Fields() {
		t.Header = append(t.Header, field.Name)
	}
	var batch arrow.Record
	at := 0 // the batch's next row
	row := Row{Cells: make([]cells.Cell, len(t.Header))}
	t.next = func() (_ Row, err error) {
		defer recoverPanic(&err)
		for row.Number++; batch == nil || at >= int(batch.NumRows()); at = 0 {
			if batch, err = nextBatch(); errors.Is(err, errEnd) {
				return Row{}, err
			} else if err != nil {
				return Row{}, fmt.Errorf("row %d: it is damaged Arrow: %w", row.Number, err)
			}
		}
		for i, column := range batch.Columns() {
			row.Cells[i] = arrowCell(column, at)
		}
		at++
		return row, nil
	}
	return t
}

func arrowCell(column arrow.Array, row int) cells.Cell {
	kind := cells.Text
	switch id := column.DataType().ID(); {
	case id == arrow.NULL || column.IsNull(row):
		return cells.Cell{}
	case id == arrow.DICTIONARY:
		coded := column.(*array.Dictionary)
		return arrowCell(coded.Dictionary(), coded.GetValueIndex(row))
	case id == arrow.TIMESTAMP:
		t := column.DataType().(*arrow.TimestampType)
		return timeCell(column.(*array.Timestamp).Value(row).ToTime(t.Unit), t.TimeZone != "")
	case id == arrow.DECIMAL128:
		return decimalCell(column.(*array.Decimal128).Value(row).BigInt(), column.DataType().(arrow.DecimalType).GetScale())
	case id == arrow.DECIMAL256:
		return decimalCell(column.(*array.Decimal256).Value(row).BigInt(), column.DataType().(arrow.DecimalType).GetScale())
	case id == arrow.DATE32 || id == arrow.DATE64 || id == arrow.TIME32 || id == arrow.TIME64 || id == arrow.DURATION:
		kind = cells.Time
	case id == arrow.BOOL:
		kind = cells.Bool
	case arrow.IsInteger(id) || arrow.IsFloating(id):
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
