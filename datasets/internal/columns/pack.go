package columns

import (
	"cmp"
	"fmt"
	"math"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/warn"
)

// packValues are what the size, unit and specification columns say together.
type packValues struct {
	cells                 [3]cells.Cell
	size, unit, packaging *feed.Value
	conflict              string // the three cells, if the size has two units
}

var setSize, setUnit, setPackaging = feed.Setter(feed.UnitSize), feed.Setter(feed.Unit), feed.Setter(feed.Packaging)

// SizeHeader returns the header of the column that gives the size of a package, or "".
func (t *Table) SizeHeader() string {
	return cmp.Or(t.packColumns[0], t.packColumns[2], t.packColumns[1], &noColumn).header
}

var noColumn column

func (t *Table) packCells(record []cells.Cell) [3]cells.Cell {
	return [...]cells.Cell{t.packColumns[0].of(record), t.packColumns[1].of(record), t.packColumns[2].of(record)}
}

func (t *Table) fillPack(row *feed.Row, record []cells.Cell) (err error) {
	key := t.packCells(record)
	v := t.lastPack
	if v == nil || v.cells != key {
		if v = t.packs[key]; v == nil {
			key = [...]cells.Cell{t.keep(key[0]), t.keep(key[1]), t.keep(key[2])}
			if v, err = t.readPack(key); err != nil {
				return err
			}
			t.packs[key] = v
		}
		t.lastPack = v
	}
	setSize(row, v.size)
	setUnit(row, v.unit)
	if v.packaging != nil {
		setPackaging(row, v.packaging)
	}
	if v.conflict != "" {
		t.log.Note(warn.RowsWithTwoUnits, v.conflict)
	}
	if v.size == nil && t.weight == nil {
		t.log.Note(warn.RowsWithNoPack, "")
	}
	return nil
}

// readPack reads a row's cells for size, unit and specification. Those that
// give a weight must give the same one, since the other may be the whole lot's.
func (t *Table) readPack(texts [3]cells.Cell) (*packValues, error) {
	v := &packValues{cells: texts}
	var size, unit, spec, p cells.Pack // p is the first of them with a size
	from := 0                          // p's column
	headed := false                    // the size's header gives its unit, as in 중량(kg)
	for i, target := range [...]*cells.Pack{&size, &unit, &spec} {
		c, cell := t.packColumns[i], texts[i]
		if len(cell.Text) > feed.MaxFieldBytes/8 { // it may grow as it is normalized
			return v, fmt.Errorf("%s %.40q is too long to describe a package", c.header, cell.Text)
		}
		if c != nil && c.given {
			cell.Format = nil
		}
		got, err := t.notation.Pack(cell)
		if err == nil && target == &unit {
			if err := t.checkUnitCell(cell, ""); err != nil {
				return nil, fmt.Errorf("%s %.40q %w", c.header, cell.Text, err)
			}
		}
		if err == nil && target == &size && !cell.IsMissing() && !cell.IsError() && (!got.Sized || got.Unit != "" && feed.Measure(got.Unit) == "" && !cells.IsCounter(got.Unit)) {
			err = cells.ErrNotNumber
		}
		if err != nil && (target != &spec || !p.Sized) {
			return v, fmt.Errorf("%s %.40q %w", c.header, cells.Plain(cell.Text), err)
		}
		if got.Sized && got.Unit == "" {
			got.Unit, headed = c.unit, headed || target == &size && c.unit != ""
		}
		if *target = got; got.Sized && !p.Sized {
			p, from, v.size = got, i, feed.Number(got.Size)
		}
	}
	if p.Unit == "" && (spec.Size == p.Size || !spec.Sized) {
		p.Unit = spec.Unit
	}
	// Beside 중량(kg), or as "20개" beside "5kg", the unit column is about some other number.
	if !headed && (!unit.Sized || size.Unit == "") {
		if p.Unit != "" && unit.Unit != "" && p.Unit != unit.Unit {
			v.conflict = texts[0].Text + " | " + texts[1].Text + " | " + texts[2].Text
		}
		p.Unit = unitBeside(p.Unit, unit.Unit)
	}
	if spec.Unit == "kg" && differInWeight(p, spec) {
		spec.Unit = unitBeside(spec.Unit, unit.Unit)
	}
	for i, other := range [...]cells.Pack{1: unit, 2: spec} {
		if isUnit := i == 1 && other.Size == 1; i > from && !isUnit && differInWeight(p, other) {
			first, second := t.packColumns[from].header, t.packColumns[i].header
			return v, hint.Add(fmt.Errorf("%s %.40q and %s %.40q give the package two weights", first, texts[from].Text, second, texts[i].Text),
				"drop the one that is not its weight, with %s or %s", hint.Map.To("%s=-", first), hint.Map.To("%s=-", second))
		}
	}
	if t.mayBeThousands(texts[from], p, [...]cells.Pack{size, unit, spec}[from].Unit == "") {
		return v, hint.Add(fmt.Errorf("%s %.40q may have a decimal point or a mark of thousands", t.packColumns[from].header, texts[from].Text),
			"write it without the point, or give %s or %s if every number in the file is written so", hint.Decimal.To("point"), hint.Decimal.To("comma"))
	}
	// A unit column with no measure in it, such as "." or "개", says that the size is no weight.
	if name := cmp.Or(p.Unit, unit.Packaging); name != "" || t.packColumns[1] != nil {
		v.unit = feed.String(name)
	}
	if name := cmp.Or(spec.Packaging, size.Packaging, unit.Packaging); name != "" && t.byRole[packagingRole] == nil {
		v.packaging = feed.String(name)
	}
	return v, nil
}

// mayBeThousands reports whether a size that was read with a decimal point, as "1.000g" is, would be a
// package with a mark of thousands too. The table's other numbers speak only for a bare one beside a
// column of units, which is how the feed writes every size.
func (t *Table) mayBeThousands(cell cells.Cell, read cells.Pack, bare bool) bool {
	if t.options.Notation.Decimal != "" || bare && t.notation.Decimal != "" {
		return false
	}
	other, _ := cells.Notation{Decimal: cells.Comma}.Pack(cell) // without a size if it cannot be read so
	kg, ok := feed.Kilograms(other.Size, read.Unit)
	return ok && other.Size > read.Size && kg < cells.HeavyKg
}

// unitBeside returns the unit of a size that has its own, or none, beside a unit column.
// Some forms write kg after any size, so that alone gives way.
func unitBeside(own, column string) string {
	if own == "kg" {
		return cmp.Or(column, own)
	}
	return cmp.Or(own, column)
}

// differInWeight reports whether a size, read as kg if it has no unit, and another cell's weight disagree.
func differInWeight(size, other cells.Pack) bool {
	a, okA := feed.Kilograms(size.Size, cmp.Or(size.Unit, "kg"))
	b, okB := feed.Kilograms(other.Size, other.Unit)
	return okA && okB && math.Abs(a-b) > a/100 // either may be rounded
}

// convertByWeight turns a price per kg into that of a package, and a quantity
// in kg into packages, which is how the feed has them.
func (t *Table) convertByWeight(row *feed.Row) error {
	for _, c := range t.byWeight {
		x, ok := row.Value(fieldOf(c.role)).Float()
		if !ok {
			continue
		}
		kg := rowfile.PackKg(row)
		if !(kg > 0) {
			return fmt.Errorf("%s is by weight, and the row gives no weight of a package to convert it with", c.header)
		}
		if c.role == lots.Quantity {
			kg = 1 / kg
		}
		c.set(row, feed.Number(multiply(x, kg)))
		t.lot.Bytes += valueOverhead
	}
	return nil
}
