package rowfile

import (
	"cmp"
	"fmt"

	"github.com/parquet-go/parquet-go"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// Verify returns the digest of the file's rows. Queries read the columns and not
// the rows, so it also proves that each column holds what the rows give. The
// derived columns are held to the rules under which the file was written.
func (f *File) Verify(from lots.Feed, date lots.Date) (digest string, err error) {
	b, err := f.Batch(nil)
	if err != nil {
		return "", err
	}
	defer b.Release()
	digester, copies, packOf := NewDigester(from, date), newCopyFinder(from, b.Len), packCells()
	packs, verbatim := b.Columns[lots.PackKg], b.Columns[VerbatimColumn]
	overridden, err := b.overridden()
	if err != nil {
		return "", err
	}
	i, altered := 0, error(nil)
	expect := func(name lots.Column, row int, got, want Cell) {
		if want.Exact = false; got != want && altered == nil {
			altered = fmt.Errorf("its column %s was altered: in row %d it is not what the rows give", name, row+1)
		}
	}
	err = b.EachRow(func(row *feed.Row) {
		digester.Add(row)
		copies.addRow(row)
		expect(lots.PackKg, i, packs.at(i), packOf(row))
		for _, c := range overridden[verbatim.Codes[i]] { // the row's other fields are made of their cells
			expect(c.name, i, c.at(i), c.cell)
		}
		i++
	})
	found := copies.finish(f.derivation())
	for _, name := range copyColumns {
		flagAt, column := flagCells(found.Flags(name, b.Len)), b.Columns[name]
		for row := range i {
			expect(name, row, column.at(row), flagAt(row))
		}
	}
	day := Day{Date: date}.Cells(DateColumn)(0)
	err = cmp.Or(err,
		f.eachInteger(DateColumn, func(row int, n int32) { expect(DateColumn, row, Cell{Number: float64(n)}, day) }),
		f.eachInteger(PositionColumn, func(row int, n int32) {
			expect(PositionColumn, row, Cell{Number: float64(n)}, Cell{Number: float64(row)})
		}))
	return digester.Sum(), cmp.Or(err, altered)
}

// An override is a column whose field a verbatim cell gives, and the cell that it should then have.
type override struct {
	Coded
	name lots.Column
	cell Cell
}

// overridden returns the overrides of each verbatim cell, by its code.
func (b *Batch) overridden() ([][]override, error) {
	cells := b.Columns[VerbatimColumn].Cells
	all := make([][]override, len(cells))
	for code, cell := range cells {
		if cell.Null {
			continue
		}
		var rest feed.Row
		if err := rest.UnmarshalJSON([]byte(cell.Text)); err != nil {
			return nil, fmt.Errorf("column %s: %w", VerbatimColumn, err)
		}
		for _, c := range Columns {
			if v := rest.Value(c.Field); v != nil {
				all[code] = append(all[code], override{b.Columns[c.Name], c.Name, c.Cell(v)})
			}
		}
	}
	return all, nil
}

func (c Coded) at(row int) Cell { return c.Cells[c.Codes[row]] }

// eachInteger visits the cells of a column of whole numbers that are never null.
func (f *File) eachInteger(name lots.Column, visit func(row int, n int32)) (err error) {
	defer recoverPanic(&err)
	row := 0
	return f.eachPage(name, func(p *page) (err error) {
		if p.decoded, err = parquet.LookupEncoding(p.encoding).DecodeInt32(p.decoded, p.values); err != nil {
			return err
		}
		for _, n := range p.decoded[:p.rows] {
			if p.dict != nil {
				n = p.dict.Index(n).Int32()
			}
			visit(row, n)
			row++
		}
		return nil
	})
}
