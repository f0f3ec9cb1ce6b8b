package tabular

import (
	"cmp"
	"fmt"
	"io"
	"math/big"
	"strconv"
	"time"

	"github.com/parquet-go/parquet-go"
	parquetformat "github.com/parquet-go/parquet-go/format"

	"example.org/assay/datasets/internal/cells"
)

// openParquet opens a flat table.
func openParquet(content *io.SectionReader) (_ *Table, err error) {
	defer recoverPanic(&err)
	file, err := parquet.OpenFile(content, content.Size(), parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true))
	if err != nil {
		return nil, fmt.Errorf("it is damaged Parquet, or was cut short: %w", err)
	}
	for _, group := range file.Metadata().RowGroups {
		var size int64
		for _, c := range group.Columns {
			size += max(c.MetaData.TotalUncompressedSize, 0)
		}
		if size > maxBlockBytes || size < 0 {
			return nil, errLargeBlock
		}
	}
	t := &Table{Format: Parquet, Typed: true, Metadata: map[string]string{}}
	for _, entry := range file.Metadata().KeyValueMetadata {
		t.Metadata[entry.Key] = entry.Value
	}
	_, fromSpark := t.Metadata["org.apache.spark.version"]
	var types []parquet.Type
	for _, field := range file.Schema().Fields() {
		if !field.Leaf() || field.Repeated() {
			return nil, fmt.Errorf("column %s is nested, and a table of lots is flat", field.Name())
		}
		t.Header, types = append(t.Header, field.Name()), append(types, field.Type())
	}
	in, buffer := parquet.NewReader(file), make([]parquet.Row, 64)
	var pending []parquet.Row // the part of the buffer that is yet to be returned
	row := Row{Cells: make([]cells.Cell, len(types))}
	t.next = func() (_ Row, err error) {
		defer recoverPanic(&err)
		if row.Number++; len(pending) == 0 {
			n, err := in.ReadRows(buffer)
			ended := err == io.EOF //nolint:errorlint // a wrapped one is a page that was cut short
			if pending = buffer[:n]; n == 0 && ended {
				return Row{}, errEnd
			} else if n == 0 || err != nil && !ended {
				return Row{}, fmt.Errorf("row %d: it is damaged Parquet: %w", row.Number+n, cmp.Or(err, io.ErrNoProgress))
			}
		}
		for i, v := range pending[0] {
			row.Cells[i] = parquetCell(types[i], v, fromSpark)
		}
		pending = pending[1:]
		return row, nil
	}
	return t, nil
}

// parquetCell reads a value. An INT96 has no zone, but Spark always writes it in UTC.
func parquetCell(t parquet.Type, v parquet.Value, fromSpark bool) cells.Cell {
	if v.IsNull() {
		return cells.Cell{}
	}
	whole := v.Int64()
	if v.Kind() == parquet.Int32 {
		whole = int64(v.Int32())
	}
	if logical := t.LogicalType(); logical != nil {
		switch l := logical.Value.(type) {
		case *parquetformat.DateType:
			return cells.Cell{Kind: cells.Time, Text: time.Unix(whole*24*60*60, 0).UTC().Format(time.DateOnly)}
		case *parquetformat.TimestampType:
			return timeCell(time.Unix(whole/int64(time.Second/l.Unit.Value.Duration()), 0), l.IsAdjustedToUTC)
		case *parquetformat.DecimalType:
			if v.Kind() == parquet.Int32 || v.Kind() == parquet.Int64 {
				return decimalCell(big.NewInt(whole), l.Scale)
			}
			return decimalCell(signed(v.ByteArray()), l.Scale)
		case *parquetformat.TimeType:
			return cells.Cell{Kind: cells.Time, Text: time.Time{}.Add(time.Duration(whole) * l.Unit.Value.Duration()).Format(time.TimeOnly)}
		}
	}
	switch v.Kind() {
	case parquet.Double:
		return cells.Cell{Kind: cells.Number, Text: strconv.FormatFloat(v.Double(), 'g', -1, 64)}
	case parquet.Float, parquet.Int32, parquet.Int64:
		return cells.Cell{Kind: cells.Number, Text: v.String()}
	case parquet.Int96:
		const julianDayOf1970 = 2440588
		parts := v.Int96() // nanoseconds of the day in two words, and the Julian day
		at := time.Unix((int64(parts[2])-julianDayOf1970)*24*60*60, parts.Int64())
		if fromSpark {
			return timeCell(at, true)
		}
		return cells.Cell{Kind: cells.Stamp, Text: at.UTC().Format(time.DateTime)}
	case parquet.Boolean:
		return cells.Cell{Kind: cells.Bool, Text: v.String()}
	case parquet.ByteArray:
		return cells.Cell{Kind: cells.Text, Text: clip(v.ByteArray())}
	}
	return cells.Cell{Kind: cells.Text, Text: clip(v.String())}
}

// signed reads a big-endian integer in two's complement.
func signed(b []byte) *big.Int {
	b = b[:min(len(b), 1024)] // far too long to be read as an amount already
	n := new(big.Int).SetBytes(b)
	if len(b) > 0 && b[0] >= 0x80 {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(8*len(b))))
	}
	return n
}

// decimalCell returns unscaled / 10^scale.
func decimalCell(unscaled *big.Int, scale int32) cells.Cell {
	text := unscaled.String()
	if scale != 0 {
		text += "e" + strconv.Itoa(-int(scale))
	}
	if x, err := strconv.ParseFloat(text, 64); err == nil && scale != 0 {
		text = strconv.FormatFloat(x, 'f', -1, 64)
	}
	return cells.Cell{Kind: cells.Number, Text: text}
}

// timeCell returns a timestamp as a cell. One with no zone is the time on the wall.
func timeCell(t time.Time, zoned bool) cells.Cell {
	if zoned {
		return cells.Cell{Kind: cells.Time, Text: t.UTC().Format(time.RFC3339)}
	}
	return cells.Cell{Kind: cells.Time, Text: t.UTC().Format(time.DateTime)}
}
