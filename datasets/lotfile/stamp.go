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

// stamp returns what a row says in one of an export's columns. A snapshot's
// Parquet file says it once, in its footer.
func (t *table) stamp(record []cells.Cell, r role) string {
	if t.byRole[r] == nil && t.source.Format == tabular.Parquet && (r == feedColumn || r == measuredColumn || r == syntheticColumn) {
		return t.source.Metadata["assay."+string(r)]
	}
	return strings.Trim(t.cell(record, r).Text, " ")
}

// addStamped adds a row, with what the columns of an export say of it, if there are any.
func (t *table) addStamped(row *feed.Row, record []cells.Cell) error {
	if rest := t.stamp(record, rowfile.VerbatimColumn); rest != "" {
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
	if t.byRole[lots.LoadedAt] == nil && strings.EqualFold(t.stamp(record, lots.Resent), "true") {
		t.file.note(result.WarnRowsMarkedResent, "")
	}
	s, err := t.sectionOf(row, record)
	if err != nil {
		return err
	}
	p, err := t.file.add(s, row)
	if err == nil && !slices.Contains([]string{"", "false", "0", "no"}, strings.ToLower(t.stamp(record, syntheticColumn))) {
		p.synthetic = true
	}
	return err
}

// sectionOf returns a row's section. Each snapshot of an export has its own.
func (t *table) sectionOf(row *feed.Row, record []cells.Cell) (*section, error) {
	measured := t.stamp(record, measuredColumn)
	if measured == "" || !t.exact && t.byRole[completenessColumn] == nil {
		return t.section, nil
	}
	day := cmp.Or(t.stamp(record, rowfile.DateColumn), dateOf(row).Text(), string(t.file.options.Date))
	key := [...]string{day, t.stamp(record, feedColumn), measured, t.stamp(record, snapshotColumn)}
	s := t.exported[key]
	if s == nil {
		for i := range key {
			key[i] = strings.Clone(key[i])
		}
		// Until its manifest turns up, nothing shows that all of its rows are still there.
		m := lots.Manifest{Feed: lots.Feed(key[1]), Completeness: lots.Unknown}
		if t.stamp(record, completenessColumn) == string(lots.Partial) {
			m.Completeness = lots.Partial
		}
		var err error
		if m.Date, err = t.notation.Date(cells.Of(day)); err != nil {
			return nil, fmt.Errorf("date %.40q %w", day, err)
		} else if err := checkSet(m.Feed, lots.ParseFeed); err != nil {
			return nil, err
		} else if m.MeasuredAt, err = t.notation.Time(cells.Of(measured)); err != nil {
			return nil, fmt.Errorf("measured_at %.40q %w", measured, err)
		}
		s = t.file.begin(section{onlyDate: m.Date, stated: &statement{Manifest: m}})
		t.exported[key] = s
	}
	if manifest := t.stamp(record, manifestColumn); manifest != "" {
		var err error
		if s.stated, err = parseStatement([]byte(manifest)); err != nil {
			return nil, err
		} else if s.stated.Date != s.onlyDate {
			return nil, fmt.Errorf("its date is %s, but it was exported as a lot of %s", s.onlyDate, s.stated.Date)
		}
	}
	return s, nil
}
