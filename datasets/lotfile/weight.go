package lotfile

import (
	"fmt"
	"strings"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
)

// packValues are a packing's fields.
type packValues struct {
	size, unit, packaging *feed.Value
	conflict              bool
}

var setSize, setUnit = feed.Setter(feed.UnitSize), feed.Setter(feed.Unit)

func (t *table) fillPack(row *feed.Row, cells []string) error {
	var key [3]string
	for i, c := range t.packColumns {
		if c != nil {
			if key[i] = cells[c.index]; len(key[i]) > feed.MaxFieldBytes/8 { // it may grow as it is normalized
				return fmt.Errorf("%s %.40q is too long to describe a package", c.header, key[i])
			}
		}
	}
	v, ok := t.packings[key]
	if !ok {
		p, err := t.packing(cells)
		if err != nil {
			return err
		}
		if v.conflict = p.conflict; p.sized {
			v.size = feed.Number(p.size)
		}
		if p.hasUnit {
			v.unit = feed.String(p.unit)
		}
		if p.packaging != "" && t.byRole[packagingRole] == nil {
			v.packaging = feed.String(p.packaging)
		}
		for i := range key {
			key[i] = strings.Clone(key[i])
			t.values.size += 2*len(key[i]) + valueOverhead
		}
		t.packings[key] = v
	}
	setSize(row, v.size)
	setUnit(row, v.unit)
	if v.packaging != nil {
		row.SetValue(feed.Packaging, v.packaging)
	}
	if v.conflict {
		t.note("unit_conflict", "with two units, read by the unit column", strings.Join(key[:], " | "))
	}
	if v.size == nil {
		t.note("empty_cell", "with no package size, used in no won/kg figure", "")
	}
	return nil
}

// convertByWeight turns a price per kg into that of a package, and a quantity
// in kg into packages, which is how the feed has them.
func (t *table) convertByWeight(row *feed.Row) error {
	for _, r := range []role{lots.Price, lots.Quantity} {
		c := t.byRole[r]
		if c == nil || !c.byKg {
			continue
		}
		x, ok := row.Value(fieldOf(r)).Float()
		if !ok {
			continue
		}
		kg := rowfile.PackKg([]feed.Row{*row})[0]
		if !(kg > 0) {
			return fmt.Errorf("%s is by weight, and the row gives no weight of a package to convert it with", c.header)
		}
		if r == lots.Quantity {
			kg = 1 / kg
		}
		c.set(row, feed.Number(tidy(x*kg)))
		t.values.size += valueOverhead
	}
	return nil
}
