package lotfile

import (
	"fmt"
	"path/filepath"
	"slices"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/internal/tabular"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/warn"
)

// checkUndated lets the date of the options stand for a table with no date only if
// that table is alone, or if the options say that all are of one day.
func (f *fileImporter) checkUndated(t *tabular.Table) error {
	if f.undated {
		f.lastUndated = f.log.Name
		f.warnOfOtherDay(append([]string{filepath.Base(f.File), t.Sheet}, t.Titles...)...)
	}
	if f.tablesRead++; f.tablesRead == 1 || f.lastUndated == "" || f.options.OneDay {
		return nil
	}
	return hint.Add(fmt.Errorf("there are several tables of lots and %s has no date, so nothing says that they are of one day", f.lastUndated),
		"import each with its own %s, or if all settled on %s give %s", hint.Date, f.options.Date, hint.OneDay)
}

// warnOfOtherDay warns if the texts name days, and not that of the options. A name
// may as well give the day on which the file was saved.
func (f *fileImporter) warnOfOtherDay(texts ...string) {
	var days []lots.Date
	for _, text := range texts {
		if f.options.Date != "" {
			days = append(days, cells.DaysNamed(text, f.options.Date)...)
		}
	}
	if days != nil && !slices.Contains(days, f.options.Date) {
		f.warn(warn.OtherDayNamed.With(f.log.Name, days[0], f.options.Date))
	}
}
