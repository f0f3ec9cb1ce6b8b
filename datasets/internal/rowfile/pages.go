package rowfile

import (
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
		out     = make([]T, f.Len())
		rest    = out
		dict    parquet.Dictionary
		entries []T
	)
	err := f.eachPage(name, func(page parquet.Page) error {
		if d := page.Dictionary(); d != nil && d != dict {
			dict, entries = d, make([]T, d.Len())
			for i := range entries {
				entries[i] = convert(d.Index(int32(i)))
			}
		}
		dst := rest[:page.NumRows()]
		rest = rest[len(dst):]
		var indexes []int32
		if page.NumNulls() < page.NumRows() {
			if page.Dictionary() == nil {
				return errors.New("it is not dictionary-coded")
			}
			data := page.Data()
			indexes = data.Int32()
		}
		if page.NumNulls() == 0 {
			for i, index := range indexes[:len(dst)] {
				dst[i] = entries[index]
			}
			return nil
		}
		for i, defined := range page.DefinitionLevels() {
			if defined == 0 {
				dst[i] = null
			} else {
				dst[i], indexes = entries[indexes[0]], indexes[1:]
			}
		}
		return nil
	})
	return out, err
}

// flags reads a column of booleans that are never null.
func (f *File) flags(name lots.Column) ([]bool, error) {
	out := make([]bool, f.Len())
	rest := out
	err := f.eachPage(name, func(page parquet.Page) error {
		data := page.Data()
		bits := data.Boolean()
		for i := range rest[:page.NumRows()] {
			rest[i] = bits[i/8]>>(i%8)&1 != 0
		}
		rest = rest[page.NumRows():]
		return nil
	})
	return out, err
}
