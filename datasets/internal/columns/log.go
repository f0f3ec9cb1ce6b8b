package columns

import (
	"fmt"

	"example.org/assay/internal/lang"
	"example.org/assay/internal/warn"
)

// A Log collects the warnings about one file.
type Log struct {
	Name string // of the file and the sheet being read
	Row  int    // the number of the row being read
	Warn func(warn.Warning)

	tallies []*tally
}

// A tally counts the rows of a file that share an oddity, for one warning.
type tally struct {
	what          warn.Warning
	file, example string
	first, rows   int
}

func (t *tally) warning() warn.Warning {
	format := "%s: %d rows %s (the first is row %d%s)."
	if t.rows == 1 {
		format = "%s: %d row %s (row %d%s)."
	}
	what := lang.Text{English: t.what.Message, Korean: t.what.Korean}
	return warn.Warning{Code: t.what.Code, Message: format, Korean: "%[1]s: %[3]s 행이 %[2]d개 있습니다(처음은 %[4]d행%[5]s)."}.With(t.file, t.rows, what, t.first, t.example)
}

// Note counts an oddity of the row being read. what completes "2 rows ...".
func (l *Log) Note(what warn.Warning, example string) {
	for _, t := range l.tallies {
		if t.what == what && t.file == l.Name {
			t.rows++
			return
		}
	}
	if example != "" {
		example = fmt.Sprintf(", %.40q", example)
	}
	l.tallies = append(l.tallies, &tally{what, l.Name, example, l.Row, 1})
}

// Close gives a warning for each oddity that was noted.
func (l *Log) Close() {
	for _, t := range l.tallies {
		l.Warn(t.warning())
	}
}
