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

// A dayLabel is the days that a table's path, sheet and titles name.
type dayLabel struct {
	table   string
	days    []lots.Date
	undated bool // its rows took the date of the options
}

// checkLabel keeps the date of the options from making one day of tables that are
// named after different days. A single name may as well give the day on which the
// file was saved, and gets a warning.
func (f *fileImporter) checkLabel(t *tabular.Table) error {
	if f.options.Date == "" {
		return nil
	}
	own := append([]string{filepath.Base(f.File), t.Sheet}, t.Titles...)
	label := dayLabel{f.log.Name, f.daysNamed(append(own, f.plainFolders())), f.undated}
	if f.undated {
		f.warnOfOtherDay(own...)
	}
	for _, other := range f.labels {
		if ours, theirs := firstNotIn(label.days, other.days), firstNotIn(other.days, label.days); ours != "" && theirs != "" && (label.undated || other.undated) {
			return hint.Add(fmt.Errorf("its name or title gives %s and that of %s gives %s, but both would be filed under %s", ours, other.table, theirs, f.options.Date),
				"import each with its own %s; if they are of one day, take the dates out of their names", hint.Date)
		}
	}
	if !slices.ContainsFunc(f.labels, func(l dayLabel) bool { return l.undated == label.undated && slices.Equal(l.days, label.days) }) {
		f.labels = append(f.labels, label)
	}
	return nil
}

// warnOfOtherDay warns if the texts name days, and not that of the options.
func (f *fileImporter) warnOfOtherDay(texts ...string) {
	if days := f.daysNamed(texts); days != nil && !slices.Contains(days, f.options.Date) {
		f.warn(warn.OtherDayNamed.With(f.log.Name, days[0], f.options.Date))
	}
}

func (f *fileImporter) daysNamed(texts []string) (days []lots.Date) {
	for _, text := range texts {
		if f.options.Date != "" {
			days = append(days, cells.DaysNamed(text, f.options.Date)...)
		}
	}
	return days
}

// firstNotIn returns the first of the days that is not among the others, or "".
func firstNotIn(days, others []lots.Date) lots.Date {
	for _, day := range days {
		if !slices.Contains(others, day) {
			return day
		}
	}
	return ""
}
