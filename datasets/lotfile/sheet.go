package lotfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/columns"
	"example.org/assay/datasets/internal/tabular"
	"example.org/assay/datasets/lots"
)

// A sheet adds the lots of a table of cells to an import.
type sheet struct {
	*columns.Table
	file     *fileImporter
	section  *section // of the rows that are not from an export
	exported map[[4]string]*section
	hasLots  bool

	lastKey     [4]string // the stamps of the last row, and their section
	lastSection *section
}

func newSheet(f *fileImporter) *sheet {
	return &sheet{Table: columns.NewTable(f.mapping, &f.log), file: f, exported: map[[4]string]*section{}}
}

// read adds a table's lots to the file's last section.
func (s *sheet) read(t *tabular.Table) error {
	s.section = s.file.section
	return s.Read(t, s.section.onlyDate != "", s.add)
}

// finish is called after the last row.
func (s *sheet) finish() error {
	for _, d := range s.Describe() {
		s.file.Columns = append(s.file.Columns, Column(d))
	}
	if s.hasLots {
		s.file.tables = append(s.file.tables, s.Table)
	}
	return s.Finish()
}

// add adds a lot, with what the columns of an export say of it, if there are any.
func (s *sheet) add(l *columns.Lot) error {
	s.file.batch.newText += l.Bytes
	if s.hasLots = true; l.Heading != "" && dateOf(&l.Row) == nil {
		s.file.warnOfOtherDay(l.Heading)
	}
	s.file.sizeHeader = s.SizeHeader()
	to, err := s.sectionOf(l)
	if err != nil {
		return err
	}
	p, err := s.file.add(to, &l.Row)
	if mark := s.Synthetic.Of(l); err == nil && mark != "" && !p.synthetic {
		p.synthetic = !slices.Contains([]string{"false", "0", "no"}, strings.ToLower(mark))
	}
	return err
}

// sectionOf returns a lot's section. Each snapshot of an export has its own.
func (s *sheet) sectionOf(l *columns.Lot) (_ *section, err error) {
	measured := s.Measured.Of(l)
	if measured == "" || !s.IsExport() {
		return s.section, nil
	}
	day := cmp.Or(s.Day.Of(l), dateOf(&l.Row).Text(), string(s.file.options.Date))
	key := [...]string{day, s.Feed.Of(l), measured, s.Snapshot.Of(l)}
	if key != s.lastKey {
		s.lastKey, s.lastSection = key, s.exported[key]
	}
	if s.lastSection == nil {
		for i := range key {
			key[i] = strings.Clone(key[i])
		}
		m, err := s.stampedManifest(l, day)
		if err != nil {
			return nil, err
		}
		s.lastSection = s.file.begin(section{onlyDate: m.Date, stated: &statement{Manifest: m}})
		s.exported[key] = s.lastSection
	}
	found := s.lastSection
	if manifest := s.Manifest.Of(l); manifest != "" {
		if found.stated, err = parseStatement([]byte(manifest)); err != nil {
			return nil, err
		} else if found.stated.Date != found.onlyDate {
			return nil, fmt.Errorf("its date is %s, but it was exported as a lot of %s", found.onlyDate, found.stated.Date)
		}
	}
	return found, nil
}

// stampedManifest returns what a lot's stamps say of its snapshot. Until the whole
// manifest turns up, nothing shows that all of its rows are still there.
func (s *sheet) stampedManifest(l *columns.Lot, day string) (m lots.Manifest, err error) {
	m = lots.Manifest{Feed: lots.Feed(strings.Clone(s.Feed.Of(l))), Completeness: lots.Unknown}
	if s.Completeness.Of(l) == string(lots.Partial) {
		m.Completeness = lots.Partial
	}
	if m.Date, err = s.Notation().Date(cells.Of(day)); err != nil {
		return m, fmt.Errorf("date %.40q %w", day, err)
	} else if err := checkSet(m.Feed, lots.ParseFeed); err != nil {
		return m, err
	}
	measured := s.Measured.Of(l)
	if at, err := time.Parse(time.RFC3339, measured); err == nil { // as it was exported, in whatever year
		m.MeasuredAt = at.In(lots.KST)
	} else if m.MeasuredAt, err = s.Notation().Time(cells.Of(measured)); err != nil { // as a spreadsheet saved it
		return m, fmt.Errorf("measured_at %.40q %w", measured, err)
	}
	return m, nil
}
