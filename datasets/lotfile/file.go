package lotfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"

	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/internal/tabular"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/userfile"
	"example.org/assay/stats/result"
)

// A fileImporter adds the tables of one file to an import.
type fileImporter struct {
	*importer
	Reading
	source string
	name   string // of the file and the sheet being read, for messages

	section   *section // the last one begun
	flattened *table   // a spreadsheet that was saved as JSON; all objects of the file share it
	rowNumber int      // of the row being read
	tallies   []*tally
	unlisted  []servedColumn // the feed's fields that no served row has had yet

	found   bool  // a table of lots
	skipped error // why the first sheet without lots has none
}

// A section is a stretch of a file under one envelope or statement.
type section struct {
	file, source string
	onlyDate     lots.Date     // the day of every row, if the file says
	page         *tabular.Page // what a reply's envelope says, if there is one
	stated       *statement    // what an export or extract says of itself
	fromSheet    bool          // someone may have sorted the rows
	parts        map[lots.Date]*part
}

// isCopy reports whether this package wrote the rows, which then need no mending.
func (s *section) isCopy() bool { return s.stated != nil && s.stated.Digest != "" }

// begin starts a section, whose rows go into parts of their own.
func (f *fileImporter) begin(s section) *section {
	s.file, s.source, s.parts = f.name, f.source, map[lots.Date]*part{}
	f.section = &s
	return f.section
}

// readFile reads a file, or a folder or an archive with all that is in it.
func (im *importer) readFile(ctx context.Context, file File, inArchive bool) error {
	in, err := file.Open()
	if err != nil {
		return withoutPath(err)
	}
	defer func() { _ = in.Close() }() // it was only read
	file.Source = cmp.Or(file.Source, filepath.Base(file.Name))
	members := &members{importer: im, of: file}
	if dir, ok := folderOf(in); ok {
		return members.finish(walkFolder(dir, members.visitor(ctx, false)))
	}
	visitMember := members.visitor(ctx, true)
	if inArchive {
		visitMember = nil
	}
	f := &fileImporter{importer: im, Reading: Reading{File: file.Name}, source: file.Source}
	err = im.reader.Read(ctx, file.Name, in, f.visitTable, visitMember)
	if f.name == "" && err == nil { // it has no table, so it is an archive
		return members.finish(nil)
	}
	return f.finish(err)
}

// visitTable reads one of the file's tables. Of several sheets, it passes over those without lots.
func (f *fileImporter) visitTable(t *tabular.Table) error {
	if f.name = f.File; t.Sheet != "" {
		f.name += ", sheet " + t.Sheet
	}
	before := f.Rows
	err := f.readTable(t)
	switch {
	case t.Sheet != "" && f.Rows == before && (errors.Is(err, errNoHeader) || errors.Is(err, errTotals)):
		f.skipped = cmp.Or(f.skipped, err)
		f.warn(result.WarnSheetSkipped.With(f.name))
		return nil
	case err != nil && t.Sheet != "" && f.options.Sheet == "":
		return hint.Add(fmt.Errorf("sheet %s: %w", t.Sheet, err), "To read one sheet only, give %s", hint.Sheet)
	}
	f.found = true
	return err
}

// finish ends the reading of a file's tables, which gave this error.
func (f *fileImporter) finish(err error) error {
	if err != nil || !f.found {
		return cmp.Or(withoutPath(err), f.skipped, errNoHeader)
	}
	if f.flattened != nil {
		if err := f.flattened.finish(); err != nil {
			return err
		}
	}
	for _, t := range f.tallies {
		f.warn(t.warning())
	}
	if f.readings = append(f.readings, f.Reading); f.Rows == 0 {
		return f.addEmptyDay()
	}
	return nil
}

// withoutPath takes the file's name out of an error, since the caller gives it.
func withoutPath(err error) error {
	if pathErr, ok := err.(*fs.PathError); ok { //nolint:errorlint // one that is wrapped names another file
		return pathErr.Err
	}
	return err
}

func (f *fileImporter) readTable(t *tabular.Table) error {
	f.Format, f.Encoding = cmp.Or(f.Format, t.Format), t.Encoding
	if t.Objects {
		return f.readObjects(t)
	}
	if version, _ := strconv.Atoi(t.Metadata[formatKey]); version > format {
		return userfile.CheckFormat(version, format)
	}
	f.begin(section{fromSheet: true})
	f.addPartitions(t, func(key string) bool {
		return slices.ContainsFunc(t.Header, func(header string) bool { return fold(header) == fold(key) })
	})
	table := newTable(f)
	if err := table.read(t); err != nil {
		return err
	}
	return table.finish()
}

// addEmptyDay records a file or section with no rows, if its day is known.
func (f *fileImporter) addEmptyDay() error {
	date := cmp.Or(f.section.onlyDate, f.options.Date)
	if date == "" {
		f.warn(result.WarnNoRows.With(f.File))
		return nil
	}
	_, err := f.partFor(f.section, date)
	return err
}

// A tally counts the rows of a file that share an oddity, for one warning.
type tally struct {
	what          result.Warning
	file, example string
	first, rows   int
}

func (t *tally) warning() result.Warning {
	format := "%s: %d rows %s (the first is row %d%s)."
	if t.rows == 1 {
		format = "%s: %d row %s (row %d%s)."
	}
	what := result.Text{English: t.what.Message, Korean: t.what.Korean}
	return result.Warning{Code: t.what.Code, Message: format, Korean: "%[1]s: %[3]s 행이 %[2]d개 있습니다(처음은 %[4]d행%[5]s)."}.With(t.file, t.rows, what, t.first, t.example)
}

// note counts an oddity of the row being read. what completes "2 rows ...".
func (f *fileImporter) note(what result.Warning, example string) {
	for _, t := range f.tallies {
		if t.what == what && t.file == f.name {
			t.rows++
			return
		}
	}
	if example != "" {
		example = fmt.Sprintf(", %.40q", example)
	}
	f.tallies = append(f.tallies, &tally{what, f.name, example, f.rowNumber, 1})
}
