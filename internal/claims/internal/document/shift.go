package document

import (
	"cmp"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"example.org/assay/internal/calendar"
)

// A Shift renames an edition and moves its dates.
type Shift struct {
	from         string
	names        map[string]string // the next name of this edition, and of earlier ones
	months, days int
	around       time.Time // a date with no year is the one nearest to this
	pattern      *regexp.Regexp
}

// NewShift returns the shift from one name to another, by some months and days.
func NewShift(from, to string, months, days int, around time.Time) *Shift {
	s := &Shift{from: from, names: map[string]string{}, months: months, days: days, around: around}
	s.rename(from, to)
	return s
}

func (s *Shift) rename(from, to string) {
	s.names[url.PathEscape(from)] = url.PathEscape(to) // as an editor writes it in a link
	s.names[from] = to
	words := `https?://[^\s<>(){}|"\\]+|` + dates
	for name := range s.names {
		words += "|" + regexp.QuoteMeta(name)
	}
	s.pattern = regexp.MustCompile(words)
	s.pattern.Longest() // a name such as 2026-09 is also the start of a date
}

// Follow finds the edition that came after that of an earlier claim, and has the shift
// rename the one to the other, so that what spoke of last week still does. sources has
// the source of each claim. The next one has the same source, a shift later.
func (s *Shift) Follow(id string, sources map[string]string) {
	for _, other := range slices.Sorted(maps.Keys(sources)) {
		a, b := strings.Split(id, "-"), strings.Split(other, "-")
		for len(a) > 1 && len(b) > 1 && a[len(a)-1] == b[len(b)-1] {
			a, b = a[:len(a)-1], b[:len(b)-1]
		}
		from, to := strings.Join(a, "-"), strings.Join(b, "-")
		if !s.isLike(from) || !s.isLike(to) || sources[other] == sources[id] || s.names[from] != "" {
			continue
		}
		if NewShift(from, to, s.months, s.days, s.around).Text(sources[id]) == sources[other] {
			s.rename(from, to)
		}
	}
}

// isLike reports whether a name is of the same series as the edition's: w31 for w32, or
// for a name with no number, such as august, any other with none.
func (s *Shift) isLike(name string) bool {
	letters := func(name string) string { return strings.Join(strings.FieldsFunc(name, unicode.IsDigit), "") }
	if letters(s.from) == s.from {
		return letters(name) == name
	}
	return letters(name) != name && letters(name) == letters(s.from)
}

// Has reports whether an id belongs to the earlier edition.
func (s *Shift) Has(id string) bool { return id == s.from || strings.HasPrefix(id, s.from+"-") }

// Text replaces the edition's name and moves the dates, wherever they are not part of a
// longer word or number. Web addresses stay as they are.
func (s *Shift) Text(text string) string {
	isDigit := func(i int) bool { return 0 <= i && i < len(text) && '0' <= text[i] && text[i] <= '9' }
	joins := func(i int) bool {
		return isDigit(i) || 0 <= i && i < len(text) && 'a' <= text[i]|0x20 && text[i]|0x20 <= 'z'
	}
	var b strings.Builder
	done := 0
	for _, at := range s.pattern.FindAllStringIndex(text, -1) {
		word := text[at[0]:at[1]]
		isTime := s.names[word] == "" && strings.HasPrefix(text[at[1]:], "T")
		isVersion := s.names[word] != "" && strings.HasPrefix(text[at[1]:], ".") && isDigit(at[1]+1)
		if !joins(at[0]-1) && (!joins(at[1]) || isTime) && !isVersion {
			b.WriteString(text[done:at[0]] + cmp.Or(s.names[word], s.date(word)))
			done = at[1]
		}
	}
	return b.String() + text[done:]
}

// Lacking returns the days that the next edition needs and does not have, given the days
// of the last one in order. It needs each new day of its period but a Sunday.
func (s *Shift) Lacking(last, has []string) (days []string) {
	parse := func(date string) time.Time {
		day, _ := time.Parse(time.DateOnly, date) // a claim's dates are validated
		return day
	}
	first, end := parse(last[0]), parse(last[len(last)-1])
	for day := s.move(first); !day.After(s.move(end)); day = day.AddDate(0, 0, 1) {
		isNew := day.Before(first) || day.After(end)
		if date := day.Format(time.DateOnly); isNew && !calendar.IsDayOff(day) && !slices.Contains(has, date) {
			days = append(days, date)
		}
	}
	return days
}
