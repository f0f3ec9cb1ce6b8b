package rowfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/parquet-go/parquet-go"

	"example.org/assay/datasets/lots"
)

// eachPage calls visit with every page of a column.
func (f *File) eachPage(name lots.Column, visit func(parquet.Page) error) error {
	column := f.file.Root().Column(string(name))
	if column == nil {
		return errors.New("the file has no such column")
	}
	pages := column.Pages()
	defer func() { _ = pages.Close() }() // only returns buffers to a pool
	for rows := int64(0); ; {
		page, err := pages.ReadPage()
		if errors.Is(err, io.EOF) {
			if rows != f.file.NumRows() {
				return fmt.Errorf("it has %d of %d rows", rows, f.Len())
			}
			return nil
		}
		if err != nil {
			return err
		}
		rows += page.NumRows()
		err = visit(page)
		parquet.Release(page)
		if err != nil {
			return err
		}
	}
}

// readDictionary reads a dictionary-coded column. It converts each entry of
// the dictionary once and then follows the pages' indexes, which is many times
// faster than reading value by value.
func readDictionary[T any](f *File, name lots.Column, null T, convert func(parquet.Value) T) ([]T, error) {
	var (
		out     = gather[T]{values: borrow[T](f.wanted()), only: f.only}
		dict    parquet.Dictionary
		entries = []T{null} // the last one stands for null
		spread  []int32
	)
	err := f.eachPage(name, func(page parquet.Page) error {
		if d := page.Dictionary(); d != nil && d != dict {
			dict, entries = d, make([]T, d.Len(), d.Len()+1)
			for i := range entries {
				entries[i] = convert(d.Index(int32(i)))
			}
			entries = append(entries, null)
		}
		var indexes []int32
		if page.NumNulls() < page.NumRows() {
			if page.Dictionary() == nil {
				return errors.New("it is not dictionary-coded")
			}
			data := page.Data()
			indexes = data.Int32()
		}
		if page.NumNulls() > 0 {
			spread = withNulls(spread[:0], indexes, page.DefinitionLevels(), int32(len(entries)-1))
			indexes = spread
		}
		out.page(indexes[:page.NumRows()], entries)
		return nil
	})
	return out.values, err
}

// withNulls appends an index for every row. A page has none for a null, whose
// definition level is 0.
func withNulls(dst, indexes []int32, levels []byte, null int32) []int32 {
	for {
		run := bytes.IndexByte(levels, 0)
		if run < 0 {
			return append(dst, indexes...)
		}
		dst = append(append(dst, indexes[:run]...), null)
		indexes, levels = indexes[run:], levels[run+1:]
	}
}

// A gather collects the values of the wanted rows, page by page.
type gather[T any] struct {
	values       []T
	only         []int32 // as in File
	filled, seen int
}

func (g *gather[T]) page(indexes []int32, entries []T) {
	first := g.seen
	g.seen += len(indexes)
	if g.only == nil {
		values := g.values[first:g.seen]
		for i, index := range indexes {
			values[i] = entries[index]
		}
		return
	}
	for ; g.filled < len(g.only) && int(g.only[g.filled]) < g.seen; g.filled++ {
		g.values[g.filled] = entries[indexes[int(g.only[g.filled])-first]]
	}
}

// flags reads a column of booleans that are never null.
func (f *File) flags(name lots.Column) ([]bool, error) {
	all := make([]bool, f.Len())
	rest := all
	err := f.eachPage(name, func(page parquet.Page) error {
		data, rows := page.Data(), rest[:page.NumRows()]
		for i, bits := range data.Boolean()[:(len(rows)+7)/8] {
			for row := 8 * i; bits != 0 && row < len(rows); row, bits = row+1, bits>>1 {
				rows[row] = bits&1 != 0
			}
		}
		rest = rest[len(rows):]
		return nil
	})
	for i, row := range f.only {
		all[i] = all[row]
	}
	return all[:f.wanted()], err
}
