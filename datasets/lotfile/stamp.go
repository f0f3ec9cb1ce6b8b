package lotfile

import (
	"cmp"
	"fmt"
	"strings"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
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

// stamp takes in what the columns of an export say of a row, if there are any.
func (t *table) stamp(row *feed.Row, cells []string) error {
	cell := func(r role) string {
		if c := t.byRole[r]; c != nil {
			return strings.Trim(cells[c.index], " "+emptyText)
		}
		return ""
	}
	if rest := cell(rowfile.VerbatimColumn); rest != "" {
		var fields feed.Row
		if _, err := t.values.Scan([]byte(rest), &fields); err != nil {
			return fmt.Errorf("its verbatim cell is damaged: %w", plainJSON(err))
		}
		for field, v := range fields.All() {
			row.SetValue(field, v)
		}
	}
	if t.byRole[lots.LoadedAt] == nil && strings.EqualFold(cell(lots.Resent), "true") {
		t.note("resent_unprovable", "marked as re-sent, and counted all the same, since the file lacks the load times", "")
	}
	mark := strings.ToLower(cell(syntheticColumn))
	t.section.synthetic = mark != "" && mark != "false" && mark != "0" && mark != "no"
	if cell(measuredColumn) == "" || !t.exact && t.byRole[completenessColumn] == nil {
		if t.exported != nil && t.section.stated != nil {
			t.begin(section{fromSheet: true, synthetic: t.section.synthetic})
		}
		return nil
	}
	key := [...]string{cmp.Or(cell(rowfile.DateColumn), dateOf(row).Text(), string(t.Date)), cell(feedColumn), cell(measuredColumn), cell(snapshotColumn)}
	p := t.exported[key]
	if p == nil {
		var err error
		if p, err = t.beginExported(key, lots.Completeness(cell(completenessColumn))); err != nil {
			return err
		}
	} else if p != t.last {
		t.begin(section{date: p.date, stated: p.stated, synthetic: t.section.synthetic})
		t.open[p.date], t.last = p, p
	}
	if manifest := cell(manifestColumn); manifest != "" {
		s, err := parseStatement([]byte(manifest))
		if err != nil {
			return err
		}
		if s.Date != p.date {
			return fmt.Errorf("its date is %s, but it was exported as a lot of %s", p.date, s.Date)
		}
		*p.stated = *s
	}
	return nil
}

// beginExported starts the part for a snapshot of an export. Until its manifest
// turns up, nothing vouches that all of its rows are still there.
func (t *table) beginExported(key [4]string, completeness lots.Completeness) (*part, error) {
	day, err := t.calendar.parse(plain(key[0]))
	if err != nil {
		return nil, fmt.Errorf("date %.40q %w", key[0], err)
	}
	s := &statement{Manifest: lots.Manifest{Date: lots.DateOf(day), Feed: lots.Feed(strings.Clone(key[1])), Completeness: lots.Unknown}}
	if err := checkSet(s.Feed, lots.ParseFeed); err != nil {
		return nil, err
	}
	if s.MeasuredAt, err = t.calendar.parse(plain(key[2])); err != nil {
		return nil, fmt.Errorf("measured_at %.40q %w", key[2], err)
	}
	if completeness == lots.Partial {
		s.Completeness = lots.Partial
	}
	t.begin(section{date: s.Date, stated: s, synthetic: t.section.synthetic})
	p, err := t.partFor(s.Date)
	if t.exported == nil {
		t.exported = map[[4]string]*part{}
	}
	for i := range key {
		key[i] = strings.Clone(key[i])
	}
	t.exported[key] = p
	return p, err
}
