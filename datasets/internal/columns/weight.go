package columns

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/internal/tabular"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/warn"
)

// A table with no price may give each row's money and weight. Its rows are then
// totals, or lots that were sold with no pack. The weight is read as a quantity
// in kg, so a file may state its unit wherever it may state a quantity's.

// ErrLots is the error for lots in place of totals.
var ErrLots = hint.New("these are lots, not totals: they have the price of one sale", "leave out %s", hint.Feed)

// findWeight makes the weight the quantity of a table that has no price. Of several
// columns, it is the first whose header gives a unit of weight, or else the best known.
func (t *Table) findWeight() {
	t.weight = nil
	priced := slices.ContainsFunc(t.columns, func(c *column) bool { return c.role == lots.Price })
	doubt := func(c *column) int {
		if feed.Measure(c.unit) != "" {
			return -3
		}
		return c.rank
	}
	for _, c := range t.columns {
		if c.role != weightRole {
			continue
		}
		if !priced && (t.weight == nil || doubt(c) < doubt(t.weight)) {
			t.weight = c
		}
		if c.rank > 0 { // otherwise only the feed's own field is read
			c.role = ""
		}
	}
	if t.weight != nil {
		t.weight.role, t.weight.rank = lots.Quantity, -2
	}
}

// checkSums makes sure that a table with no price has what its feed needs.
func (t *Table) checkSums(missing func(what string, r role) error) error {
	sum, quantity := t.byRole[sumRole], t.byRole[lots.Quantity]
	if quantity != nil && quantity.byKg {
		t.weight = quantity
	}
	switch {
	case t.options.Feed == lots.Totals && sum == nil:
		return missing("money", sumRole)
	case t.options.Feed == lots.Totals && t.weight == nil:
		return missing("weight", weightRole)
	case t.options.Feed == lots.Totals && t.byRole[lots.House] == nil:
		return missing("auction house", lots.House)
	case t.options.Feed == lots.Totals:
		t.weight.note = "the row's whole weight"
		return nil
	case t.byRole[averageRole] != nil:
		return ErrTotals
	case sum == nil:
		return missing("price of a package", lots.Price)
	case t.weight == nil || t.byRole[lots.UnitSize] != nil || t.byRole[specRole] != nil:
		return hint.Add(ErrTotals, "If %s is in fact the price of one package, give %s. If the rows are lots with no pack, name their weight with %s",
			sum.header, hint.Map.To("%s=price", sum.header), hint.Map.To("COLUMN=%s", weightRole))
	}
	t.weight.note = "the lot's whole weight"
	t.log.Warn(warn.SoldByWeight.With(t.log.Name))
	return nil
}

// checkWeight wants evidence that the weight is one, since 물량 may count boxes. Only the
// totals feed's weights are known to be in kg.
func (t *Table) checkWeight() error {
	c := t.weight
	if c.byKg || c.unit == "" && (t.byRole[unitRole] != nil || t.options.Feed == lots.Totals) {
		return nil
	}
	return hint.New("nothing says that "+c.header+" is a weight, or in which unit", "if it is, give %s or (톤)", hint.Map.To("%s=%s(kg)", c.header, weightRole))
}

// checkLotsByWeight wants evidence that rows of money and weight are lots, unless
// their feed is named. Totals have one row for each kind of goods, where lots
// repeat the kind or carry the marks of one sale.
func (t *Table) checkLotsByWeight(sample []tabular.Row) error {
	if t.options.Feed != "" || len(sample) == 0 || cmp.Or(t.byRole[awardedRole], t.byRole[lots.Slip], t.byRole["line"]) != nil {
		return nil
	}
	kinds := map[string]bool{}
	for _, row := range sample {
		var kind []string
		for _, c := range t.columns {
			text := c.of(row.Cells).Text
			if isAmount := c == t.price || c == t.weight || c.role == unitRole || c.role == "" && text != "" && isDigit(text[0]); !isAmount {
				kind = append(kind, text)
			}
		}
		kinds[strings.Join(kind, "\x00")] = true
	}
	if 10*len(kinds) > 9*len(sample) {
		return hint.Add(fmt.Errorf("each kind of goods has about one row, so %w", ErrTotals), "If each row is one sale, name its feed with %s", hint.Feed.To("%s", lots.Settled))
	}
	return nil
}

// fillByWeight finishes a row of money and weight. A lot gets the price of one kg.
func (t *Table) fillByWeight(row *feed.Row) {
	t.lot.Bytes += 3 * valueOverhead
	weight, _ := row.Value(feed.Quantity).Float()
	if t.options.Feed == lots.Totals {
		row.SetValue(feed.TotalSize, row.Value(feed.Quantity))
		row.SetValue(feed.Quantity, nil)
		return
	}
	row.SetValue(feed.UnitCode, noPack)
	if setSize(row, feed.Number(1)); t.weight.byKg {
		setUnit(row, kilogram)
	} else if kg := rowfile.PackKg(row); kg != 1 && !math.IsNaN(kg) { // a column of units says g or ton
		weight = multiply(weight, kg)
		setUnit(row, kilogram)
		row.SetValue(feed.Quantity, feed.Number(weight))
	}
	if money, ok := row.Value(feed.TotalPrice).Float(); ok && weight != 0 {
		row.SetValue(feed.Price, feed.Number(multiply(money, 1/weight)))
	}
}

var kilogram, noPack = feed.String("kg"), feed.String(rowfile.NoPackCode)
