package lotfile

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/apache/arrow/go/v17/arrow"
	"github.com/apache/arrow/go/v17/arrow/array"
	"github.com/apache/arrow/go/v17/arrow/ipc"
	"github.com/apache/arrow/go/v17/arrow/memory"
)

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
