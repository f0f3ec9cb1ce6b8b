package columns

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/tabular"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/warn"
)

// A Lot is a row of a table, as the feed would have sent it.
type Lot struct {
	Row     feed.Row
	Bytes   int    // the memory taken by those of its values that no earlier row has
	Heading string // the note that stands right above it, if one does

	record []cells.Cell
}

// valueOverhead is what a distinct value costs in memory besides its text.
const valueOverhead = 96

// A Table turns rows of cells into the feed's rows.
type Table struct {
	options *Options
	log     *Log
	source  *tabular.Table
	dated   bool // the file says which day all of its rows are of

	header      []string
	columns     []*column
	byRole      map[role]*column
	packColumns [3]*column // size, unit and specification, where the table has them
	weight      *column    // nil unless the rows have money and weight in place of a price
	exact       bool       // the table is an export or a snapshot, whose cells are fields
	notation    cells.Notation
	lot         Lot // the one being made; a local variable would be allocated for every row
	sample      []tabular.Row
	unitRow     []cells.Cell // the row under the header, if it holds units
	totals      totalsCheck
	usualColumns
	Stamps

	// Each distinct cell is read once. The columns keep the values of their own.
	packs      map[[3]cells.Cell]*packValues
	lastPack   *packValues
	verbatim   feed.Decoder
	cacheBytes int
}

// usualColumns are those that are looked at in every row.
type usualColumns struct {
	price, product, market, variety *column // the price is the sum, if there is no other
	byWeight                        []*column
	unread                          []*column // up to 64 that count in no figure
	averages                        []*column
	unitColumns                     []*column // the unread ones that are named for units
	firstUnnamed                    int       // the index of the first column with no header, or their number
	marketHints                     []*column // the unread ones, if the market comes from the options
}

func (t *Table) findUsualColumns() {
	t.usualColumns = usualColumns{price: cmp.Or(t.byRole[lots.Price], t.byRole[sumRole]), product: t.byRole[lots.Product], market: t.byRole[lots.MarketName], variety: t.byRole[lots.Variety]}
	for _, c := range t.columns {
		if c.byKg && (c.role == lots.Price || c.role == lots.Quantity) {
			t.byWeight = append(t.byWeight, c)
		}
		if (c.role == "" || c.role == averageRole) && !t.exact && t.options.Feed != lots.Totals && len(t.unread) < 64 {
			if t.unread = append(t.unread, c); meaningOf(c.header).role == averageRole {
				t.averages = append(t.averages, c)
			} else if c.remarks.unit {
				t.unitColumns = append(t.unitColumns, c)
			}
		}
	}
	if t.market == nil && t.byRole[codeRole] == nil {
		t.marketHints = t.unread
	}
	t.firstUnnamed = slices.IndexFunc(append(slices.Clip(t.columns), &column{}), func(c *column) bool { return c.header == "" })
	t.findStamps()
}

// sampleRows is how many rows show the way that a table writes numbers and dates.
const sampleRows = 500

// NewTable returns a table that has read nothing yet.
func NewTable(o *Options, log *Log) *Table {
	return &Table{options: o, log: log, packs: map[[3]cells.Cell]*packValues{}, totals: newTotalsCheck()}
}

// Header returns the names of the columns so far.
func (t *Table) Header() []string { return t.header }

// Notation returns how the table writes its numbers and dates.
func (t *Table) Notation() cells.Notation { return t.notation }

// Read calls add for each lot of the source, which is valid only during the
// call. If the file states the day of all its rows, dated is true. Further sources
// go on with the same columns.
func (t *Table) Read(source *tabular.Table, dated bool, add func(*Lot) error) error {
	t.source, t.dated = source, dated
	sample, err := source.Peek(sampleRows)
	if err != nil {
		return err
	}
	skip := 0
	if t.columns == nil {
		if len(sample) > 0 && t.isUnitRow(sample[0].Cells) {
			t.unitRow, sample, skip = sample[0].Cells, sample[1:], 1
		}
		if err := t.begin(sample); err != nil {
			return err
		}
	} else if err := t.CheckNote(strings.Join(source.Titles, "\t")); err != nil {
		return err
	}
	return source.Each(func(row tabular.Row) error {
		if skip--; skip >= 0 {
			return nil
		}
		t.log.Row = row.Number
		t.lot.Bytes += row.Bytes
		if err := t.readRow(row.Cells, add); err != nil {
			return fmt.Errorf("row %d: %w", row.Number, err)
		}
		return nil
	})
}

// begin decides from the first rows how the table is read. It refuses totals
// before any row is added, so that such a sheet can be passed over.
func (t *Table) begin(sample []tabular.Row) error {
	t.sample = sample
	if err := t.bind(); err != nil {
		return err
	}
	t.guessNotation(sample)
	if t.weight != nil {
		if err := cmp.Or(t.checkLotsByWeight(sample), t.checkWeight()); err != nil {
			return err
		}
	}
	early := newTotalsCheck()
	for _, row := range sample {
		early.observe(t, row.Number, row.Cells)
	}
	if len(early.order) > 0 && early.order[0].first == sample[0].Number {
		early.order = early.order[:1]
		return early.check()
	}
	return nil
}

// Finish is called after the table's last row. It refuses totals that began among the lots.
func (t *Table) Finish() error { return t.totals.check() }

// cell returns a row's cell in the column with a role, or a null one.
func (t *Table) cell(row []cells.Cell, r role) cells.Cell { return t.byRole[r].of(row) }

// guessNotation learns the decimal mark and the order of dates from some rows,
// where they prove them and the options do not say.
func (t *Table) guessNotation(sample []tabular.Row) {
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
	*n = t.options.Notation
	n.From1904, n.Order = t.source.From1904, cmp.Or(n.Order, cells.GuessOrder(cellsOf(dateRole, awardedRole, lots.LoadedAt)))
	if t.source.Typed {
		n.Decimal = cmp.Or(n.Decimal, cells.Point)
	}
	if n.Decimal != "" {
		return
	}
	// A point in another column proves nothing about prices such as 12.500 and 9500 side by side.
	prices := cellsOf(t.price.role)
	mixed := slices.ContainsFunc(prices, n.InDoubt) && cells.GuessDecimal(prices) == "" &&
		slices.ContainsFunc(prices, func(c cells.Cell) bool { return len(c.Text) >= 4 && !strings.Contains(c.Text, ".") })
	if n.Decimal = cells.GuessDecimal(cellsOf(t.price.role, lots.Quantity, lots.UnitSize, specRole)); n.Decimal == cells.Point && mixed {
		n.Decimal = ""
	}
}

func (t *Table) readRow(record []cells.Cell, add func(*Lot) error) error {
	if len(t.header) < len(t.source.Header) { // a row of JSON has brought a new name
		if err := t.bind(); err != nil {
			return err
		}
	}
	if price := t.price.of(record).Text; !t.exact && (price == "" || !isDigit(price[0])) {
		if err := t.checkPriceless(record); err != nil && !isTotal(t.product.of(record).Text) {
			return err
		}
	}
	t.lot.record = record
	if skipped, err := t.skips(record); skipped || err != nil {
		return err
	}
	t.totals.observe(t, t.log.Row, record)
	if err := cmp.Or(t.checkWidth(record), t.checkMargin(record)); err != nil {
		return err
	}
	t.lot.Row = feed.Row{}
	if err := t.fill(&t.lot.Row, record); err != nil {
		return err
	}
	if err := t.fillVerbatim(&t.lot); err != nil {
		return err
	}
	err := add(&t.lot)
	t.lot.Bytes, t.lot.Heading = 0, ""
	return err
}

// checkWidth refuses a row with more cells than the header, or one that ends
// before its numbers. It has lost its alignment or its end.
func (t *Table) checkWidth(row []cells.Cell) error {
	if t.source.Ragged || len(row) == len(t.columns) {
		return nil
	}
	common := min(len(row), len(t.columns))
	if slices.ContainsFunc(row[common:], cells.Cell.HasText) {
		return fmt.Errorf("it has %d cells and the header %d; is a number such as 12,500 missing its quotes?", len(row), common)
	}
	for _, c := range t.columns[common:] {
		if slices.Contains([]role{t.price.role, lots.Product, lots.MarketName, lots.UnitSize, lots.Quantity}, c.role) {
			return fmt.Errorf("it ends before its %s; was the file cut short?", c.header)
		}
	}
	return nil
}

// skips reports whether a row is no lot: a repeated header, a total or a note.
// The error is for a note that gives other units.
func (t *Table) skips(row []cells.Cell) (bool, error) {
	if t.price.of(row).Text == t.header[t.price.index] {
		return true, t.checkRepeatedHeader(row)
	}
	if t.exact && t.Day.Of(&t.lot) != "" && t.Measured.Of(&t.lot) != "" {
		return false, nil
	}
	has := func(r role) bool { return t.cell(row, r).HasText() && t.byRole[r].index >= t.source.Added }
	own := row[t.source.Added:]
	at := slices.IndexFunc(own, cells.Cell.HasText)
	first, alone := own[at].Text, !slices.ContainsFunc(own[at+1:], cells.Cell.HasText)
	labelsTotal := func(c *column) bool { // the column's last cell was that of a lot
		return c != nil && c.of(row).Text != c.last.Text && isTotal(c.of(row).Text)
	}
	switch {
	case isTotal(first) || labelsTotal(t.product) || labelsTotal(t.market) || labelsTotal(t.variety) && t.variety.of(row).Text != "계",
		hasBareTotal(own):
		t.log.Note(warn.RowsOfTotals, first)
		if !labelledUnit.MatchString(tabular.Line(own)) { // a unit in its label, as in 합계(천원), is the row's own
			return true, nil
		}
	case alone && (strings.IndexAny(strings.TrimSpace(first), "0123456789") != 0 || footnote.MatchString(first)):
		t.log.Note(warn.RowsOfNotes, first)
	case !alone && !slices.ContainsFunc([]role{lots.Product, lots.MarketName, dateRole, awardedRole, lots.Variety}, has):
		t.log.Note(warn.RowsUnnamed, first)
	case !t.price.of(row).HasText() && (alone || footnote.MatchString(first) || !has(lots.Product)):
		return false, t.CheckNote(tabular.Line(own)) // it may be a note, or a lot that was cut short
	default:
		return false, nil
	}
	t.lot.Heading = tabular.Line(own)
	return true, t.CheckNote(t.lot.Heading)
}

// footnote matches the start of a numbered note, such as "1) 단위: 천원".
var footnote = regexp.MustCompile(`^\s*\d{1,2}\s*[).:]\s*[^\d\s.]`)

// isTotal reports whether a cell labels a row of totals, as "합 계" or "감귤 소계" does.
func isTotal(cell string) bool {
	if len(cell) > 60 || !strings.ContainsFunc(cell, isLetterOfTotals) { // most cells are none
		return false
	}
	label, _, _ := strings.Cut(strings.TrimLeft(cell, "( "), "(")
	name := Fold(label)
	for _, suffix := range []string{"합계", "소계", "총계", "누계", "총합", "평균"} {
		if strings.HasSuffix(name, suffix) {
			return true
		}
	}
	return slices.Contains([]string{"계", "total", "totals", "subtotal", "grandtotal", "sum", "average"}, name)
}

// hasBareTotal reports whether a cell of any column marks its row as a total, as 소계 does
// under 법인. It must be the whole cell, since the name of a place or a person may end so.
func hasBareTotal(row []cells.Cell) bool {
	for i := range row {
		text := row[i].Text
		if len(text) < len("합계") || isDigit(text[0]) {
			continue
		}
		for text != "" && text[len(text)-1] < utf8.RuneSelf { // such as a closing bracket
			text = text[:len(text)-1]
		}
		if (strings.HasSuffix(text, "계") || strings.HasSuffix(text, "균")) && slices.Contains([]string{"합계", "소계", "총계", "누계", "평균"}, Fold(row[i].Text)) {
			return true
		}
	}
	return false
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

// isLetterOfTotals is true for some letter of each label of totals, composed or not.
func isLetterOfTotals(c rune) bool {
	switch c {
	case '계', '균', '합', 't', 'T', 'u', 'U', 'v', 'V', '\u1100', '\u1112', '\u1111':
		return true
	}
	return false
}
