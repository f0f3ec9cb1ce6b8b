package columns

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/lots"
)

// A remark is text that no figure reads: a cell of an unread column, a note, or a
// member of JSON outside the rows. It is not clear which rows it is about, so a
// unit in it is never applied. It must agree with the unit that they are read in.

var (
	unitNames     = regexp.MustCompile(`(단위|기준|units?|basis)$`)
	currencyNames = regexp.MustCompile(`통화(코드|단위)?$|화폐|currency|^ccy$`)
	noteNames     = regexp.MustCompile(`^(비고|메모|참고|특이사항|주석|설명|안내|제목|(foot)?note|remark|comment|memo|description|title|caption)|^$`)
	labelledUnit  = regexp.MustCompile(`(?i)(단위|\bunits?)\s*[:：=]`)
	foreignMoney  = []string{"usd", "eur", "jpy", "cny", "$", "us$", "달러", "유로", "엔", "엔화", "위안"}
)

// A Remarker judges the remarks that stand under one name.
type Remarker struct {
	unit, currency, note bool // what the name says that they are
	about                role // the amounts that it names, if any
}

// NewRemarker returns the Remarker for a header or a member's name, which may be empty.
func NewRemarker(name string) Remarker {
	name = Fold(name)
	return Remarker{unitNames.MatchString(name), currencyNames.MatchString(name), noteNames.MatchString(name), subjectOf(unitNames.ReplaceAllString(name, ""))}
}

// MayStateUnit is a quick test that most text fails.
func (r Remarker) MayStateUnit(text string) bool {
	switch {
	case text == "" || len(text) > feed.MaxFieldBytes:
		return false
	case !r.currency && strings.Trim(text, "0123456789.,-: ") == "":
		return false
	case r.unit || r.currency || r.note || strings.ContainsAny(text, ":：=") && labelledUnit.MatchString(text):
		return true
	case isDigit(text[0]) || len(text) > 40:
		return false
	}
	unit := cells.UnitName(text)
	return isUnit(unit) || slices.Contains(foreignMoney, unit)
}

// CheckRemark refuses a remark that gives the price or the quantity another unit than it is read in.
func (t *Table) CheckRemark(r Remarker, text string) error {
	if !r.MayStateUnit(text) || cells.Of(text).IsMissing() {
		return nil
	}
	unit := cells.UnitName(text)
	won, _ := cells.PriceUnit(unit)
	isWon := won > 0 || strings.Contains(unit, "원") || strings.Contains(unit, "krw") || unit == "410" // its number in ISO 4217
	if !t.price.given && (r.currency && !isWon || slices.Contains(foreignMoney, unit)) {
		return t.price.unitError("gives %s a currency that is not the won", t.price.header)
	}
	namesUnits := r.unit || r.currency
	if namesUnits || !isDigit(text[0]) { // elsewhere 1,000원 is an amount, such as a fee
		if err := t.checkUnitCell(cells.Of(text), r.about); err != nil {
			return err
		}
	}
	if !r.note && !namesUnits && !labelledUnit.MatchString(text) {
		return nil
	}
	if err := t.readStatement(text, "the note", true); err != nil {
		return fmt.Errorf("is a note: %w", err)
	}
	return nil
}

// checkUnitCell refuses a cell that is a unit, and not the one that the price or the
// quantity is read in. about is the role that the column's header names, if any.
func (t *Table) checkUnitCell(cell cells.Cell, about role) error {
	unit := cells.UnitName(cell.Text)
	isMeasure := cells.Measure(strings.TrimPrefix(unit, "1")) != ""
	if about == lots.Price && isMeasure {
		unit = "원/" + unit
	}
	c := t.price
	switch won, _ := cells.PriceUnit(unit); {
	case won > 0 || about == lots.Price && strings.ContainsAny(unit, "/당") && !cell.IsMissing():
	case about == lots.Quantity && isMeasure:
		c = t.byRole[lots.Quantity]
	default:
		return nil
	}
	if c == nil || c.given || c.agrees(unit) {
		return nil
	}
	return hint.New("gives "+c.header+" a unit", "if it holds for every row, give %s; if it does not, %s", c.mappedIn(unit), c.mappedIn(c.unitRead()))
}

// unitRead returns the unit that a price or a quantity is read in.
func (c *column) unitRead() string {
	if c.isMoney() {
		return cmp.Or(c.unit, "원")
	}
	return cmp.Or(c.unit, "개")
}

// checkMargin checks the cells of a row that stand under no header.
func (t *Table) checkMargin(row []cells.Cell) error {
	for i := t.firstUnnamed; i < len(row); i++ {
		if c := row[i]; c.Kind == cells.Text && (i >= len(t.columns) || t.columns[i].header == "") {
			if err := t.CheckRemark(Remarker{note: true}, c.Text); err != nil {
				return fmt.Errorf("%.40q %w", c.Text, err)
			}
		}
	}
	return nil
}

// Served returns a table that checks the remarks about rows under the feed's own names.
func Served() *Table {
	t := &Table{byRole: map[role]*column{}}
	for _, r := range []role{lots.Price, lots.Quantity} {
		t.byRole[r] = &column{meaning: meaning{role: r}, header: string(fieldOf(r))}
	}
	t.price = t.byRole[lots.Price]
	return t
}
