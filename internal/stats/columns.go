package stats

import "example.org/assay/datasets/lots"

// columns are what a day's lots and a day's totals have in common: the goods and
// the venue of each row. Both are narrowed and grouped by these.
type columns struct {
	table           *lots.Table
	market, product lots.Text
	kg              []float64 // that a row's price is for
	noPack          []bool    // nil if every row has one

	texts  map[lots.Column]lots.Text
	townOf []int32    // see towns
	groups *rowGroups // see Grouping.of
}

func newColumns(t *lots.Table, kg lots.Column) columns {
	c := columns{table: t, market: t.Text(lots.MarketName), product: t.Text(lots.Product), kg: t.Numbers(kg), texts: map[lots.Column]lots.Text{}}
	if t.Has(lots.NoPack) {
		c.noPack = t.Flags(lots.NoPack)
	}
	return c
}

// packKg returns the weight of a row's pack, or 0 if it was sold with none.
func (c *columns) packKg(row int32) float64 {
	if c.noPack != nil && c.noPack[row] {
		return 0
	}
	return c.kg[row]
}

func (c *columns) text(name lots.Column) lots.Text {
	if _, ok := c.texts[name]; !ok {
		c.texts[name] = c.table.Text(name)
	}
	return c.texts[name]
}

// towns numbers the origins, by their codes, so that those of one town have the
// same number. An origin that says nothing has 0.
func (c *columns) towns() []int32 {
	if c.townOf == nil {
		origins, numbers := c.text(lots.Origin).Names, map[string]int32{"": 0}
		c.townOf = make([]int32, len(origins))
		for code, origin := range origins {
			c.townOf[code] = numberOf(numbers, originTown(origin))
		}
	}
	return c.townOf
}

// numberOf numbers keys from 0, in the order in which they are first seen.
func numberOf[K comparable](numbers map[K]int32, key K) int32 {
	n, ok := numbers[key]
	if !ok {
		n = int32(len(numbers))
		numbers[key] = n
	}
	return n
}
