package lotfile

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/columns"
	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/warn"
)

var (
	dateOf, productOf, marketOf = feed.Getter(feed.Date), feed.Getter(feed.Product), feed.Getter(feed.Market)
	priceOf, unitOf             = feed.Getter(feed.Price), feed.Getter(feed.Unit)
	line2Of, shipmentOf         = feed.Getter(feed.Line2), feed.Getter(feed.Shipment)
)

// add checks a row of a section, and appends it to the part for its settlement day.
func (f *fileImporter) add(s *section, row *feed.Row) (p *part, err error) {
	if s.stated == nil {
		f.checkMarket(row)
		if err := cmp.Or(checkScript(productOf(row).Text()), f.checkBareSize(row)); err != nil {
			return nil, err
		}
	}
	if unit := unitOf(row).Text(); unit != "kg" && unit != "" && unit != "." && feed.Measure(unit) == "" { // "." is the feed's own for no weight
		f.log.Note(warn.RowsWithUnknownUnit, unit)
	}
	if p = s.parts[lots.Date(dateOf(row).Text())]; p == nil {
		date := cmp.Or(s.onlyDate, f.options.Date)
		if text := row.Get(feed.Date); text != "" {
			if date, err = f.mapping.Notation.Date(cells.Of(text)); err != nil {
				return nil, fmt.Errorf("%s %.40q %w", feed.Date, text, err)
			} else if text != string(date) {
				row.SetValue(feed.Date, f.batch.share(string(date)))
			}
		} else if s.parts[date] == nil && s.onlyDate == "" {
			f.undated = true
			if err := f.checkPartitionDays(); err != nil {
				return nil, err
			}
		}
		if p, err = f.partFor(s, date); err != nil {
			return nil, err
		}
	}
	if line2Of(row) != nil || shipmentOf(row) != nil {
		p.feed = lots.Settled
	}
	f.Rows++
	return p, f.batch.addRow(p, row)
}

// checkScript refuses a product's name of which no word is in Hangul or plain Latin letters, as the feed's are.
func checkScript(name string) error {
	isForeign := func(c rune) bool { return c == '?' || c >= utf8.RuneSelf && (c < '가' || c > '힣') }
	if !strings.ContainsFunc(name, isForeign) || cells.Of(name).IsMissing() { // nearly every name
		return nil
	}
	partsWords := func(c rune) bool { return !unicode.IsLetter(c) && c != '?' && c != utf8.RuneError }
	for word := range strings.FieldsFuncSeq(cells.Plain(name), partsWords) {
		if !strings.ContainsFunc(word, isForeign) {
			return nil
		}
	}
	return hint.Add(fmt.Errorf("the product %.40q is in no script that the feed uses, and the likely cause is the file's encoding", name),
		"if Korean Windows saved it, give %s; if it looks garbled there too, save it again from its source as UTF-8", hint.Encoding.To("cp949"))
}

// checkBareSize refuses a size with no unit that may well be in grams.
func (f *fileImporter) checkBareSize(row *feed.Row) error {
	if !rowfile.UnitAssumed(row) || !(rowfile.PackKg(row) >= cells.HeavyKg) || f.options.Feed == lots.Totals {
		return nil
	}
	column := cmp.Or(f.sizeHeader, string(feed.UnitSize))
	return hint.Add(fmt.Errorf("%s %g has no unit, and may be grams as well as kg", column, rowfile.PackKg(row)),
		"if every size is in one unit, give %s or %s; if not, add a column of units", hint.Map.To("%s=unit_size(g)", column), hint.Map.To("%s=unit_size(kg)", column))
}

// partFor returns a section's part for a day, and begins it if need be.
func (f *fileImporter) partFor(s *section, date lots.Date) (*part, error) {
	switch given := f.options.Date; {
	case s.parts[date] != nil:
		return s.parts[date], nil
	case date == "":
		return nil, columns.ErrNoDate
	case given != "" && date != given:
		return nil, hint.Add(fmt.Errorf("it settled on %s, not on %s", date, given), "%s only supplies a missing date, so leave it out", hint.Date)
	case s.onlyDate != "" && date != s.onlyDate:
		return nil, fmt.Errorf("it settled on %s, but the file says that it holds %s", date, s.onlyDate)
	case s.page != nil && len(s.parts) > 0:
		return nil, fmt.Errorf("it settled on %s, but one reply of the feed holds one day", date)
	}
	s.parts[date] = &part{section: s, date: date}
	return s.parts[date], f.batch.addPart(s.parts[date])
}

// checkMarket supplies a missing market from its code or the options, and
// notes names that are not the roster's.
func (f *fileImporter) checkMarket(row *feed.Row) {
	if marketOf(row) == nil {
		m, _ := naming.FindMarket(cells.Plain(row.Get(feed.MarketCode)))
		name := cmp.Or(m.Name, f.options.Market)
		if name == "" {
			f.log.Note(warn.RowsWithNoMarket, "")
			return
		}
		row.SetValue(feed.Market, f.batch.share(name))
	}
	if name := strings.TrimSpace(marketOf(row).Text()); !columns.OnRoster(name) && name != "" && name != "-" {
		f.log.Note(warn.RowsWithUnknownMarket, name)
	}
}
