package rowfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/rle"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"example.org/assay/datasets/lots"
)

// A page is some rows of one column, decompressed. Its memory serves the next.
//
// The Parquet library's decoders are used here, and not its page reader, whose
// copies and checks cost a tenth of a measurement. The store has checked the
// whole file, and a number that is out of range ends in a panic that [recoverPanic]
// turns into an error.
type page struct {
	rows     int
	encoding format.Encoding
	dict     parquet.Dictionary // of its row group, or nil
	levels   []byte             // for each row, 0 if it is null and 1 if not; empty if none can be
	values   []byte             // encoded; a null has none

	chunk, body []byte // buffers
	decoded     []int32
}

var sparePages = sync.Pool{New: func() any { return new(page) }}

// eachPage calls visit with every page of a column.
func (f *File) eachPage(name lots.Column, visit func(*page) error) error {
	column := f.file.Root().Column(string(name))
	if column == nil {
		return errors.New("the file has no such column")
	}
	p := sparePages.Get().(*page)
	defer sparePages.Put(p)
	left := f.Len()
	for _, group := range f.file.Metadata().RowGroups {
		if err := p.readChunk(f.file, &group.Columns[column.Index()].MetaData); err != nil {
			return err
		}
		for rest := p.chunk; len(rest) > 0; {
			var err error
			if rest, err = p.next(column, rest); err != nil {
				return err
			}
			if left -= p.rows; p.rows < 0 || left < 0 {
				return fmt.Errorf("it has more than %d rows", f.Len())
			}
			if p.rows == 0 {
				continue
			}
			if err := visit(p); err != nil {
				return err
			}
		}
	}
	if left > 0 {
		return fmt.Errorf("it has %d of %d rows", f.Len()-left, f.Len())
	}
	return nil
}

// readChunk reads a row group's pages of one column.
func (p *page) readChunk(file *parquet.File, chunk *format.ColumnMetaData) error {
	start, size := chunk.DataPageOffset, chunk.TotalCompressedSize
	if chunk.DictionaryPageOffset > 0 {
		start = chunk.DictionaryPageOffset
	}
	if size > file.Size() {
		return errors.New("it is larger than its file")
	}
	p.dict, p.chunk = nil, slices.Grow(p.chunk[:0], int(size))[:size]
	_, err := file.ReadAt(p.chunk, start)
	return err
}

// next decodes the page that chunk begins with, and returns what follows it. A
// dictionary counts as a page of no rows.
func (p *page) next(column *parquet.Column, chunk []byte) (rest []byte, err error) {
	var header format.PageHeader
	r := bytes.NewReader(chunk)
	if err := thrift.NewDecoder(new(thrift.CompactProtocol).NewReader(r)).Decode(&header); err != nil {
		return nil, err
	}
	rest = slices.Clip(chunk[len(chunk)-r.Len():])
	if p.body, err = column.Compression().Decode(p.body, rest[:header.CompressedPageSize]); err != nil {
		return nil, err
	}
	switch rest = rest[header.CompressedPageSize:]; header.Type {
	case format.DictionaryPage:
		return rest, p.setDictionary(column, int(header.DictionaryPageHeader.V.NumValues))
	case format.DataPage:
		return rest, p.setRows(column, header.DataPageHeader.V)
	}
	return nil, fmt.Errorf("it has a page of type %s", header.Type)
}

func (p *page) setDictionary(column *parquet.Column, entries int) error {
	kind := column.Type()
	values, err := kind.Decode(kind.NewValues(nil, nil), p.body, &parquet.Plain)
	if err == nil {
		p.rows, p.dict = 0, kind.NewDictionary(column.Index(), entries, values)
	}
	return err
}

func (p *page) setRows(column *parquet.Column, header format.DataPageHeader) (err error) {
	p.rows, p.encoding, p.levels, p.values = int(header.NumValues), header.Encoding, p.levels[:0], slices.Clip(p.body)
	if !column.Optional() {
		return nil
	}
	end := 4 + int(binary.LittleEndian.Uint32(p.values)) // the levels come first, after their length
	p.levels, err = levelEncoding.DecodeLevels(p.levels, p.values[4:end])
	if err != nil || len(p.levels) < p.rows {
		return errors.Join(err, errors.New("it does not tell which rows are null"))
	}
	p.levels, p.values = p.levels[:p.rows], p.body[end:]
	return nil
}

var levelEncoding = rle.Encoding{BitWidth: 1}

// indexes returns the dictionary's entry for each row that is not null. More may follow.
func (p *page) indexes() (indexes []int32, err error) {
	if p.encoding != format.RLEDictionary || p.dict == nil || len(p.levels) != p.rows {
		return nil, errors.New("it is not optional and dictionary-coded")
	}
	p.decoded, err = parquet.RLEDictionary.DecodeInt32(p.decoded, p.values)
	return slices.Clip(p.decoded), err
}
