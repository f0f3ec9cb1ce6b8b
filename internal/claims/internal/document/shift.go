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
	from     string
	names    map[string]string // the next name of this edition, and of earlier ones
	step     Step
	spans    []Span // the days whose dates move in running text
	confined bool   // the author has said that no other day is meant
	pattern  *regexp.Regexp
	// Moved has what each date of running text became.
	Moved map[string]string
}

// NewShift returns the shift from one name to another, for claims that read some spans of days.
// If the step is nil it follows from those.
func NewShift(from, to string, spans []Span, step *Step) (_ *Shift, err error) {
	s := &Shift{from: from, names: map[string]string{}, spans: merged(spans), Moved: map[string]string{}}
	if s.rename(from, to); step != nil {
		s.step = *step
	} else {
		s.step, err = stepOf(s.spans)
	}
	return s, err
}

// Confine says that the dates of a span move in running text, and no others.
func (s *Shift) Confine(span Span) { s.spans, s.confined = []Span{span}, true }

func (s *Shift) has(day time.Time) bool {
	return slices.ContainsFunc(s.spans, func(span Span) bool { return span.has(day) })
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
		if earlier, _ := NewShift(from, to, s.spans, &s.step); earlier.Source(sources[id]) == sources[other] { // with a step it cannot fail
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

// Moves reports whether all of some days are among those that move on.
func (s *Shift) Moves(days Span) bool {
	return s.step != Step{} && s.has(days.First) && s.has(days.Last)
}

// Has reports whether an id belongs to the earlier edition.
func (s *Shift) Has(id string) bool { return InEdition(id, s.from) }

// InEdition reports whether a claim's id belongs to the edition with a name.
func InEdition(id, name string) bool { return id == name || strings.HasPrefix(id, name+"-") }

// Source replaces the edition's name and moves every date, in a command, a path or a file's name.
func (s *Shift) Source(text string) string {
	return s.replace(text, func(word string) string { return cmp.Or(s.names[word], s.date(word)) })
}

// Text is [Shift.Source] for running text, where only the dates of the edition move.
func (s *Shift) Text(text string) string {
	return s.replace(text, func(word string) string {
		day, isDay := s.dayOf(word)
		if month := SpanIn(word); s.names[word] == "" && !s.has(day) && (isDay || !s.has(month.First) && !s.has(month.Last)) {
			return word
		}
		if next := s.date(word); s.names[word] == "" && next != word {
			s.Moved[word] = next
		}
		return cmp.Or(s.names[word], s.date(word))
	})
}

// replace changes each name and date of a text that is not part of a longer word or number, and each web address.
func (s *Shift) replace(text string, change func(word string) string) string {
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
			b.WriteString(text[done:at[0]] + change(word))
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
	for day := s.step.move(first); !day.After(s.step.move(end)); day = day.AddDate(0, 0, 1) {
		isNew := day.Before(first) || day.After(end)
		if date := day.Format(time.DateOnly); isNew && !calendar.IsDayOff(day) && !slices.Contains(has, date) {
			days = append(days, date)
		}
	}
	return days
}
