package lotfile

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
)

// emptyText stands for text that is there and empty, in the formats that can
// tell it from a null.
const emptyText = "\x00"

// fill sets a row's fields from its cells.
func (t *table) fill(row *feed.Row, cells []string) error {
	if t.packings == nil || t.epoch != t.batch.epoch {
		t.epoch, t.packings = t.batch.epoch, map[[3]string]packValues{}
		for _, c := range t.columns {
			c.values = nil
		}
	}
	for _, c := range t.columns {
		if c.set == nil {
			continue
		}
		cell := cells[c.index]
		v, ok := c.values[cell]
		if !ok {
			var err error
			if v, err = t.value(c, cell); err != nil {
				return fmt.Errorf("%s %.40q %w", c.header, cell, err)
			}
			if c.values == nil {
				c.values = map[string]*feed.Value{}
			}
			c.values[strings.Clone(cell)] = v
			t.values.size += 3*len(cell) + valueOverhead
		}
		if v != nil {
			if c.set(row, v); c.role == "" {
				t.values.size += valueOverhead / 3
			}
		}
	}
	if t.exact {
		return nil
	}
	if err := t.fillPack(row, cells); err != nil {
		return err
	}
	for _, r := range []role{lots.Price, lots.Product} {
		if c := t.byRole[r]; c.values[cells[c.index]] == nil {
			t.note("empty_cell", "with no "+string(r)+", used in no figure", "")
		}
	}
	return t.convertByWeight(row)
}

var errLongCell = fmt.Errorf("is longer than the limit of %d bytes", feed.MaxFieldBytes)

// value turns a cell into the value that the feed would have sent, or nil.
func (t *table) value(c *column, cell string) (*feed.Value, error) {
	switch {
	case len(cell) > feed.MaxFieldBytes:
		return nil, errLongCell
	case !utf8.ValidString(cell) || t.transcoded && strings.ContainsRune(cell, utf8.RuneError):
		return nil, fmt.Errorf("is not valid %s; give the file's encoding with --encoding", t.Encoding)
	case cell == emptyText && t.exact:
		return feed.String(""), nil
	case !hasText(cell):
		return nil, nil
	}
	switch c.role {
	case lots.Price, lots.Quantity, lots.UnitSize, "total_size", "total_price":
		return t.number(c, plain(cell))
	case dateRole:
		day, err := t.calendar.parse(plain(cell))
		return feed.String(string(lots.DateOf(day))), err
	case lots.MarketName:
		if m, ok := lots.FindMarket(plain(cell)); ok && !t.exact {
			return feed.String(m.Name), nil
		}
	case awardedRole, lots.LoadedAt:
		// Re-sent lots are found by comparing load times; an award time only has to be equal.
		at, err := t.calendar.parse(plain(cell))
		if err == nil {
			return feed.String(at.Format(time.DateTime)), nil
		} else if isBlank(plain(cell)) {
			return nil, nil
		} else if !t.exact && (errors.Is(err, errDateOrder) || c.role == lots.LoadedAt) {
			return nil, err
		}
	case lots.Product, lots.Variety, lots.House, lots.Grade:
		if !t.exact {
			return feed.String(trimInvisible(compose(cell))), nil
		}
	}
	return feed.String(strings.Clone(compose(cell))), nil
}

func trimInvisible(s string) string {
	return strings.Trim(s, " \t\r\n\u00a0\u3000\u200b\u200e\u200f\ufeff")
}

func (t *table) number(c *column, cell string) (*feed.Value, error) {
	if isBlank(cell) {
		return nil, nil
	}
	x, rest, err := parseAmount(cell, t.decimal)
	if err != nil {
		return nil, err
	}
	switch rest = strings.ToLower(rest); {
	case rest == "" || rest == ".":
	case c.role == lots.Quantity && !c.byKg && isCounter(rest):
	case c.role == lots.Quantity && c.byKg && measures[rest] == measures[c.unit]:
	case c.role != lots.Quantity && c.scale == 1 && (rest == "원" || rest == "₩" || rest == "krw" || rest == "won"):
	case c.role == lots.Quantity && measures[rest] != "":
		return nil, fmt.Errorf("is a weight, not a count of packages; if the whole column is, give --map '%s=quantity(%s)'", c.header, measures[rest])
	default:
		return nil, errNotNumber
	}
	if c.scale != 1 {
		x = tidy(x * c.scale)
	}
	return feed.Number(x), nil
}

// tidy rounds away the error of one multiplication, so that 16.1 × 1000 is 16100.
func tidy(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 15, 64), 64) // it was just formatted
	return x
}
