package lotfile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/assay/datasets/internal/columns"
	"example.org/assay/datasets/internal/tabular"
)

// A file may state a unit far from its rows: beside them in JSON, or on a sheet of
// notes. Such remarks are checked at its end, against each of its tables.

// remarker returns the judge of the remarks under a name.
func (im *importer) remarker(name string) columns.Remarker {
	r, ok := im.remarkers[name]
	if !ok {
		if r = columns.NewRemarker(name); len(im.remarkers) < maxListedFields {
			im.remarkers[name] = r
		}
	}
	return r
}

func (im *importer) isRemark(r tabular.Remark) bool { return im.remarker(r.Name).MayStateUnit(r.Text) }

// keepNotes keeps the lines of a sheet that has nothing else. The units of a
// sheet with a table of its own are that table's.
func (f *fileImporter) keepNotes(t *tabular.Table) {
	const most = 100
	rows, _ := t.Peek(most) // the sheet is passed over in any case
	if slices.ContainsFunc(rows, func(row tabular.Row) bool { return strings.Count(tabular.Line(row.Cells), "\t") > 1 }) {
		return
	}
	for _, row := range rows {
		if line := tabular.Line(row.Cells); strings.Contains(line, "단위") || strings.Contains(strings.ToLower(line), "unit") {
			f.remarks[tabular.Remark{Text: line}] = true
		}
	}
}

func (f *fileImporter) checkRemarks() error {
	byText := func(a, b tabular.Remark) int { return cmp.Or(cmp.Compare(a.Text, b.Text), cmp.Compare(a.Name, b.Name)) }
	for _, r := range slices.SortedFunc(maps.Keys(f.remarks), byText) {
		for _, t := range f.tables {
			if err := f.checkRemark(t, r); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *fileImporter) checkRemark(t *columns.Table, r tabular.Remark) error {
	if err := t.CheckRemark(f.remarker(r.Name), r.Text); err != nil {
		return fmt.Errorf("%.40s %.40q %w", cmp.Or(r.Name, "the text"), r.Text, err)
	}
	return nil
}
