package lotfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"

	"example.org/assay/datasets/internal/columns"
	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/internal/tabular"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/userfile"
	"example.org/assay/internal/warn"
)

// A fileImporter adds the tables of one file to an import.
type fileImporter struct {
	*importer
	Reading
	source string
	log    columns.Log

	section    *section       // the last one begun
	flattened  *sheet         // a spreadsheet that was saved as JSON; all objects of the file share it
	undated    bool           // a row of the table being read has taken the date of the options
	sizeHeader string         // of the column of sizes, unless the rows are as served
	unlisted   []servedColumn // the feed's fields that no served row has had yet

	served  *columns.Table   // it checks the remarks about rows under the feed's names
	tables  []*columns.Table // those that lots were read from
	remarks map[tabular.Remark]bool

	found   bool  // a table of lots
	skipped error // why the first sheet without lots has none
}

// A section is a stretch of a file under one envelope or statement.
type section struct {
	file, source string
	onlyDate     lots.Date       // the day of every row, if the file says
	page         *tabular.Page   // what a reply's envelope says, if there is one
	nested       []tabular.Reply // the replies that a program picked the rows from
	stated       *statement      // what an export or extract says of itself
	fromSheet    bool            // someone may have sorted the rows
	parts        map[lots.Date]*part
}

// isCopy reports whether this package wrote the rows, which then need no mending.
func (s *section) isCopy() bool { return s.stated != nil && s.stated.Digest != "" }

// begin starts a section, whose rows go into parts of their own.
func (f *fileImporter) begin(s section) *section {
	s.file, s.source, s.parts = f.log.Name, f.source, map[lots.Date]*part{}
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
	f := &fileImporter{importer: im, Reading: Reading{File: file.Name}, source: file.Source, log: columns.Log{Warn: im.warn}, remarks: map[tabular.Remark]bool{}}
	err = im.reader.Read(ctx, file.Name, in, f.visitTable, visitMember)
	if f.log.Name == "" && err == nil { // it has no table, so it is an archive
		return members.finish(nil)
	}
	return f.finish(err)
}

// visitTable reads one of the file's tables. Of several sheets, it passes over those without lots.
func (f *fileImporter) visitTable(t *tabular.Table) error {
	if f.log.Name = f.File; t.Sheet != "" {
		f.log.Name += ", sheet " + t.Sheet
	}
	before := f.Rows
	f.undated = false
	err := f.readTable(t)
	switch {
	case t.Sheet != "" && f.Rows == before && (errors.Is(err, columns.ErrNoHeader) || errors.Is(err, columns.ErrTotals)):
		f.keepNotes(t)
		f.skipped = cmp.Or(f.skipped, err)
		f.warn(warn.SheetSkipped.With(f.log.Name))
		return nil
	case err != nil && t.Sheet != "" && f.options.Sheet == "":
		return hint.Add(fmt.Errorf("sheet %s: %w", t.Sheet, err), "To read one sheet only, give %s", hint.Sheet)
	}
	if f.found = true; err != nil || f.Rows == before || f.section.stated != nil {
		return err
	}
	maps.Copy(f.remarks, t.Remarks)
	f.section.nested = t.Replies
	return f.checkUndated(t)
}

// finish ends the reading of a file's tables, which gave this error.
func (f *fileImporter) finish(err error) error {
	if err != nil || !f.found {
		return cmp.Or(withoutPath(err), f.skipped, columns.ErrNoHeader)
	}
	if f.flattened != nil {
		if err := f.flattened.finish(); err != nil {
			return err
		}
	}
	if err := f.checkRemarks(); err != nil {
		return err
	}
	f.log.Close()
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
		return slices.ContainsFunc(t.Header, func(header string) bool { return columns.Fold(header) == columns.Fold(key) })
	})
	s := newSheet(f)
	if err := s.read(t); err != nil {
		return err
	}
	return s.finish()
}

// addEmptyDay records a file or section with no rows, if its day is known.
func (f *fileImporter) addEmptyDay() error {
	date := cmp.Or(f.section.onlyDate, f.options.Date)
	if date == "" {
		f.warn(warn.NoRows.With(f.File))
		return nil
	}
	_, err := f.partFor(f.section, date)
	return err
}
