package lotfile

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
)

// begin starts a section, whose rows go into parts of their own.
func (r *reader) begin(s section) { r.section, r.open, r.last = s, map[lots.Date]*part{}, nil }

var (
	dateOf, productOf, marketOf = feed.Getter(feed.Date), feed.Getter(feed.Product), feed.Getter(feed.Market)
	unitOf                      = feed.Getter(feed.Unit)
	line2Of, shipmentOf         = feed.Getter(feed.Line2), feed.Getter(feed.Shipment)
)

// add files a row under its settlement day.
func (r *reader) add(row *feed.Row) error {
	if err := r.checkMarket(row); err != nil {
		return err
	}
	r.checkUnit(row)
	p := r.last
	if text := dateOf(row).Text(); p == nil || text != string(p.date) {
		date, err := r.dateFor(row)
		if err != nil {
			return err
		}
		if p, err = r.partFor(date); err != nil {
			return err
		}
	}
	p.synthetic = p.synthetic || r.section.synthetic
	if line2Of(row) != nil || shipmentOf(row) != nil {
		p.feed = lots.Settled
	}
	if err := r.addRow(p, row); err != nil {
		return err
	}
	r.Rows++
	return nil
}

func (r *reader) dateFor(row *feed.Row) (lots.Date, error) {
	text := row.Get(feed.Date)
	if text == "" {
		if date := cmp.Or(r.section.date, r.Date); date != "" {
			return date, nil
		}
		return "", errNoDate
	}
	day, err := calendar{order: r.DateOrder}.parse(plain(text))
	if err != nil {
		return "", fmt.Errorf("%s %.40q %w", feed.Date, text, err)
	}
	date := lots.DateOf(day)
	if text != string(date) {
		row.Set(feed.Date, string(date))
		r.values.size += valueOverhead
	}
	return date, nil
}

var errNoDate = errors.New("it has no settlement date; give --date. " +
	"An award time cannot stand in for it, since an evening's lots settle on the next trading day")

// checkUnit watches for units that the feed does not use, since their lots have no weight.
func (r *reader) checkUnit(row *feed.Row) {
	switch unit := unitOf(row).Text(); unit {
	case "kg", "g", "ton", "ml", "L", ".", "":
	default:
		if _, ok := lots.Kilograms(1, unit); !ok {
			r.note("unknown_unit", "with a unit that is no weight, used in no won/kg figure", unit)
		}
	}
}

// checkMarket supplies a missing market from its code or the options, and
// watches for names that are not the roster's.
func (r *reader) checkMarket(row *feed.Row) error {
	v := marketOf(row)
	if v != nil && v == r.market || r.section.stated != nil {
		return nil
	}
	if v == nil {
		name := r.Market
		if m, ok := lots.FindMarket(plain(row.Get(feed.MarketCode))); ok {
			name = m.Name
		}
		if name == "" {
			r.note("empty_cell", "with no market, used in no ranking", "")
			return nil
		}
		v = feed.String(name)
		row.SetValue(feed.Market, v)
		r.values.size += len(name) + valueOverhead
	}
	switch name := strings.TrimSpace(v.Text()); {
	case onRoster()[name] || name == "" || name == "-":
		r.market = v
	case r.Rows == 0 && garbledName(name):
		return fmt.Errorf("the market is %.40q. The likely cause is its encoding: if --encoding does not help, %w", name, errGarbled)
	default:
		r.note("unknown_market", "with a market that is not on the roster, kept under its own name", name)
	}
	return nil
}

func (r *reader) partFor(date lots.Date) (*part, error) {
	s := r.section
	if r.last = r.open[date]; r.last != nil {
		return r.last, nil
	}
	switch {
	case r.Date != "" && date != r.Date:
		return nil, fmt.Errorf("it settled on %s, not on %s; --date only supplies a missing date, so leave it out", date, r.Date)
	case s.date != "" && date != s.date:
		return nil, fmt.Errorf("it settled on %s, but the file says that it holds %s", date, s.date)
	case s.page != nil && len(r.open) > 0:
		return nil, fmt.Errorf("it settled on %s, but one reply of the feed holds one day", date)
	}
	r.last = &part{file: r.File, source: r.source, date: date, page: s.page, stated: s.stated, fromSheet: s.fromSheet}
	r.open[date] = r.last
	return r.last, r.addPart(r.last)
}

// addEmptyDay records a file or section with no rows, if its day is known.
func (r *reader) addEmptyDay() error {
	date := cmp.Or(r.section.date, r.Date)
	if date == "" {
		r.warn("no_rows", "%s has no rows and names no day, so it was passed over.", r.File)
		return nil
	}
	_, err := r.partFor(date)
	return err
}

// A tally counts the rows of a file that share an oddity, for one warning.
type tally struct {
	code, file, what, first string
	rows                    int
}

func (t *tally) String() string {
	if t.rows == 1 {
		return fmt.Sprintf("%s: 1 row %s (%s).", t.file, t.what, t.first)
	}
	return fmt.Sprintf("%s: %d rows %s (the first is %s).", t.file, t.rows, t.what, t.first)
}

// note counts an oddity of the row being read. what completes "2 rows ...".
func (r *reader) note(code, what, example string) {
	for _, t := range r.tallies {
		if t.what == what && t.file == r.File {
			t.rows++
			return
		}
	}
	first := fmt.Sprintf("row %d", r.rowNumber)
	if example != "" {
		first += fmt.Sprintf(", %.40q", example)
	}
	r.tallies = append(r.tallies, &tally{code, r.File, what, first, 1})
}
