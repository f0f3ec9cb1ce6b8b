package rowfile

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync"

	"github.com/parquet-go/parquet-go"
	"golang.org/x/sync/errgroup"

	"example.org/assay/datasets/lots"
)

// A Batch is every column of a day's rows, each as a dictionary. Work that is
// done once for each distinct cell is many times less than for each row.
type Batch struct {
	Len     int
	Columns map[lots.Column]Coded

	zeros    []int32 // the codes of every column that has one cell
	borrowed [][]int32
}

// A Coded is a column in which row i holds Cells[Codes[i]]. Columns may share
// their codes, so those must not be changed.
type Coded struct {
	Cells []Cell
	Codes []int32
}

func newBatch(rows int) *Batch {
	return &Batch{Len: rows, Columns: map[lots.Column]Coded{}, zeros: make([]int32, rows)}
}

// Fill gives a column the same cell in every row.
func (b *Batch) Fill(name lots.Column, cell Cell) { b.Columns[name] = Coded{[]Cell{cell}, b.zeros} }

// Release lets later batches reuse b's memory. It is never required.
func (b *Batch) Release() {
	for _, codes := range b.borrowed {
		spareCodes.Put(&codes)
	}
	*b = Batch{}
}

// Batch reads the rows of some products, or of all if none is given. It leaves
// out the date and the position, which [Batch.Locate] adds.
func (f *File) Batch(products []string) (b *Batch, err error) {
	defer recoverPanic(&err)
	if f, _, err = f.narrow(products); err != nil {
		return nil, err
	}
	b = newBatch(f.wanted())
	var g errgroup.Group
	var mu sync.Mutex
	g.SetLimit(runtime.GOMAXPROCS(0))
	for _, c := range Layout() {
		if c.Name == DateColumn || c.Name == PositionColumn {
			continue
		}
		g.Go(func() error {
			column, err := f.coded(c)
			if err != nil {
				return fmt.Errorf("column %s: %w", c.Name, err)
			}
			mu.Lock()
			defer mu.Unlock()
			b.add(c.Name, column)
			return nil
		})
	}
	return b, g.Wait()
}

// add adds a column with borrowed codes. A code's column and its name's mostly
// have the same codes, and then share them.
func (b *Batch) add(name lots.Column, column Coded) {
	held := append([][]int32{b.zeros}, b.borrowed...)
	if i := slices.IndexFunc(held, func(codes []int32) bool { return slices.Equal(codes, column.Codes) }); i >= 0 {
		spareCodes.Put(new(column.Codes))
		column.Codes = held[i]
	} else {
		b.borrowed = append(b.borrowed, column.Codes)
	}
	b.Columns[name] = column
}

// Locate adds the columns that say where each row stands: its day, and its place in it.
func (b *Batch) Locate(date lots.Date) {
	b.Fill(DateColumn, Day{Date: date}.Cells(DateColumn)(0))
	places := Coded{make([]Cell, b.Len), make([]int32, b.Len)}
	for row := range b.Len {
		places.Cells[row].Number, places.Codes[row] = float64(row), int32(row)
	}
	b.Columns[PositionColumn] = places
}

func (f *File) coded(c Column) (column Coded, err error) {
	defer recoverPanic(&err)
	if c.Kind == Flag {
		flags, err := f.flags(c.Name)
		column = Coded{[]Cell{{}, {Number: 1}}, borrow[int32](len(flags))}
		for row, set := range flags {
			if column.Codes[row] = 0; set {
				column.Codes[row] = 1
			}
		}
		return column, err
	}
	column.Cells = []Cell{{Null: true}}
	column.Codes, err = readDictionary(f, c.Name, 0, convertEach(func(v parquet.Value) int32 {
		if c.Kind == Numeric {
			column.Cells = append(column.Cells, Cell{Number: v.Double()})
		} else {
			column.Cells = append(column.Cells, Cell{Text: string(v.ByteArray())})
		}
		return int32(len(column.Cells) - 1)
	}))
	if c.Name != lots.PackKg || err != nil {
		return column, err
	}
	missed, err := f.missedWeights()
	for _, row := range slices.Sorted(maps.Keys(missed)) {
		column.Codes[row], column.Cells = int32(len(column.Cells)), append(column.Cells, Cell{Number: missed[row]})
	}
	return column, err
}
