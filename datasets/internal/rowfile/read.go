package rowfile

import (
	"cmp"
	"fmt"
	"io"

	"github.com/parquet-go/parquet-go"

	"example.org/assay/datasets/feed"
)

// A File is an opened file of rows.
type File struct {
	file *parquet.File
	only []int32 // the rows to read, in order; nil for all
}

// Open opens a file of that size. Only the columns asked for are read from it.
func Open(r io.ReaderAt, size int64) (f *File, err error) {
	defer recoverPanic(&err)
	file, err := parquet.OpenFile(r, size,
		parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true))
	if err != nil {
		return nil, err
	}
	return &File{file: file}, nil
}

// recoverPanic turns a panic into an error: the Parquet library indexes with
// numbers that it reads from the file.
func recoverPanic(err *error) {
	if p := recover(); p != nil {
		*err = fmt.Errorf("malformed Parquet: %v", p)
	}
}

// wanted returns the number of rows to read.
func (f *File) wanted() int {
	if f.only != nil {
		return len(f.only)
	}
	return f.Len()
}

// Len returns the number of rows.
func (f *File) Len() int { return int(f.file.NumRows()) }

func (f *File) checkSize() error {
	if n := f.Len(); n < 0 || n > feed.MaxRows {
		return fmt.Errorf("it has %d rows, and the limit is %d", n, feed.MaxRows)
	}
	return nil
}

// Rows reads every row as it was served.
func (f *File) Rows() (rows []feed.Row, err error) {
	defer recoverPanic(&err)
	if err := f.checkSize(); err != nil {
		return nil, err
	}
	rows = make([]feed.Row, f.Len())
	for _, c := range Columns {
		values, err := readDictionary(f, c.Name, nil, convertEach(func(v parquet.Value) *feed.Value {
			if c.Kind == Numeric {
				return feed.Number(v.Double())
			}
			return feed.String(string(v.ByteArray()))
		}))
		if err != nil {
			return nil, fmt.Errorf("column %s: %w", c.Name, err)
		}
		set := feed.Setter(c.Field)
		for i, v := range values {
			set(&rows[i], v)
		}
	}
	var malformed error
	rests, err := readDictionary(f, VerbatimColumn, nil, convertEach(func(v parquet.Value) *feed.Row {
		rest := new(feed.Row)
		malformed = cmp.Or(malformed, rest.UnmarshalJSON(v.ByteArray()))
		return rest
	}))
	if err := cmp.Or(err, malformed); err != nil {
		return nil, fmt.Errorf("column %s: %w", VerbatimColumn, err)
	}
	for i, rest := range rests {
		if rest != nil {
			for field, v := range rest.All() {
				rows[i].SetValue(field, v)
			}
		}
	}
	return rows, nil
}
