package rowfile

import (
	"io"
	"maps"
	"runtime"
	"slices"
	"sync"
	"unsafe"

	"github.com/parquet-go/parquet-go"
	"golang.org/x/sync/errgroup"

	"example.org/assay/datasets/lots"
)

// A Writer writes a file of rows with any columns.
type Writer struct {
	out     *parquet.GenericWriter[any]
	columns []parquet.Field
	blocks  [][blockRows]parquet.Value // one for each core
}

// NewWriter returns a writer of a file with the columns and the footer.
func NewWriter(w io.Writer, footer map[string]string, columns []Column) *Writer {
	options := []parquet.WriterOption{parquet.Compression(&parquet.Zstd), parquet.DataPageVersion(1), parquet.DataPageStatistics(false)}
	for _, key := range slices.Sorted(maps.Keys(footer)) {
		options = append(options, parquet.KeyValueMetadata(key, footer[key]))
	}
	group := parquet.Group{}
	for _, c := range columns {
		group[string(c.Name)] = c.Kind.node()
	}
	schema := parquet.NewSchema("lot", group)
	return &Writer{parquet.NewGenericWriter[any](w, append(options, schema)...), schema.Fields(), make([][blockRows]parquet.Value, min(runtime.GOMAXPROCS(0), 8))}
}

func (k Kind) node() parquet.Node {
	switch k {
	case Numeric:
		return parquet.Optional(parquet.Encoded(parquet.Leaf(parquet.DoubleType), &parquet.RLEDictionary))
	case Flag:
		return parquet.Leaf(parquet.BooleanType)
	case Count:
		return parquet.Encoded(parquet.Int(32), &parquet.DeltaBinaryPacked)
	case Calendar:
		return parquet.Encoded(parquet.Date(), &parquet.RLEDictionary)
	}
	return parquet.Optional(parquet.Encoded(parquet.String(), &parquet.RLEDictionary))
}

// Close writes the footer.
func (w *Writer) Close() error { return w.out.Close() }

// blockRows is how many rows are turned into columns at a time: few enough to
// stay in the processor's cache while each column takes its turn.
const blockRows = 512

// WriteBatch writes a batch as a row group.
func (w *Writer) WriteBatch(b *Batch) error {
	fillers := w.fillers(func(field parquet.Field, index int) filler {
		column := b.Columns[lots.Column(field.Name())]
		values := make([]parquet.Value, len(column.Cells))
		fill(values, field, index, 0, func(code int) Cell { return column.Cells[code] })
		return func(block []parquet.Value, start int) {
			for i, code := range column.Codes[start : start+len(block)] {
				block[i] = values[code]
			}
		}
	})
	return w.write(fillers, b.Len, true)
}

// A filler puts one column's values into a block, from row start on.
type filler func(block []parquet.Value, start int)

// fillers returns a filler, or nil, for each column.
func (w *Writer) fillers(fillerOf func(field parquet.Field, index int) filler) []filler {
	fillers := make([]filler, len(w.columns))
	var wg sync.WaitGroup
	for i, field := range w.columns {
		wg.Go(func() { fillers[i] = fillerOf(field, i) })
	}
	wg.Wait()
	return fillers
}

// write adds rows to each column that has a filler, and may end the row group. It
// deals the columns out to the cores; the bytes written do not depend on how many there are.
func (w *Writer) write(fillers []filler, rows int, endGroup bool) error {
	writers, workers := w.out.ColumnWriters(), len(w.blocks)
	var g errgroup.Group
	for worker := range workers {
		g.Go(func() error {
			for start := 0; start < rows; start += blockRows {
				block := w.blocks[worker][:min(blockRows, rows-start)]
				for i := worker; i < len(writers); i += workers {
					if fillers[i] == nil {
						continue
					}
					fillers[i](block, start)
					if _, err := writers[i].WriteRowValues(block); err != nil {
						return err
					}
				}
			}
			for i := worker; i < len(writers) && endGroup; i += workers {
				if err := writers[i].Flush(); err != nil {
					return err
				}
			}
			return nil
		})
	}
	if err := g.Wait(); err != nil || !endGroup {
		return err
	}
	return w.out.Flush()
}

// fill puts a column's cells into block, from row start on.
func fill(block []parquet.Value, column parquet.Node, index, start int, cellAt func(int) Cell) {
	kind, defined := column.Type().Kind(), 0
	if column.Optional() {
		defined = 1
	}
	var last Cell
	for i := range block {
		if cell := cellAt(start + i); i > 0 && cell == last {
			block[i] = block[i-1]
		} else {
			block[i], last = parquetValue(cell, kind, defined, index), cell
		}
	}
}

// parquetValue returns a cell as a value of the column with this index and definition level.
func parquetValue(cell Cell, kind parquet.Kind, defined, index int) parquet.Value {
	switch {
	case cell.Null:
		return parquet.NullValue().Level(0, 0, index)
	case kind == parquet.ByteArray: // the writer only reads the bytes
		return parquet.ByteArrayValue(unsafe.Slice(unsafe.StringData(cell.Text), len(cell.Text))).Level(0, defined, index)
	case kind == parquet.Double:
		return parquet.DoubleValue(cell.Number).Level(0, defined, index)
	case kind == parquet.Int32:
		return parquet.Int32Value(int32(cell.Number)).Level(0, defined, index)
	}
	return parquet.BooleanValue(cell.Number != 0).Level(0, defined, index)
}
