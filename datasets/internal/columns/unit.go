package columns

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/warn"
)

// A file may state a column's unit in its header, in a row under the header, in
// its cells' number format, in a title or in a note. All that it says must agree.
// A unit in Options.Map settles the matter.

const fromFormat = "its number format"

func (c *column) isMoney() bool { return c.role == lots.Price || c.role == sumRole }

func (c *column) isPack() bool {
	return c.role == lots.UnitSize || c.role == unitRole || c.role == specRole
}

// mappedIn returns the option that gives the column a unit.
func (c *column) mappedIn(unit string) hint.Option {
	return hint.Map.To("%s=%s(%s)", c.header, c.role, unit)
}

// unitError returns an error with a hint at the option that settles the column's unit.
func (c *column) unitError(format string, args ...any) error {
	err := fmt.Errorf(format, args...)
	switch {
	case c.isMoney():
		return hint.Add(err, "if these are won for one package, give %s; or put their unit, such as 천원 or 원/kg, in those brackets", c.mappedIn("원"))
	case c.role == lots.Quantity:
		return hint.Add(err, "if these are packages, give %s; if they are weights, %s or (톤)", c.mappedIn("개"), c.mappedIn("kg"))
	}
	return hint.Add(err, "give its unit, as in %s", c.mappedIn("kg"))
}

// readUnit works out how the column's unit converts its numbers.
func (c *column) readUnit() error {
	switch {
	case c.unit == "":
	case c.isMoney():
		if c.unit == "kg" {
			c.unit = "원/kg"
		}
		c.scale, c.byKg = cells.PriceUnit(c.unit)
	case c.role == lots.Quantity && !cells.IsCounter(c.unit):
		if c.scale, c.byKg = feed.Kilograms(1, feed.Measure(c.unit)); !c.byKg {
			c.scale = 0
		}
	case c.role == lots.UnitSize || c.role == specRole:
		amount, _, _ := strings.Cut(c.unit, "/")
		c.unit = cmp.Or(feed.Measure(amount), c.unit)
	}
	switch {
	case c.scale == 0:
		return c.unitError("column %s: the unit %q, in %s, is not known", c.header, c.unit, cmp.Or(c.from, "its header"))
	case c.byKg:
		c.note = "by weight; converted with the package's weight"
	case c.scale != 1:
		c.note = fmt.Sprintf("multiplied by %g", c.scale)
	}
	return nil
}

// agrees reports whether the column's numbers are read as a unit says they should be.
func (c *column) agrees(unit string) bool {
	switch {
	case c.isMoney():
		won, perKg := cells.PriceUnit(unit)
		bare := !strings.ContainsAny(unit, "/당") // 원 does not say for how much
		return won == cmp.Or(c.scale, 1) && (perKg == c.byKg || bare)
	case c.role == lots.Quantity && !c.byKg:
		return cells.IsCounter(unit)
	}
	return cmp.Or(feed.Measure(unit), unit) == cmp.Or(feed.Measure(c.unit), c.unit)
}

// state takes note that some place in the file gives the column a unit. Once rows
// have been read it is too late to apply one, and it is not clear which rows are meant.
func (c *column) state(unit, place string, late bool) error {
	switch {
	case c == nil || c.given || unit == "":
		return nil
	case c.unit == "" && !late:
		c.unit, c.from = unit, place
		return c.readUnit()
	case c.agrees(unit) || c.unit == "" && c.isPack() && feed.Measure(unit) == "kg": // what a bare size is read as
		return nil
	case c.unit == "":
		return c.unitError("%s gives the unit %s, and it is not clear for which rows of %s", place, unit, c.header)
	}
	return c.unitError("column %s is in %s by %s, and in %s by %s", c.header, c.unit, cmp.Or(c.from, "its header"), unit, place)
}

// readOwnUnit applies what stands in the column itself: its header, the row under that, and its number format.
func (t *Table) readOwnUnit(c *column) error {
	if err := c.readUnit(); err != nil {
		return err
	}
	if under := c.of(t.unitRow); (c.isMoney() || c.isPack() || c.role == lots.Quantity) && !under.IsMissing() && under.Text != t.header[c.index] {
		if err := c.state(cells.UnitName(under.Text), "the row under its header", false); err != nil {
			return err
		}
	}
	for _, row := range t.sample {
		if f := c.of(row.Cells).Format; f != nil && !f.Scaled && (c.isMoney() || c.role == lots.Quantity) {
			if err := c.state(cells.UnitName(f.Words), fromFormat, false); err != nil {
				return err
			}
		}
	}
	if c.byKg && c.rank >= 0 {
		c.rank += 10 // a column that needs no converting wins
	}
	return nil
}

// checkFormat makes sure that a cell's number format agrees with its column's unit.
func (c *column) checkFormat(cell cells.Cell) error {
	f, plain := cmp.Or(cell.Format, &cells.Format{}), c.scale == 1 && !c.byKg
	unit := cells.UnitName(f.Words)
	switch won, perKg := cells.PriceUnit(unit); {
	case c.given:
	case f.Scaled && plain && (unit == "" || c.isMoney() && won > 0 && !perKg): // it only shows won as thousands
	case f.Scaled:
		return c.unitError("is shown as another number by its format")
	case unit != "" && !c.agrees(unit), unit == "" && c.from == fromFormat && !plain:
		return c.unitError("has another unit in its number format than the cells above")
	}
	return nil
}

// isUnitRow reports whether a row under the header holds units, and no amount.
func (t *Table) isUnitRow(row []cells.Cell) bool {
	found := false
	for i, c := range row[:min(len(row), len(t.source.Header))] {
		header := t.source.Header[i]
		r := t.options.meaningOf(header).role
		if c.IsMissing() || c.Text == header || !slices.Contains([]role{lots.Price, lots.Quantity, lots.UnitSize, sumRole, weightRole}, r) {
			continue
		}
		unit := cells.UnitName(c.Text)
		_, _, err := t.notation.Amount(c)
		if won, _ := cells.PriceUnit(unit); err == nil && (won <= 1 || !strings.HasPrefix(c.Text, "(")) {
			return false
		}
		found = found || isUnit(unit) || strings.ContainsAny(c.Text, "([/") && !c.IsError() && c.Kind == cells.Text
	}
	return found
}

func isUnit(name string) bool {
	won, _ := cells.PriceUnit(name)
	return won > 0 || feed.Measure(name) != "" || cells.IsCounter(name)
}

// readTitles applies the units that stand above the header, or beside it.
func (t *Table) readTitles() error {
	titles := append(slices.Clone(t.source.Titles), t.source.Sheet)
	for _, c := range t.columns {
		name := cells.UnitName(c.header)
		won, _ := cells.PriceUnit(name)
		beside := c.role == "" && (won > 0 || unitLabel().MatchString(strings.TrimLeft(c.header, "([<※* ")))
		if beside || c.role == lots.Price && c.mapping != "" && c.unit == "" { // as 가격_천원 may be
			titles = append(titles, strings.ReplaceAll(c.header, "_", " "))
		}
	}
	for _, title := range titles {
		if !utf8.ValidString(title) {
			t.log.Warn(warn.TitleUnreadable.With(t.log.Name))
		} else if err := t.readStatement(title, quote("the title", title), false); err != nil {
			return err
		}
	}
	return nil
}

// CheckNote refuses a note among the rows that gives other units than they are read in.
func (t *Table) CheckNote(note string) error {
	return t.readStatement(note, quote("a note", note), true)
}

func quote(place, line string) string {
	return fmt.Sprintf("%s %.60q", place, strings.ReplaceAll(line, "\t", " "))
}

var (
	unitLabel = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^(단위|units?)\s*[:=]`) })
	// A phrase runs up to a bracket or a separator, which is taken with it. 1,000 is one word, also where CSV has split it.
	phrase = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`((?:\d[,\t]000|[^][()<>,;:=|·※*\t\n])+)([:=]?)`)
	})
	// unitTalk matches words that change what a price means.
	unitTalk = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)(원|won|krw|₩) ?/ ?\d* ?(k?g|톤|근)|(k?g|킬로|톤) ?(당|단가)|(^|[^\d\p{Hangul} ]|(^|\D) )(천|만|백만) ?원|per ?k|thousand|usd|달러|\$|` +
			`(^|[^\d. ]|(^|\D) )(1 ?)?(kg|킬로|톤) ?(기준|환산)|krw ?'?(1,?)?000\b`)
	})
)

// readStatement applies the units in a line such as "경락 내역 (단위: 천원, kg)".
func (t *Table) readStatement(line, place string, late bool) error {
	var about role               // what the last words named, as 물량 does in "물량: 톤"
	listing, due := false, false // 단위 has come up; the next phrase must be a unit
	for _, m := range phrase().FindAllStringSubmatch(norm.NFKC.String(line), -1) {
		words := strings.Fields(strings.ReplaceAll(m[1], "\t", ","))
		if len(words) == 0 {
			continue
		}
		unit := ""
		words = slices.DeleteFunc(words, func(word string) bool {
			bare := strings.TrimSuffix(strings.ToLower(word), "단위")
			listing = listing || bare != strings.ToLower(word) || bare == "unit" || bare == "units"
			return bare == ""
		})
		for i, word := range words {
			name := strings.TrimSuffix(strings.TrimSuffix(cells.UnitName(strings.Join(words[i:], "")), "기준"), "단위")
			if won, _ := cells.PriceUnit(name); isUnit(name) && (listing || about != "" && won == 0 || won > 0 && isWordy(words, i)) {
				unit = name
				break
			}
			about = subjectOf(word)
		}
		if price := cmp.Or(t.byRole[lots.Price], t.byRole[sumRole]); unit == "" && (due && about == "" || unitTalk().MatchString(m[1])) && price != nil && !price.given {
			return price.unitError("%s speaks of a unit that is not understood", place)
		}
		if due = unitLabel().MatchString(strings.TrimSpace(m[0])); unit != "" {
			if err := t.applyUnit(unit, about, place, late); err != nil {
				return err
			}
			about = ""
		}
	}
	return nil
}

// isWordy reports whether the money in words[i:] has no number with it, as a sum or a limit would.
func isWordy(words []string, i int) bool {
	return !strings.ContainsAny(words[i][:1], "0123456789") && (i == 0 || !strings.ContainsAny(words[i-1][len(words[i-1])-1:], "0123456789")) ||
		strings.Contains(words[i], "당")
}

// subjectOf returns the role of the amounts that a word of a title names, or "".
func subjectOf(word string) role {
	word = strings.TrimSuffix(strings.TrimRight(word, "은는"), "단위")
	switch r := meaningOf(word).role; {
	case r == weightRole || word == "반입량":
		return lots.Quantity
	case r == lots.Price || r == sumRole || r == lots.Quantity || r == lots.UnitSize:
		return r
	}
	return ""
}

// applyUnit gives a unit from a title or a note to the columns that it is about.
func (t *Table) applyUnit(unit string, about role, place string, late bool) error {
	price, sum, quantity, size := t.byRole[lots.Price], t.byRole[sumRole], t.byRole[lots.Quantity], t.byRole[lots.UnitSize]
	won, perKg := cells.PriceUnit(unit)
	measure := feed.Measure(unit)
	switch {
	case won > 0 && about == sumRole && sum != nil:
		return sum.state(unit, place, late)
	case won > 0 && about == sumRole && price != nil && !price.given && !price.agrees(unit):
		return price.unitError("%s gives sums in %s, which may or may not hold for %s", place, unit, price.header)
	case won > 0:
		if sum != nil && sum.unit == "" && !perKg && about == "" {
			if err := sum.state(unit, place, late); err != nil {
				return err
			}
		}
		return price.state(unit, place, late)
	case about == lots.Quantity || about == "" && measure != "" && quantity != nil && quantity == t.weight && size == nil:
		return quantity.state(unit, place, late)
	case measure == "":
		return nil // it counts something
	case about == lots.Price:
		return price.state("원/"+unit, place, late)
	case about != lots.UnitSize && quantity != nil && quantity.unit == "" && (measure == "ton" || !isCountHeader(quantity.header)):
		return quantity.unitError("%s gives the unit %s, which may or may not be that of %s", place, unit, quantity.header)
	case about == lots.UnitSize || size != nil && size.unit == "" && t.byRole[unitRole] == nil && (quantity == nil || !quantity.byKg):
		return size.state(unit, place, late)
	}
	return nil
}

// isCountHeader reports whether a header can only mean packages. 거래량 is as often a weight.
func isCountHeader(header string) bool {
	return strings.HasSuffix(header, "수량") || strings.EqualFold(header, "qty")
}
