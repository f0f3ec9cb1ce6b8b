package columns

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/warn"
)

var priceOf, productOf = feed.Getter(feed.Price), feed.Getter(feed.Product)

// OnRoster reports whether the roster has a market of exactly this name.
func OnRoster(name string) bool { return rosterNames()[name] }

var rosterNames = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for _, m := range naming.Roster() {
		names[m.Name] = true
	}
	return names
})

// fill sets a row's fields from its cells.
func (t *Table) fill(row *feed.Row, record []cells.Cell) error {
	if t.cacheBytes > feed.MaxTextBytes/2 { // as over a month of rows
		t.cacheBytes, t.verbatim = 0, feed.Decoder{}
		clear(t.packs)
		for _, c := range t.columns {
			c.forget()
		}
	}
	for _, c := range t.columns {
		if c.set == nil || c.index >= len(record) || record[c.index].Kind == cells.Null {
			continue
		}
		cell := &record[c.index]
		if cell.Text != c.last.Text || cell.Kind != c.last.Kind || cell.Format != c.last.Format {
			if err := t.readCell(c, *cell); err != nil {
				return fmt.Errorf("%s %.40q %w", c.header, cell.Text, err)
			}
		}
		switch {
		case c.lastValue != nil:
			if c.set(row, c.lastValue); c.role == "" {
				t.lot.Bytes += valueOverhead / 3
			}
		case cell.IsError() || cell.Kind == cells.Uncomputed:
			t.log.Note(warn.RowsWithErrorCell.With(c.header), cell.Text)
		}
	}
	for _, c := range t.marketHints {
		if name := c.lastValue.Text(); OnRoster(name) && name != t.options.Market && c.of(record).Kind != cells.Null {
			t.log.Note(warn.RowsWithOtherMarket.With(c.header), name)
		}
	}
	if t.exact {
		return nil
	}
	if err := t.fillPack(row, record); err != nil {
		return err
	}
	if err := t.checkUnitColumns(record); err != nil {
		return err
	}
	if t.weight != nil {
		t.fillByWeight(row)
	} else if err := t.convertByWeight(row); err != nil {
		return err
	}
	if priceOf(row) == nil && t.options.Feed != lots.Totals {
		t.log.Note(warn.RowsWithEmptyCell.With("price"), "")
	}
	if productOf(row) == nil {
		t.log.Note(warn.RowsWithEmptyCell.With("product"), "")
	}
	return nil
}

// readCell makes a cell and its value the column's last.
func (t *Table) readCell(c *column, cell cells.Cell) (err error) {
	if c.last = cell; c.role == awardedRole && cells.IsFeedTime(cell.Text) { // there are too many for a cache to pay
		c.lastValue = feed.String(cell.Text)
		return nil
	}
	var ok bool
	if cell.Kind == cells.Text {
		c.lastValue, ok = c.texts[cell.Text]
	} else {
		c.lastValue, ok = c.typed[cell]
	}
	if ok {
		return nil
	}
	cell = t.keep(cell)
	if c.lastValue, err = t.value(c, cell); cell.Kind == cells.Text {
		c.texts[cell.Text] = c.lastValue
	} else {
		c.typed[cell] = c.lastValue
	}
	if c.example == "" && c.role == "" {
		c.example = cells.Plain(cell.Text)
	}
	return err
}

// keep returns a copy of a cell for a cache, which does not hold its whole row in memory.
func (t *Table) keep(c cells.Cell) cells.Cell {
	t.countBytes(3*len(c.Text) + valueOverhead)
	c.Text = strings.Clone(c.Text)
	return c
}

func (t *Table) countBytes(n int) {
	t.cacheBytes += n
	t.lot.Bytes += n
}

// value turns a cell into the value that the feed would have sent, or nil.
func (t *Table) value(c *column, cell cells.Cell) (*feed.Value, error) {
	transcoded := t.source.Encoding != "" && t.source.Encoding != "utf-8"
	switch {
	case len(cell.Text) > feed.MaxFieldBytes:
		return nil, fmt.Errorf("is longer than the limit of %d bytes", feed.MaxFieldBytes)
	case !utf8.ValidString(cell.Text) || transcoded && strings.ContainsRune(cell.Text, utf8.RuneError):
		return nil, t.withEncodingHint(errors.New("is not valid " + cmp.Or(t.source.Encoding, "utf-8")))
	case t.exact && cell == cells.Cell{Kind: cells.Text}: // empty, and not null
		return feed.String(""), nil
	case !cell.HasText():
		return nil, nil
	}
	needed := c.role == lots.Price || c.role == lots.Quantity || c.role == dateRole || c.role == lots.Product || c.role == lots.MarketName
	switch {
	case needed && cell.Kind == cells.Uncomputed:
		return nil, cells.ErrUncomputed
	case needed && cell.Kind == cells.Bool:
		return nil, cells.ErrBool
	case c.role == lots.Price || c.role == lots.Quantity || c.role == dateRole: // they refuse an error as they do any text
	case !t.exact && (cell.IsError() || cell.Kind == cells.Uncomputed):
		return nil, nil
	}
	text := cells.Compose(cell.Text)
	switch c.role {
	case lots.Price, lots.Quantity, lots.UnitSize, weightRole, sumRole:
		return t.number(c, cell)
	case dateRole:
		date, err := t.notation.Date(cell)
		return feed.String(string(date)), err
	case "":
		if err := t.checkUnread(c, cell); err != nil {
			return nil, err
		}
	case lots.MarketName:
		if m, ok := naming.FindMarket(cells.Plain(text)); ok && !t.exact {
			text = m.Name
		}
	case awardedRole, lots.LoadedAt:
		// Re-sent lots are found by comparing load times; an award time only has to be equal.
		if clock, ok := cells.Clock(cell); ok && c.role == awardedRole && !t.exact {
			text = clock
		} else if c.role == awardedRole && len(text) == len("53015") && !strings.ContainsAny(text, ".-/") {
			break // it may be a day's serial number, or 05:30:15
		} else if at, err := t.notation.Time(cell); err == nil {
			text = at.Format(time.DateTime)
		} else if cell.IsMissing() {
			return nil, nil
		} else if !t.exact && (errors.Is(err, cells.ErrDateOrder) || c.role == lots.LoadedAt) {
			return nil, err
		}
	case lots.Product, lots.Variety, lots.House, lots.Grade:
		if !t.exact {
			text = strings.Trim(text, " \t\r\n\x00\u00a0\u3000\u200b\u200e\u200f\ufeff")
		}
	}
	return feed.String(text), nil
}

// checkUnread refuses a cell that no figure reads, if it contradicts how the row is read.
func (t *Table) checkUnread(c *column, cell cells.Cell) error {
	if _, eachRow := t.basisKg(c.remarks, cell.Text); !eachRow && (cell.Kind == cells.Text || c.remarks.isBasis()) && c.remarks.MayStateUnit(cell.Text) {
		if err := t.checkRemark(c.remarks, t.withoutPriceOfKg(cell.Text)); err != nil {
			return err
		}
	}
	if t.byRole[dateRole] == nil && !t.dated {
		if err := t.options.CheckDay(c.header, cell); err != nil {
			return fmt.Errorf("is a date: %w", err)
		}
	}
	return nil
}

func (t *Table) number(c *column, cell cells.Cell) (*feed.Value, error) {
	if cell.IsMissing() {
		return nil, nil
	}
	x, rest, err := t.notation.Amount(cell)
	if err == nil && (c.isMoney() || c.role == lots.Quantity) {
		err = c.checkFormat(cell)
	}
	rest = cells.UnitName(rest)
	switch won, _ := cells.PriceUnit(rest); {
	case err != nil:
		return nil, err
	case c == t.price && c.scale == 1 && t.notation.InDoubt(cell):
		return nil, cells.AskDecimal("may have a decimal point or a mark of thousands")
	case rest == "" || rest == ".":
	case (c.isMoney() || c.role == lots.Quantity) && c.agrees(rest):
	case c.isMoney() && won > 0:
		return nil, hint.New("has a unit of its own", "if the whole column has, give %s", c.mappedIn(rest))
	case c.role == lots.Quantity && feed.Measure(rest) != "":
		return nil, hint.New("is a weight, not a count of packages", "if the whole column is, give %s", c.mappedIn(feed.Measure(rest)))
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
