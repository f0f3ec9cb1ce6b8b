package rowfile

import (
	"io"
	"maps"
	"math"
	"runtime"
	"slices"
	"time"

	"github.com/parquet-go/parquet-go"
	"golang.org/x/sync/errgroup"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
)

// A Day is the rows of one settlement day of one feed.
type Day struct {
	Feed lots.Feed
	Date lots.Date
	Rows []feed.Row
}

var columnByName = func() map[lots.Column]Column {
	m := make(map[lots.Column]Column, len(Columns))
	for _, c := range Columns {
		m[c.Name] = c
	}
	return m
}()

func schema() *parquet.Schema {
	dictionary := func(n parquet.Node) parquet.Node {
		return parquet.Optional(parquet.Encoded(n, &parquet.RLEDictionary))
	}
	number, text := dictionary(parquet.Leaf(parquet.DoubleType)), dictionary(parquet.String())
	group := parquet.Group{
		string(DateColumn):     parquet.Encoded(parquet.Date(), &parquet.RLEDictionary),
		string(PositionColumn): parquet.Encoded(parquet.Int(32), &parquet.DeltaBinaryPacked),
		string(VerbatimColumn): text,
		string(lots.PackKg):    number,
		string(lots.Resent):    parquet.Leaf(parquet.BooleanType),
	}
	for _, c := range Columns {
		group[string(c.Name)] = text
		if c.Kind == Numeric {
			group[string(c.Name)] = number
		}
	}
	return parquet.NewSchema("lot", group)
}

// Write writes the days as one file, a row group each, with the footer's keys
// and values in its metadata.
func Write(w io.Writer, footer map[string]string, days ...Day) error {
	s := schema()
	options := []parquet.WriterOption{s, parquet.Compression(&parquet.Zstd), parquet.DataPageVersion(1)}
	for _, key := range slices.Sorted(maps.Keys(footer)) {
		options = append(options, parquet.KeyValueMetadata(key, footer[key]))
	}
	out := parquet.NewWriter(w, options...)
	for _, day := range days {
		var g errgroup.Group
		g.SetLimit(runtime.GOMAXPROCS(0))
		for i, column := range out.ColumnWriters() {
			g.Go(func() error {
				return writeColumn(column, i, len(day.Rows), day.values(lots.Column(s.Columns()[i][0])))
			})
		}
		if err := g.Wait(); err != nil {
			return err
		}
		if err := out.Flush(); err != nil {
			return err
		}
	}
	return out.Close()
}

func writeColumn(w *parquet.ColumnWriter, index, rows int, value func(row int) parquet.Value) error {
	batch := make([]parquet.Value, 0, 1024)
	for row := range rows {
		batch = append(batch, value(row))
		v := &batch[len(batch)-1]
		*v = v.Level(0, v.DefinitionLevel(), index)
		if len(batch) == cap(batch) || row == rows-1 {
			if _, err := w.WriteRowValues(batch); err != nil {
				return err
			}
			batch = batch[:0]
		}
	}
	return w.Flush()
}

// defined marks v as the value of an optional column that is not null.
func defined(v parquet.Value) parquet.Value { return v.Level(0, 1, 0) }

// values returns a function that gives a column's value in each row.
func (d Day) values(name lots.Column) func(row int) parquet.Value {
	switch name {
	case DateColumn:
		midnight, _ := time.Parse(time.DateOnly, string(d.Date))
		days := parquet.Int32Value(int32(midnight.Unix() / (24 * 60 * 60)))
		return func(int) parquet.Value { return days }
	case PositionColumn:
		return func(row int) parquet.Value { return parquet.Int32Value(int32(row)) }
	case lots.Resent:
		resent := Resent(d.Feed, d.Rows)
		return func(row int) parquet.Value { return parquet.BooleanValue(resent[row]) }
	case lots.PackKg:
		packs := PackKg(d.Rows)
		return func(row int) parquet.Value {
			if math.IsNaN(packs[row]) {
				return parquet.Value{}
			}
			return defined(parquet.DoubleValue(packs[row]))
		}
	case VerbatimColumn:
		verbatim := Verbatim()
		return func(row int) parquet.Value {
			if rest := verbatim(&d.Rows[row]); rest != nil {
				return defined(parquet.ByteArrayValue(rest))
			}
			return parquet.Value{}
		}
	}
	c := columnByName[name]
	get, cell := feed.Getter(c.Field), c.memoized()
	return func(row int) parquet.Value {
		switch cell := cell(get(&d.Rows[row])); {
		case cell.Null:
			return parquet.Value{}
		case c.Kind == Numeric:
			return defined(parquet.DoubleValue(cell.Number))
		default:
			return defined(parquet.ValueOf(cell.Text))
		}
	}
}
