package rowfile

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"
	"golang.org/x/sync/errgroup"

	"example.org/assay/datasets/lots"
)

const unitCodeColumn lots.Column = "unit_code"

// Table reads the named columns and no others. If products are given it reads
// their rows only, and the product column, which still has every name.
func (f *File) Table(products []string, columns ...lots.Column) (t *lots.Table, err error) {
	defer recoverPanic(&err)
	f, product, err := f.narrow(products)
	if err != nil {
		return nil, err
	}
	if t = lots.NewTable(f.wanted()); len(products) > 0 {
		t.SetText(lots.Product, product)
	}
	if (slices.Contains(columns, lots.PackKg) || slices.Contains(columns, lots.UnitSize)) && f.mayHave(unitCodeColumn, NoPackCode) {
		columns = append(slices.Clip(columns), lots.NoPack)
	}
	columns = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(columns))), t.Has)
	setters := make([]func(*lots.Table), len(columns))
	var g errgroup.Group
	// A few products' columns are decoded side by side. A whole day's take turns,
	// so that they are still in the cache of the core that goes on to use them.
	g.SetLimit(1)
	if len(products) > 0 {
		g.SetLimit(runtime.GOMAXPROCS(0))
	}
	for i, name := range columns {
		g.Go(func() (err error) {
			if setters[i], err = f.column(name); err != nil {
				return fmt.Errorf("column %s: %w", name, err)
			}
			return nil
		})
	}
	if err := g.Wait(); err != nil {
		return nil, err
	}
	for _, set := range setters {
		set(t)
	}
	return t, nil
}

// column decodes a column, and returns the function that sets it in a table.
func (f *File) column(name lots.Column) (set func(*lots.Table), err error) {
	defer recoverPanic(&err)
	switch {
	case slices.Contains(copyColumns, name):
		flags, err := f.flags(name)
		return func(t *lots.Table) { t.SetFlags(name, flags) }, err
	case name == lots.NoPack:
		flags, err := readDictionary(f, unitCodeColumn, false, convertEach(func(v parquet.Value) bool { return string(v.ByteArray()) == NoPackCode }))
		return func(t *lots.Table) { t.SetFlags(name, flags) }, err
	case name == lots.PackKg || columnByName[name].Kind == Numeric:
		values, err := readDictionary(f, name, math.NaN(), convertEach(parquet.Value.Double))
		if name == lots.PackKg && err == nil {
			var missed map[int]float64
			missed, err = f.missedWeights()
			for row, kg := range missed {
				values[row] = kg
			}
		}
		return func(t *lots.Table) { t.SetNumbers(name, values) }, err
	}
	text, err := f.text(name)
	return func(t *lots.Table) { t.SetText(name, text) }, err
}

// filterRows cuts a column down to the rows with one of the names, and returns those rows.
func filterRows(text *lots.Text, names []string) []int32 {
	wanted := make([]bool, len(text.Names))
	for code, name := range text.Names {
		wanted[code] = slices.Contains(names, name)
	}
	rows, codes := []int32{}, text.Codes[:0]
	for row, code := range text.Codes {
		if wanted[code] {
			rows, codes = append(rows, int32(row)), append(codes, code)
		}
	}
	text.Codes = codes
	return rows
}

// text reads a column of text. It numbers the names in their order, which
// spares a table from numbering every row again.
func (f *File) text(name lots.Column) (lots.Text, error) {
	names := []string{""}
	codes, err := readDictionary(f, name, 0, func(dict parquet.Dictionary) []int32 {
		entries := convertEach(func(v parquet.Value) string { return string(v.ByteArray()) })(dict)
		order, codes := make([]int, len(entries)), make([]int32, len(entries))
		for i := range order {
			order[i] = i
		}
		slices.SortFunc(order, func(a, b int) int { return strings.Compare(entries[a], entries[b]) })
		for _, i := range order {
			if entries[i] != "" {
				codes[i], names = int32(len(names)), append(names, entries[i])
			}
		}
		return codes
	})
	return lots.Text{Names: names, Codes: codes}, err
}

// mayHave reports whether a column's greatest text is no less than this one. It reads only the footer.
func (f *File) mayHave(name lots.Column, text string) bool {
	column := f.file.Root().Column(string(name))
	return column != nil && slices.ContainsFunc(f.file.Metadata().RowGroups, func(group format.RowGroup) bool {
		return string(group.Columns[column.Index()].MetaData.Statistics.MaxValue) >= text
	})
}
