package lots

import (
	"slices"
	"strings"

	"github.com/apache/arrow/go/v17/arrow"
	"github.com/apache/arrow/go/v17/arrow/array"
	"github.com/apache/arrow/go/v17/arrow/memory"
)

// A Column is a column of a [Table], named as in a snapshot's Parquet file.
type Column string

// The columns that measurements read. [Lot] describes them.
const (
	MarketName Column = "market"
	House      Column = "house"
	Product    Column = "product"
	Variety    Column = "variety"
	Origin     Column = "origin"
	Grade      Column = "grade"
	Slip       Column = "slip"
	SaleMethod Column = "method" // auction, private treaty and so on
	LoadedAt   Column = "loaded_at"
	Price      Column = "price"
	Quantity   Column = "quantity"
	UnitSize   Column = "unit_size"
	PackKg     Column = "pack_kg"
	Resent     Column = "resent"
	Repeated   Column = "repeated"
	Doubled    Column = "doubled"
	NoPack     Column = "no_pack"     // a store adds it to a table with sizes, if it is true of some lot
	Line       Column = "line"        // on its slip
	TotalKg    Column = "total_size"  // of a row of [Totals]
	TotalWon   Column = "total_price" // of a row of [Totals]
)

// Text is a dictionary-coded column: row i reads Names[Codes[i]]. In a Table
// the names are trimmed, distinct and sorted, so rows can be grouped and
// ordered by code alone, and code 0 is always the empty name.
type Text struct {
	Names []string
	Codes []int32
}

// At returns the text of a row.
func (t Text) At(row int) string { return t.Names[t.Codes[row]] }

// Code returns the code of a name, and whether the column has that name.
func (t Text) Code(name string) (int32, bool) {
	i, ok := slices.BinarySearch(t.Names, name)
	return int32(i), ok
}

// A Table is some columns of one day's lots, in served order, held as Arrow
// arrays. The slices that go in and come out share memory with it. Asking for
// a column that was never set is a programming error, and panics.
type Table struct {
	rows    int
	text    map[Column]*array.Dictionary
	numbers map[Column]*array.Float64
	flags   map[Column][]bool // not bits, as in Arrow, because every measurement reads every one
}

// NewTable returns a table of that many rows, with no columns yet.
func NewTable(rows int) *Table {
	return &Table{rows: rows, text: map[Column]*array.Dictionary{}, numbers: map[Column]*array.Float64{}, flags: map[Column][]bool{}}
}

// Len returns the number of rows.
func (t *Table) Len() int { return t.rows }

// Has reports whether the table holds a column.
func (t *Table) Has(c Column) bool {
	return t.text[c] != nil || t.numbers[c] != nil || t.flags[c] != nil
}

// SetText sets a text column. It rewrites text.Codes into the form that
// [Text] describes.
func (t *Table) SetText(c Column, text Text) {
	names := make([]string, 1, len(text.Names)+1)
	for _, name := range text.Names {
		names = append(names, strings.TrimSpace(name))
	}
	slices.Sort(names)
	sorted := Text{Names: slices.Compact(names)}
	if !slices.Equal(sorted.Names, text.Names) {
		recode := make([]int32, len(text.Names))
		for i, name := range text.Names {
			recode[i], _ = sorted.Code(strings.TrimSpace(name))
		}
		for i, code := range text.Codes {
			text.Codes[i] = recode[code]
		}
	}

	dict := array.NewStringBuilder(memory.DefaultAllocator)
	dict.AppendValues(sorted.Names, nil)
	codes := array.NewInt32Data(t.wrap(arrow.PrimitiveTypes.Int32, arrow.Int32Traits.CastToBytes(text.Codes)))
	kind := &arrow.DictionaryType{IndexType: codes.DataType(), ValueType: arrow.BinaryTypes.String}
	t.text[c] = array.NewDictionaryArray(kind, codes, dict.NewArray())
}

// Text returns a text column.
func (t *Table) Text(c Column) Text {
	dict := t.text[c].Dictionary().(*array.String)
	names := make([]string, dict.Len())
	for i := range names {
		names[i] = dict.Value(i)
	}
	return Text{Names: names, Codes: t.text[c].Indices().(*array.Int32).Int32Values()}
}

// SetNumbers sets a column of numbers, in which NaN stands for a missing one.
func (t *Table) SetNumbers(c Column, values []float64) {
	t.numbers[c] = array.NewFloat64Data(t.wrap(arrow.PrimitiveTypes.Float64, arrow.Float64Traits.CastToBytes(values)))
}

// Numbers returns a column of numbers.
func (t *Table) Numbers(c Column) []float64 { return t.numbers[c].Float64Values() }

// SetFlags sets a column of flags.
func (t *Table) SetFlags(c Column, flags []bool) { t.flags[c] = flags }

// Flags returns a column of flags.
func (t *Table) Flags(c Column) []bool { return t.flags[c][:t.rows] }

// wrap makes Arrow data of fixed-width values without copying them.
func (t *Table) wrap(kind arrow.DataType, values []byte) arrow.ArrayData {
	return array.NewData(kind, t.rows, []*memory.Buffer{nil, memory.NewBufferBytes(values)}, nil, 0, 0)
}
