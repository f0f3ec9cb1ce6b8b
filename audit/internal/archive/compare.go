package archive

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.org/assay/audit/internal/reply"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// A Diff is how an archive differs from the rows that were served.
type Diff struct {
	Wanted int // the rows that it should have
	Saved  int // the rows that it has gained
	Others int // those of them that were served and not wanted
	// Kept is set if it gained none, and has older rows that may be of the day served.
	Kept bool

	Lost    int
	Doubled int          // saved more often than served
	Altered int          // saved, and equal to no row that was served
	Fields  []feed.Field // those in which altered rows have values that no lost row has

	Err error // why the rows could not be compared
}

// Exact reports whether the archive has every row wanted, once and unchanged.
func (d Diff) Exact() bool { return d.Err == nil && d.Lost+d.Doubled+d.Altered == 0 }

// Compare finds what a run has done to an archive. Of the rows served, it must
// hold those wanted and may hold the others. Rows that it held before are no
// fault. No row has a key, so rows are counted by their values.
func (l *Layout) Compare(before, after Contents, served, wanted []feed.Row) Diff {
	d := Diff{Wanted: len(wanted), Err: after.Err}
	var near lots.Date
	if len(served) > 0 {
		near = lots.Date(served[0].Get(feed.Date))
	}
	k := l.keyer(after, near)
	allowed, old, saved := k.countServed(served), k.countSaved(before.rows), k.countSaved(after.rows)

	var lost, altered []string
	needed := k.countServed(wanted)
	for row, n := range needed {
		if n > saved[row] {
			d.Lost, lost = d.Lost+n-saved[row], append(lost, row)
		}
	}
	for row, n := range saved {
		d.Saved += max(0, n-old[row])
		if allowed[row] > 0 && needed[row] == 0 {
			d.Others += max(0, n-old[row])
		}
		switch extra := n - max(old[row], allowed[row]); {
		case extra > 0 && allowed[row] > 0:
			d.Doubled += max(0, n-old[row]-allowed[row])
		case extra > 0:
			d.Altered, altered = d.Altered+extra, append(altered, row)
		}
	}
	d.Kept = d.Saved == 0 && slices.ContainsFunc(after.rows, func(row map[string]any) bool { return k.names[feed.Date] == "" || k.date(row) == near })
	d.Lost -= min(d.Lost, d.Altered) // an altered row is not lost as well
	for i, f := range k.fields {
		if had := column(lost, i); len(lost) > 0 && slices.ContainsFunc(slices.Collect(maps.Keys(column(altered, i))), func(v string) bool { return !had[v] }) {
			d.Fields = append(d.Fields, f)
		}
	}
	if d.Err == nil && len(after.rows) > 0 && !hasPrice(k.names) {
		d.Err = errors.New("no saved field has the name of one of the feed's prices; name them under fields")
	}
	return d
}

// A keyer reduces a row to the values that are compared.
type keyer struct {
	names  map[feed.Field]string // as saved
	fields []feed.Field
	near   lots.Date // for a date that is saved without its year
}

func (l *Layout) keyer(c Contents, near lots.Date) keyer {
	names := l.names(c)
	return keyer{names, slices.Sorted(maps.Keys(names)), near}
}

func (k keyer) key(value func(feed.Field) string) string {
	values := make([]string, len(k.fields))
	for i, f := range k.fields {
		values[i] = canonical(f, value(f), k.near)
	}
	return strings.Join(values, separator)
}

func (k keyer) countServed(rows []feed.Row) map[string]int {
	counts := map[string]int{}
	for i := range rows {
		counts[k.key(rows[i].Get)]++
	}
	return counts
}

func (k keyer) countSaved(rows []map[string]any) map[string]int {
	counts := map[string]int{}
	for _, row := range rows {
		counts[k.key(func(f feed.Field) string { return reply.Text(row[k.names[f]]) })]++
	}
	return counts
}

// date returns a saved row's date, or "" if it shows none.
func (k keyer) date(row map[string]any) lots.Date {
	if date, ok := reply.ParseDate(reply.Text(row[k.names[feed.Date]]), k.near); ok {
		return date
	}
	return ""
}

const separator = "\x00"

// column returns the values that some keys have in one field.
func column(keys []string, field int) map[string]bool {
	values := map[string]bool{}
	for _, key := range keys {
		values[strings.Split(key, separator)[field]] = true
	}
	return values
}

// names returns the saved name of each field that is compared.
func (l *Layout) names(c Contents) map[feed.Field]string {
	if len(l.Fields) > 0 {
		return l.Fields
	}
	names := map[feed.Field]string{}
	for _, f := range allFields {
		if slices.ContainsFunc(c.rows, func(row map[string]any) bool { _, has := row[string(f)]; return has }) {
			names[f] = string(f)
		}
	}
	return names
}

// canonical gives one form to the ways in which a value can be saved unharmed:
// trimmed or not, as text or as a number, and a date or time in another style.
func canonical(f feed.Field, text string, near lots.Date) string {
	text = strings.TrimSpace(text)
	switch f {
	case feed.Date:
		if date, ok := reply.ParseDate(text, near); ok {
			return string(date)
		}
	case feed.AwardedAt, feed.LoadedAt:
		if at, err := lots.ParseTime(text); err == nil {
			return strconv.FormatInt(at.Unix(), 10)
		}
	}
	if x, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", ""), 64); err == nil {
		return strconv.FormatFloat(math.Round(x*1000)/1000, 'f', -1, 64)
	}
	return text
}
