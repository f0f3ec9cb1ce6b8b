package lotfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/internal/tabular"
	"example.org/assay/datasets/lots"
	"example.org/assay/stats/result"
)

// The columns by which each row of an export says where it comes from. They are
// on every row so that they outlast filtering and sorting.
const (
	feedColumn         role = "feed"
	measuredColumn     role = "measured_at"
	completenessColumn role = "completeness"
	syntheticColumn    role = "synthetic"
	snapshotColumn     role = "snapshot" // which of the file's snapshots, from 1
	manifestColumn     role = "manifest" // a statement, on a snapshot's first row only
)

// A stamp is one of an export's columns. A snapshot's Parquet file says the same once, in its footer.
type stamp struct {
	column *column // nil if the table has none
	footer string
}

func (s stamp) of(record []cells.Cell) string {
	if s.column == nil {
		return s.footer
	}
	return strings.Trim(s.column.of(record).Text, " ")
}

// stamps are a table's stamps, and the section that the last row's stood for.
type stamps struct {
	day, feed, measured, completeness, synthetic, snapshot, manifest, rest, resent stamp

	lastKey     [4]string
	lastSection *section
}

func (t *table) findStamps() {
	of := func(r role) stamp { return stamp{column: t.byRole[r]} }
	orFooter := func(r role) stamp {
		if t.source.Format != tabular.Parquet {
			return of(r)
		}
		return stamp{t.byRole[r], t.source.Metadata["assay."+string(r)]}
	}
	t.stamps = stamps{
		feed: orFooter(feedColumn), measured: orFooter(measuredColumn), synthetic: orFooter(syntheticColumn),
		day: of(rowfile.DateColumn), completeness: of(completenessColumn), snapshot: of(snapshotColumn), manifest: of(manifestColumn),
		rest: of(rowfile.VerbatimColumn),
	}
	if t.byRole[lots.LoadedAt] == nil { // with load times, it is derived anew
		t.resent = of(lots.Resent)
	}
}

// addStamped adds a row, with what the columns of an export say of it, if there are any.
func (t *table) addStamped(row *feed.Row, record []cells.Cell) error {
	if rest := t.rest.of(record); rest != "" {
		var fields feed.Row
		before := t.verbatim.Size()
		if _, err := t.verbatim.Scan([]byte(rest), &fields); err != nil {
			return fmt.Errorf("its verbatim cell is damaged: %w", err)
		}
		t.countBytes(t.verbatim.Size() - before)
		for field, v := range fields.All() {
			row.SetValue(field, v)
		}
	}
	if strings.EqualFold(t.resent.of(record), "true") {
		t.file.note(result.WarnRowsMarkedResent, "")
	}
	s, err := t.sectionOf(row, record)
	if err != nil {
		return err
	}
	p, err := t.file.add(s, row)
	if err == nil && !p.synthetic && !slices.Contains([]string{"", "false", "0", "no"}, strings.ToLower(t.synthetic.of(record))) {
		p.synthetic = true
	}
	return err
}

// sectionOf returns a row's section. Each snapshot of an export has its own.
func (t *table) sectionOf(row *feed.Row, record []cells.Cell) (*section, error) {
	measured := t.measured.of(record)
	if measured == "" || !t.exact && t.completeness.column == nil {
		return t.section, nil
	}
	day := cmp.Or(t.day.of(record), dateOf(row).Text(), string(t.file.options.Date))
	key := [...]string{day, t.feed.of(record), measured, t.snapshot.of(record)}
	if key != t.lastKey {
		t.lastKey, t.lastSection = key, t.exported[key]
	}
	s := t.lastSection
	if s == nil {
		for i := range key {
			key[i] = strings.Clone(key[i])
		}
		// Until its manifest turns up, nothing shows that all of its rows are still there.
		m := lots.Manifest{Feed: lots.Feed(key[1]), Completeness: lots.Unknown}
		if t.completeness.of(record) == string(lots.Partial) {
			m.Completeness = lots.Partial
		}
		var err error
		if m.Date, err = t.notation.Date(cells.Of(day)); err != nil {
			return nil, fmt.Errorf("date %.40q %w", day, err)
		} else if err := checkSet(m.Feed, lots.ParseFeed); err != nil {
			return nil, err
		}
		if at, err := time.Parse(time.RFC3339, measured); err == nil { // as it was exported, in whatever year
			m.MeasuredAt = at.In(lots.KST)
		} else if m.MeasuredAt, err = t.notation.Time(cells.Of(measured)); err != nil { // as a spreadsheet saved it
			return nil, fmt.Errorf("measured_at %.40q %w", measured, err)
		}
		s = t.file.begin(section{onlyDate: m.Date, stated: &statement{Manifest: m}})
		t.exported[key], t.lastSection = s, s
	}
	if manifest := t.manifest.of(record); manifest != "" {
		var err error
		if s.stated, err = parseStatement([]byte(manifest)); err != nil {
			return nil, err
		} else if s.stated.Date != s.onlyDate {
			return nil, fmt.Errorf("its date is %s, but it was exported as a lot of %s", s.onlyDate, s.stated.Date)
		}
	}
	return s, nil
}
