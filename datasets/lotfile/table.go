package lotfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/internal/tabular"
	"example.org/assay/datasets/lots"
	"example.org/assay/stats/result"
)

// A table turns rows of cells into the feed's rows.
type table struct {
	file     *fileImporter
	source   *tabular.Table
	section  *section // of the rows that are not from an export
	exported map[[4]string]*section

	header      []string
	columns     []*column
	byRole      map[role]*column
	packColumns [3]*column // size, unit and specification, where the table has them
	exact       bool       // the table is an export or a snapshot, whose cells are fields
	notation    cells.Notation
	row         feed.Row // the one being made; a local variable would be allocated for every row

	// Each distinct cell is read once. The columns keep the values of their own.
	packs      map[[3]cells.Cell]packValues
	verbatim   feed.Decoder
	cacheBytes int
}

// sampleRows is how many rows show the way that a table writes numbers and dates.
const sampleRows = 500

func newTable(f *fileImporter) *table {
	return &table{file: f, exported: map[[4]string]*section{}, packs: map[[3]cells.Cell]packValues{}}
}

func (t *table) read(source *tabular.Table) error {
	t.source, t.section = source, t.file.section
	sample, err := source.Peek(sampleRows)
	if err != nil {
		return err
	}
	if t.columns == nil {
		if err := t.bind(); err != nil {
			return err
		}
		if err := t.guessNotation(sample); err != nil {
			return err
		}
		t.file.Columns = append(t.file.Columns, t.describeColumns(sample)...)
	}
	return source.Each(func(row tabular.Row) error {
		t.file.rowNumber = row.Number
		t.file.batch.newText += row.Bytes
		if err := t.readRow(row.Cells); err != nil {
			return fmt.Errorf("row %d: %w", row.Number, err)
		}
		return nil
	})
}

// cell returns a row's cell in the column with a role, or a null one.
func (t *table) cell(row []cells.Cell, r role) cells.Cell { return t.byRole[r].of(row) }

// guessNotation learns the decimal mark and the order of dates from some rows,
// where they prove them and the options do not say.
func (t *table) guessNotation(sample []tabular.Row) error {
	cellsOf := func(roles ...role) (found []cells.Cell) {
		for _, r := range roles {
			for _, row := range sample {
				if c := t.cell(row.Cells, r); c.Text != "" && len(c.Text) < 100 && !slices.Contains(found, c) {
					found = append(found, c)
				}
			}
		}
		return found
	}
	n := &t.notation
	*n = t.file.options.notation()
	n.From1904, n.Order = t.source.From1904, cmp.Or(n.Order, cells.GuessOrder(cellsOf(dateRole, awardedRole, lots.LoadedAt)))
	if t.source.Typed {
		n.Decimal = cells.Point
	}
	if n.Decimal = cmp.Or(n.Decimal, cells.GuessDecimal(cellsOf(lots.Price, lots.Quantity, lots.UnitSize, specRole))); n.Decimal != "" {
		return nil
	}
	// Nothing proves a mark, so "17.000" may be seventeen won or seventeen
	// thousand. Real prices reach the thousands; if none would, ask.
	var doubt error
	for _, c := range cellsOf(lots.Price) {
		if x, _, _ := n.Amount(c); x*t.byRole[lots.Price].scale >= 1000 {
			return nil
		} else if x > 0 && c.Kind == cells.Text && strings.Contains(c.Text, ".") {
			doubt = fmt.Errorf("the price %q may have a decimal point or a mark of thousands; give --decimal point or --decimal comma", c.Text)
		}
	}
	return doubt
}

func (t *table) readRow(record []cells.Cell) error {
	if len(t.header) < len(t.source.Header) { // a row of JSON has brought a new name
		if err := t.bind(); err != nil {
			return err
		}
	}
	if t.skips(record) {
		return nil
	}
	if err := t.checkWidth(record); err != nil {
		return err
	}
	t.row = feed.Row{}
	if err := t.fill(&t.row, record); err != nil {
		return err
	}
	return t.addStamped(&t.row, record)
}

// checkWidth refuses a row with more cells than the header, or one that ends
// before its numbers. It has lost its alignment or its end.
func (t *table) checkWidth(row []cells.Cell) error {
	if t.source.Ragged {
		return nil
	}
	common := min(len(row), len(t.columns))
	if slices.ContainsFunc(row[common:], cells.Cell.HasText) {
		return fmt.Errorf("it has %d cells and the header %d; is a number such as 12,500 missing its quotes?", len(row), common)
	}
	for _, c := range t.columns[common:] {
		if slices.Contains([]role{lots.Price, lots.Product, lots.MarketName, lots.UnitSize, lots.Quantity}, c.role) {
			return fmt.Errorf("it ends before its %s; was the file cut short?", c.header)
		}
	}
	return nil
}

// skips reports whether a row is no lot: a repeated header, a total or a note.
func (t *table) skips(row []cells.Cell) bool {
	text := func(r role) string { return t.cell(row, r).Text }
	has := func(r role) bool { return t.cell(row, r).HasText() }
	if text(lots.Price) == t.header[t.byRole[lots.Price].index] {
		return true
	}
	if t.exact && has(rowfile.DateColumn) && t.stamp(row, measuredColumn) != "" {
		return false
	}
	at := slices.IndexFunc(row, cells.Cell.HasText)
	first, alone := row[at].Text, !slices.ContainsFunc(row[at+1:], cells.Cell.HasText)
	switch {
	case isTotal(first) || isTotal(text(lots.Product)) || isTotal(text(lots.MarketName)) || isTotal(text(lots.Variety)) && text(lots.Variety) != "계":
		t.file.note(result.WarnRowsOfTotals, first)
	case alone && strings.IndexAny(strings.TrimSpace(first), "0123456789") != 0:
		t.file.note(result.WarnRowsOfNotes, first)
	case !alone && !slices.ContainsFunc([]role{lots.Product, lots.MarketName, dateRole, awardedRole, lots.Variety}, has):
		t.file.note(result.WarnRowsUnnamed, first)
	default:
		return false
	}
	return true
}

// isTotal reports whether a cell labels a row of totals, as "합 계" or "감귤 소계" does.
func isTotal(cell string) bool {
	if len(cell) > 60 || !strings.ContainsAny(cell, "계균합tTuUvV\u1100\u1112\u1111") { // most cells are none
		return false
	}
	label, _, _ := strings.Cut(strings.TrimLeft(cell, "( "), "(")
	name := fold(label)
	for _, suffix := range []string{"합계", "소계", "총계", "누계", "총합", "평균"} {
		if strings.HasSuffix(name, suffix) {
			return true
		}
	}
	return slices.Contains([]string{"계", "total", "totals", "subtotal", "grandtotal", "sum", "average"}, name)
}
