package lotfile

import (
	"fmt"
	"slices"
	"strings"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
)

// A table reads rows of cells, whatever format they come from. It holds back
// the first of them, to find the header and how numbers and dates are written.
type table struct {
	*reader
	typed bool // the format gives numbers and dates one form

	head      []record
	headBytes int

	header      []string
	columns     []*column // nil until the head has been judged
	byRole      map[role]*column
	packColumns [3]*column // size, unit and specification, where the table has them
	exact       bool       // the table is an export or a snapshot, whose cells are fields
	decimal     Decimal
	calendar    calendar

	epoch    int // of the batch's values, when the caches were made
	packings map[[3]string]packValues
	exported map[[4]string]*part
}

// A record is one row of cells, with its number as a spreadsheet shows it.
type record struct {
	number int
	cells  []string
}

const (
	headRecords  = 500
	maxTitleRows = 50
)

// push takes the next record. It keeps no reference to cells.
func (t *table) push(number int, cells []string) error {
	if !slices.ContainsFunc(cells, hasText) {
		return nil
	}
	if t.columns != nil {
		return t.take(record{number, cells})
	}
	t.head = append(t.head, record{number, slices.Clone(cells)})
	for _, cell := range cells {
		t.headBytes += len(cell) + 16
	}
	if len(t.head) < headRecords && t.headBytes < 4*maxRowBytes {
		return nil
	}
	return t.flush()
}

func hasText(cell string) bool { return strings.Trim(cell, " \t\r\n\x00\x1a\u00a0\u3000") != "" }

// flush judges the head and reads its rows. It must be called after the last push.
func (t *table) flush() error {
	if t.columns != nil {
		return nil
	}
	if t.header == nil {
		at, score := t.findHeader(t.head)
		if score < 2 {
			return fmt.Errorf("%w; name the columns with --map, as in --map 'Won=price'", errNoHeader)
		}
		t.header, t.head = t.head[at].cells, t.head[at+1:]
	}
	for len(t.header) > maxColumns && !hasText(t.header[len(t.header)-1]) {
		t.header = t.header[:len(t.header)-1]
	}
	if len(t.header) > maxColumns {
		return errManyColumns
	}
	if err := t.bind(); err != nil {
		return err
	}
	if err := t.guessNotation(); err != nil {
		return err
	}
	var example []string
	if len(t.head) > 0 {
		example = t.head[0].cells
	}
	t.Columns = append(t.Columns, t.describeColumns(example)...)
	for _, rec := range t.head {
		if err := t.take(rec); err != nil {
			return err
		}
	}
	t.head = nil
	return nil
}

// findHeader returns the first of the records that names the most columns.
func (b *batch) findHeader(head []record) (at, score int) {
	for i, rec := range head[:min(len(head), maxTitleRows)] {
		if s := b.headerScore(rec.cells); s > score {
			at, score = i, s
		}
	}
	return at, score
}

// guessNotation learns the decimal mark and the order of dates from the head,
// where it proves them and the options do not say.
func (t *table) guessNotation() error {
	cellsOf := func(roles ...role) (cells []string) {
		for _, r := range roles {
			for _, rec := range t.head {
				if c := t.byRole[r]; c != nil && c.index < len(rec.cells) && len(rec.cells[c.index]) < 100 {
					cells = append(cells, rec.cells[c.index])
				}
			}
		}
		slices.Sort(cells)
		return slices.Compact(cells)
	}
	if t.calendar.order = t.DateOrder; t.DateOrder == "" {
		t.calendar.order = guessOrder(cellsOf(dateRole, awardedRole, lots.LoadedAt))
	}
	if t.typed {
		return nil
	}
	if t.decimal = t.Decimal; t.decimal == "" {
		t.decimal = guessDecimal(cellsOf(lots.Price, lots.Quantity, lots.UnitSize, specRole))
	}
	if t.decimal != "" {
		return nil
	}
	// Nothing proves a mark, so "17.000" may be seventeen won or seventeen
	// thousand. Real prices reach the thousands; if none would, ask.
	dotted := ""
	for _, cell := range cellsOf(lots.Price) {
		if x, _, _ := parseAmount(plain(cell), Point); x*t.byRole[lots.Price].scale >= 1000 {
			return nil
		} else if x > 0 && strings.Contains(cell, ".") {
			dotted = cell
		}
	}
	if dotted != "" {
		return fmt.Errorf("the price %q may have a decimal point or a mark of thousands; give --decimal point or --decimal comma", dotted)
	}
	return nil
}

// take reads a record that follows the header.
func (t *table) take(rec record) error {
	t.rowNumber = rec.number
	if t.skips(rec.cells) {
		return nil
	}
	var row feed.Row
	cells, err := t.fit(rec.cells)
	if err == nil {
		err = t.fill(&row, cells)
	}
	if err == nil {
		err = t.stamp(&row, cells)
	}
	if err == nil {
		err = t.add(&row)
	}
	if err != nil {
		return fmt.Errorf("row %d: %w", rec.number, err)
	}
	return nil
}

// fit gives a record the header's width. A record with more cells, or one that
// ends before its numbers, has lost its alignment or its end.
func (t *table) fit(cells []string) ([]string, error) {
	width := len(t.columns)
	if len(cells) >= width {
		if slices.ContainsFunc(cells[width:], hasText) && !t.ragged {
			return nil, fmt.Errorf("it has %d cells and the header %d; is a number such as 12,500 missing its quotes?", len(cells), width)
		}
		return cells, nil
	}
	for _, c := range t.columns[len(cells):] {
		if !t.ragged && (c.role == lots.Price || c.role == lots.Product || c.role == lots.MarketName || c.role == lots.UnitSize || c.role == lots.Quantity) {
			return nil, fmt.Errorf("it ends before its %s; was the file cut short?", c.header)
		}
	}
	return append(slices.Clip(cells), make([]string, width-len(cells))...), nil
}
