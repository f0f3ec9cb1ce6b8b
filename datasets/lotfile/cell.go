package lotfile

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/lots"
	"example.org/assay/stats/result"
)

// fill sets a row's fields from its cells.
func (t *table) fill(row *feed.Row, record []cells.Cell) error {
	if t.cacheBytes > feed.MaxTextBytes/2 { // as over a month of rows
		t.cacheBytes, t.verbatim = 0, feed.Decoder{}
		clear(t.packs)
		for _, c := range t.columns {
			clear(c.values)
		}
	}
	for _, c := range t.columns {
		cell := c.of(record)
		if c.set == nil || cell.Kind == cells.Null {
			continue
		}
		v, ok := c.values[cell]
		if !ok {
			var err error
			cell = t.keep(cell)
			if v, err = t.value(c, cell); err != nil {
				return fmt.Errorf("%s %.40q %w", c.header, cell.Text, err)
			}
			c.values[cell] = v
		}
		if v != nil {
			if c.set(row, v); c.role == "" {
				t.file.batch.newText += valueOverhead / 3
			}
		}
	}
	if t.exact {
		return nil
	}
	if err := t.fillPack(row, record); err != nil {
		return err
	}
	if priceOf(row) == nil {
		t.file.note(result.WarnRowsWithEmptyCell.With("price"), "")
	}
	if productOf(row) == nil {
		t.file.note(result.WarnRowsWithEmptyCell.With("product"), "")
	}
	return t.convertByWeight(row)
}

// keep returns a copy of a cell for a cache, which does not hold its whole row in memory.
func (t *table) keep(c cells.Cell) cells.Cell {
	t.countBytes(3*len(c.Text) + valueOverhead)
	return cells.Cell{Kind: c.Kind, Text: strings.Clone(c.Text)}
}

func (t *table) countBytes(n int) {
	t.cacheBytes += n
	t.file.batch.newText += n
}

// value turns a cell into the value that the feed would have sent, or nil.
func (t *table) value(c *column, cell cells.Cell) (*feed.Value, error) {
	transcoded := t.source.Encoding != "" && t.source.Encoding != string(UTF8)
	switch {
	case len(cell.Text) > feed.MaxFieldBytes:
		return nil, fmt.Errorf("is longer than the limit of %d bytes", feed.MaxFieldBytes)
	case !utf8.ValidString(cell.Text) || transcoded && strings.ContainsRune(cell.Text, utf8.RuneError):
		return nil, fmt.Errorf("is not valid %s; give the file's encoding with --encoding", t.source.Encoding)
	case t.exact && cell == cells.Cell{Kind: cells.Text}: // empty, and not null
		return feed.String(""), nil
	case !cell.HasText():
		return nil, nil
	}
	text := cells.Compose(cell.Text)
	switch c.role {
	case lots.Price, lots.Quantity, lots.UnitSize, "total_size", "total_price":
		return t.number(c, cell)
	case dateRole:
		date, err := t.notation.Date(cell)
		return feed.String(string(date)), err
	case lots.MarketName:
		if m, ok := lots.FindMarket(cells.Plain(text)); ok && !t.exact {
			text = m.Name
		}
	case awardedRole, lots.LoadedAt:
		// Re-sent lots are found by comparing load times; an award time only has to be equal.
		if at, err := t.notation.Time(cell); err == nil {
			text = at.Format(time.DateTime)
		} else if cell.IsMissing() {
			return nil, nil
		} else if !t.exact && (errors.Is(err, cells.ErrDateOrder) || c.role == lots.LoadedAt) {
			return nil, err
		}
	case lots.Product, lots.Variety, lots.House, lots.Grade:
		if !t.exact {
			text = strings.Trim(text, " \t\r\n\u00a0\u3000\u200b\u200e\u200f\ufeff")
		}
	}
	return feed.String(text), nil
}

func (t *table) number(c *column, cell cells.Cell) (*feed.Value, error) {
	if cell.IsMissing() {
		return nil, nil
	}
	x, rest, err := t.notation.Amount(cell)
	switch rest = strings.ToLower(rest); {
	case err != nil:
		return nil, err
	case rest == "" || rest == ".":
	case c.role == lots.Quantity && !c.byKg && cells.IsCounter(rest):
	case c.role == lots.Quantity && c.byKg && cells.Measure(rest) == cells.Measure(c.unit):
	case c.role != lots.Quantity && c.scale == 1 && wonIn[rest] == 1:
	case c.role == lots.Quantity && cells.Measure(rest) != "":
		return nil, fmt.Errorf("is a weight, not a count of packages; if the whole column is, give --map '%s=quantity(%s)'", c.header, cells.Measure(rest))
	default:
		return nil, cells.ErrNotNumber
	}
	if c.scale != 1 {
		x = multiply(x, c.scale)
	}
	return feed.Number(x), nil
}

// multiply rounds a product to 15 digits, so that 16.1 × 1000 is 16100.
func multiply(x, y float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x*y, 'g', 15, 64), 64) // it was just formatted
	return x
}
