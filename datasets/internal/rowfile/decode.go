package rowfile

import (
	"bytes"
	"errors"
	"slices"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"

	"example.org/assay/datasets/lots"
)

// readDictionary reads a dictionary-coded column that may hold nulls. It
// converts the dictionary once and then follows the pages' indexes, which is
// many times faster than reading value by value.
func readDictionary[T any](f *File, name lots.Column, null T, convert func(parquet.Dictionary) []T) ([]T, error) {
	var (
		out     = collector[T]{values: borrow[T](f.wanted()), only: f.only}
		dict    parquet.Dictionary
		entries []T
	)
	err := f.eachPage(name, func(p *page) error {
		indexes, err := p.indexes()
		if err != nil {
			return err
		}
		if p.dict != dict {
			dict, entries = p.dict, convert(p.dict)
		}
		for levels := p.levels; len(levels) > 0; {
			values := countUntil(levels, 0)
			nulls := countUntil(levels[values:], 1)
			out.run(indexes[:values], entries)
			out.repeat(null, nulls)
			indexes, levels = indexes[values:], levels[values+nulls:]
		}
		return nil
	})
	return out.values, err
}

// convertEach converts a dictionary entry by entry.
func convertEach[T any](convert func(parquet.Value) T) func(parquet.Dictionary) []T {
	return func(dict parquet.Dictionary) []T {
		entries := make([]T, dict.Len())
		for i := range entries {
			entries[i] = convert(dict.Index(int32(i)))
		}
		return entries
	}
}

// countUntil counts the levels before the first that is level, or all of them.
func countUntil(levels []byte, level byte) int {
	if i := bytes.IndexByte(levels, level); i >= 0 {
		return i
	}
	return len(levels)
}

// A collector collects the values of the wanted rows, a run of rows at a time.
type collector[T any] struct {
	values       []T
	only         []int32 // as in File
	filled, seen int
}

// next moves on by n rows. It returns the values that they fill, and unless
// all rows are wanted, the rows of those values.
func (c *collector[T]) next(n int) (values []T, rows []int32) {
	from := c.filled
	if c.seen += n; c.only == nil {
		c.filled = c.seen
		return c.values[from:c.filled], nil
	}
	c.filled, _ = slices.BinarySearch(c.only, int32(c.seen))
	return c.values[from:c.filled], c.only[from:c.filled]
}

func (c *collector[T]) run(indexes []int32, entries []T) {
	first := int32(c.seen)
	values, rows := c.next(len(indexes))
	if c.only == nil {
		values = values[:len(indexes)]
		for i, index := range indexes {
			values[i] = entries[index]
		}
	}
	for i, row := range rows {
		values[i] = entries[indexes[row-first]]
	}
}

func (c *collector[T]) repeat(value T, n int) {
	values, _ := c.next(n)
	for i := range values {
		values[i] = value
	}
}

// flags returns the wanted rows of a column of booleans.
func (f *File) flags(name lots.Column) (all []bool, err error) {
	switch isCopies := slices.Contains(copyColumns, name); {
	case isCopies && f.copies != nil:
		all = f.copies.Flags(name, f.Len())
	case isCopies && name != lots.Resent && f.derivation() == 1: // which has no such column
		all = make([]bool, f.Len())
	default:
		all, err = f.readFlags(name)
	}
	for i, row := range f.only {
		all[i] = all[row]
	}
	return all[:f.wanted()], err
}

// readFlags reads a column of booleans that are never null.
func (f *File) readFlags(name lots.Column) ([]bool, error) {
	all := borrow[bool](f.Len())
	clear(all)
	rest := all
	err := f.eachPage(name, func(p *page) error {
		if p.encoding != format.Plain || len(p.levels) > 0 {
			return errors.New("it is not a bit for each row")
		}
		rows := rest[:p.rows]
		for i, bits := range p.values[:(len(rows)+7)/8] {
			for row := 8 * i; bits != 0 && row < len(rows); row, bits = row+1, bits>>1 {
				rows[row] = bits&1 != 0
			}
		}
		rest = rest[len(rows):]
		return nil
	})
	return all, err
}
