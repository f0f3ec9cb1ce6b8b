package rowfile

import (
	"fmt"
	"io"
	"slices"

	"github.com/parquet-go/parquet-go"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// A File is an opened file of rows.
type File struct {
	file   *parquet.File
	only   []int32 // the rows to read, in order; nil for all
	copies *Copies // see UseCopies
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

// Footer returns a value of the file's metadata, or "".
func (f *File) Footer(key string) string {
	value, _ := f.file.Lookup(key)
	return value
}

// Len returns the number of rows.
func (f *File) Len() int { return int(f.file.NumRows()) }

// narrow returns the file with only the rows of some products wanted, and their
// product column, which still has every name. With no products it returns f.
func (f *File) narrow(products []string) (*File, lots.Text, error) {
	if n := f.Len(); n < 0 || n > feed.MaxRows {
		return nil, lots.Text{}, fmt.Errorf("it has %d rows, and the limit is %d", n, feed.MaxRows)
	} else if len(products) == 0 {
		return f, lots.Text{}, nil
	}
	text, err := f.text(lots.Product)
	if err != nil {
		return nil, text, fmt.Errorf("column %s: %w", lots.Product, err)
	}
	only := filterRows(&text, products)
	return &File{file: f.file, only: only, copies: f.copies}, text, nil
}

// Details returns those of the columns that tell sales apart which some row fills. It reads only the footer.
func (f *File) Details() []lots.Column {
	return slices.DeleteFunc(slices.Clone(partColumns[:]), func(c lots.Column) bool { return f.nulls(c) == f.Len() })
}

func (f *File) nulls(name lots.Column) (n int) {
	column := f.file.Root().Column(string(name))
	if column == nil {
		return f.Len()
	}
	for _, group := range f.file.Metadata().RowGroups {
		n += int(group.Columns[column.Index()].MetaData.Statistics.NullCount)
	}
	return n
}
