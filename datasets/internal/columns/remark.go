package columns

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// A remark is text that no figure reads: a cell of an unread column, a note, or a
// member of JSON outside the rows. It is not clear which rows it is about, so a
// unit in it is never applied. It must agree with the unit that they are read in.

var (
	unitNames     = regexp.MustCompile(`(단위|기준|units?|basis)$`)
	basisNames    = regexp.MustCompile(`^(단가|가격|price)(구분|per)$`)
	currencyNames = regexp.MustCompile(`통화(코드|단위)?$|화폐|currency|^ccy$`)
	noteNames     = regexp.MustCompile(`^(비고|메모|참고|특이사항|주석|설명|안내|제목|(foot)?note|remark|comment|memo|description|title|caption)|^$`)
	labelledUnit  = regexp.MustCompile(`(?i)(단위|\bunits?)\s*[:：=]`)
	thousands     = regexp.MustCompile(`^10{0,2}(,?000)+$`)
	wonForWeight  = regexp.MustCompile(`^(?:원/)?([\d.,]+(?:k?g|키로|킬로|톤))(?:당|기준|상자|박스)?$`)
	priceOfKg     = regexp.MustCompile(`(?i)\b1?kg ?당 ?([\d,]+) ?원|([\d,]+) ?원 ?/ ?kg`)
	foreignMoney  = []string{"usd", "eur", "jpy", "cny", "$", "us$", "달러", "유로", "엔", "엔화", "위안"}
)

// A Remarker judges the remarks that stand under one name.
type Remarker struct {
	unit, currency, note bool // what the name says that they are
	about                role // the amounts that it names, if any
}

// NewRemarker returns the Remarker for a header or a member's name, which may be empty.
func NewRemarker(name string) Remarker {
	if name = Fold(name); basisNames.MatchString(name) {
		return Remarker{unit: true, about: lots.Price}
	}
	return Remarker{unitNames.MatchString(name), currencyNames.MatchString(name), noteNames.MatchString(name), subjectOf(unitNames.ReplaceAllString(name, ""))}
}

// isBasis reports whether the remarks say what a price is for, or in.
func (r Remarker) isBasis() bool { return r.unit && r.about == lots.Price }

// MayStateUnit is a quick test that most text fails.
func (r Remarker) MayStateUnit(text string) bool {
	switch {
	case text == "" || len(text) > feed.MaxFieldBytes:
		return false
	case !r.currency && strings.Trim(text, "0123456789.,-: ") == "":
		return r.isBasis() && thousands.MatchString(text)
	case r.unit || r.currency || r.note || strings.ContainsAny(text, ":：=") && labelledUnit.MatchString(text):
		return true
	case isDigit(text[0]) || len(text) > 40:
		return false
	}
	unit := cells.UnitName(text)
	return isUnit(unit) || slices.Contains(foreignMoney, unit)
}

// CheckRemark refuses a remark that gives the price or the quantity another unit than it is read in.
// One about the size is held against the last row.
func (t *Table) CheckRemark(r Remarker, text string) error {
	if size := t.overruledSize(r, text); size != nil {
		return hint.New("gives "+size.header+" a unit", "if it holds for every row, give %s", size.mappedIn(cells.UnitName(text)))
	}
	return t.checkRemark(r, text)
}

func (t *Table) checkRemark(r Remarker, text string) error {
	if !r.MayStateUnit(text) || cells.Of(text).IsMissing() {
		return nil
	}
	unit := cells.UnitName(text)
	won, _ := cells.PriceUnit(unit)
	isWon := won > 0 || strings.Contains(unit, "원") || strings.Contains(unit, "krw") || strings.HasSuffix(unit, "won") || unit == "410" // its number in ISO 4217
	if !t.price.given && (r.currency && !isWon || slices.Contains(foreignMoney, unit)) {
		return t.price.unitError("gives %s a currency that is not the won", t.price.header)
	}
	if !t.price.given && r.isBasis() && thousands.MatchString(text) {
		return t.price.unitError("may give %s a unit", t.price.header)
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

// overruledSize returns the column whose size the row took for kg, if the remark is another unit for it.
func (t *Table) overruledSize(r Remarker, text string) *column {
	assumed := rowfile.UnitAssumed(&t.lot.Row) && rowfile.PackKg(&t.lot.Row) > 0
	if !assumed || !r.unit || r.about != "" && r.about != lots.UnitSize || cmp.Or(feed.Measure(cells.UnitName(text)), "kg") == "kg" {
		return nil
	}
	return cmp.Or(t.byRole[lots.UnitSize], t.byRole[specRole])
}

// checkUnitColumns holds a row's unread columns of units against its package.
func (t *Table) checkUnitColumns(record []cells.Cell) error {
	for _, c := range t.unitColumns {
		text := c.of(record).Text
		if size := t.overruledSize(c.remarks, text); size != nil {
			return hint.Add(fmt.Errorf("%s %.40q may be the unit of %s", c.header, text, size.header),
				"if it is, give %s; if the sizes are in kg, %s", hint.Map.To("%s=%s", c.header, unitRole), size.mappedIn("kg"))
		}
		if kg, ok := t.basisKg(c.remarks, text); ok && !t.price.given && (t.price.byKg || kg != rowfile.PackKg(&t.lot.Row)) {
			return t.price.unitError("%s %.40q is not the weight that %s is read for", c.header, text, t.price.header)
		}
	}
	return nil
}

// basisKg returns the weight in a remark such as 10kg or 원/10kg, which says what a price is for.
// A single kg is a unit like any other.
func (t *Table) basisKg(r Remarker, text string) (kg float64, ok bool) {
	if !r.isBasis() {
		return 0, false
	}
	m := wonForWeight.FindStringSubmatch(cells.UnitName(text))
	if m == nil {
		return 0, false
	}
	p, err := t.notation.Pack(cells.Of(m[1]))
	kg, ok = feed.Kilograms(p.Size, p.Unit)
	return kg, ok && err == nil && kg != 1
}

// withoutPriceOfKg takes words such as "kg당 6,000원" out of a remark, if the row's price and
// package give that very amount. They then confirm how the price is read.
func (t *Table) withoutPriceOfKg(text string) string {
	m := priceOfKg.FindStringSubmatch(text)
	if m == nil {
		return text
	}
	stated, _ := strconv.ParseFloat(strings.ReplaceAll(m[1]+m[2], ",", ""), 64) // 0 confirms nothing
	price, _, _ := t.notation.Amount(t.price.of(t.lot.record))
	pack, _ := t.readPack(t.packCells(t.lot.record)) // its error comes with the row
	var row feed.Row
	setSize(&row, pack.size)
	setUnit(&row, pack.unit)
	if !t.price.byKg {
		price /= rowfile.PackKg(&row)
	}
	if math.Abs(price*t.price.scale-stated) < 1 {
		return strings.Replace(text, m[0], "", 1)
	}
	return text
}

// checkUnitCell refuses a cell that is a unit, and not the one that the price or the
// quantity is read in. about is the role that the column's header names, if any.
func (t *Table) checkUnitCell(cell cells.Cell, about role) error {
	unit := cells.UnitName(cell.Text)
	isMeasure := feed.Measure(strings.TrimPrefix(unit, "1")) != ""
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
			if err := t.checkRemark(Remarker{note: true}, c.Text); err != nil {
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
