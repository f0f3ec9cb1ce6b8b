package document

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.org/assay/internal/lazy"
	"example.org/assay/internal/textfmt"
)

const monthName = `(Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t(?:ember)?)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)`

// looseDates are the ways to write a date that neither a shift nor [Dates] reads. Each gives its month
// and its day, in the order of the layouts beside it. One with no day may be any.
var looseDates = []struct {
	pattern func() *regexp.Regexp
	orders  []string
}{
	{lazy.Regexp(`\b(?:20)?\d\d[./-] ?(\d\d?)[./-] ?(\d\d?)\b`), []string{"md"}},
	{lazy.Regexp(`\b(\d\d?)[./-](\d\d?)[./-](?:20)?\d\d\b`), []string{"md", "dm"}},
	{lazy.Regexp(`\b(\d\d?)/(\d\d?)\b`), []string{"md", "dm"}},
	{lazy.Regexp(`\b(\d\d)-(\d\d)\b(?:[^%]|$)`), []string{"md"}},
	{lazy.Regexp(`\b(\d\d?)\. ?(\d\d?)(?:\.(?:\D|$)| ?\([월화수목금토일]\))`), []string{"md"}},
	{lazy.Regexp(`\b20\d\d(\d\d)(\d\d)\b`), []string{"md"}},
	{lazy.Regexp(`(\d\d?)월 ?(?:\d ?주|[첫둘셋넷]째|다섯째|마지막|[상중하]순|[초말])`), []string{"m"}},
	{lazy.Regexp(`(?i)\b(?:(?:first|second|third|fourth|last) week of|early|mid|late)[ -]` + monthName + `\b`), []string{"m"}},
	{lazy.Regexp(`\b(\d\d?)\.(\d\d?) ?[~∼–-] ?\d\d?\.\d\d?\b(?:[^%]|$)`), []string{"md"}},
}

var (
	anyMonth = lazy.Regexp(`\b` + monthName + `\b|\b(\d\d?)월|\b\d{4}[-./](\d\d)\b|\b(\d\d)/\d{4}\b`)
	anyWeek  = lazy.Regexp(`(?i)\bweek (\d\d?)\b|\b(\d\d?)주 ?차|\d-W(\d\d)\b`)
	// markedDate matches a date that a marker binds, in place of the moved mark, and that marker.
	markedDate = lazy.Regexp(moved + `(?:<!--[^>]*>|\\assay\{[^}]*\})`)
	// entangled matches a date, in place of the moved mark, whose meaning hangs on words that stay.
	entangled = lazy.Regexp(`(?:작년|지난해|전년|내년|매년|해마다) ?` + moved + `|` + otherYear + `[^.!?]*` + moved + `|` +
		moved + `(?:(?:[-–~∼～·]+| ~ )\d|[,과와] ?\d\d?일)`)
)

// These stand for a date that a shift moves, and for one whose year may be meant for the rest of its sentence.
const moved, otherYear = "\x02", "\x03"

// Check refuses a text with a date that may be of the edition, and that the shift would not move:
// one that is written loosely, or that lies just outside the days that the claims read.
func (s *Shift) Check(text string) error {
	if s.step == (Step{}) || len(s.spans) == 0 {
		return nil
	}
	var near, fixed string
	rest := s.replace(markedDate().ReplaceAllString(textfmt.OneLine(text), moved), func(word string) string {
		day, isDay := s.dayOf(word)
		isEnd := slices.ContainsFunc(s.spans, func(span Span) bool { return day.Equal(span.First) || day.Equal(span.Last) })
		switch {
		case isoDate().FindString(word) == word && !isDay && s.names[word] == "" && s.Text(word) == word:
			return word // a month that stays
		case isDay && s.has(day) && s.step.Months != 0 && !isEnd && !s.confined, isDay && s.has(day) && s.step.Days%7+s.step.Months != 0 && strings.Contains(text, word+"("):
			fixed = cmp.Or(fixed, word) // it is of an event, or has a weekday
		case isDay && s.has(day):
			return moved
		case isDay && s.isNear(day):
			near = cmp.Or(near, word)
		case isDay && strings.Contains(word, "년") && day.Year() != s.spans[0].First.Year():
			return otherYear
		}
		return " "
	})
	if at := entangled().FindStringIndex(rest); at != nil {
		fixed = cmp.Or(fixed, strings.NewReplacer(moved, "…", otherYear, "…").Replace(rest[at[0]:at[1]]))
	}
	if near != "" {
		return fmt.Errorf("%q lies just outside the days that the claims read, and may belong to the edition or not; say which dates move with --span, such as %s", near, s.spans[0])
	}
	if loose := cmp.Or(fixed, s.looseDate(rest)); loose != "" {
		return fmt.Errorf("%q may be a date of the old edition, and cannot be moved; write it in full, as %s, bind it to a claim, or mark it as given", loose, s.spans[0].First.Format(`2006-01-02 or 1월 2일`))
	}
	return nil
}

// isNear reports whether a day is of the edition, or could be taken for one.
func (s *Shift) isNear(day time.Time) bool {
	back := Step{-s.step.Months, -s.step.Days}
	return s.has(day) || !s.confined && slices.ContainsFunc(s.spans, func(span Span) bool {
		return Span{First: back.move(span.First), Last: s.step.move(span.Last)}.has(day)
	})
}

// looseDate returns the first words of a text that may name a day, a week or a month of the edition that has moved on.
func (s *Shift) looseDate(text string) string {
	anyDay := func(fits func(time.Time) bool) bool {
		for _, span := range s.spans {
			for day := span.First.AddDate(0, -1, 0); day.Before(span.Last.AddDate(0, 1, 0)); day = day.AddDate(0, 0, 1) {
				if s.isNear(day) && fits(day) {
					return true
				}
			}
		}
		return false
	}
	for _, d := range Dates(text) {
		if d.Year != 0 && !anyDay(func(day time.Time) bool { return day.Year() == d.Year }) {
			text = text[:d.From] + strings.Repeat(" ", d.To-d.From) + text[d.To:] // nor is its month meant
		} else if anyDay(func(day time.Time) bool {
			return d.Day == day.Day() && (d.Month == int(day.Month()) || d.Month == 0 && s.has(day))
		}) {
			return text[d.From:d.To]
		}
	}
	for _, form := range looseDates {
		for _, m := range form.pattern().FindAllStringSubmatch(text, -1) {
			for _, order := range form.orders {
				month, date := strings.Index(order, "m")+1, strings.Index(order, "d")+1
				if anyDay(func(day time.Time) bool {
					return isMonth(m[month], day) && (date == 0 && s.has(day) || date > 0 && number(m[date]) == day.Day())
				}) {
					return strings.TrimSpace(m[0])
				}
			}
		}
	}
	for _, m := range anyMonth().FindAllStringSubmatch(text, -1) {
		if anyDay(func(day time.Time) bool {
			return isMonth(m[1]+m[2]+m[3]+m[4], day) && s.step.move(day).Month() != day.Month() && (s.step.Months != 0 || s.has(day))
		}) {
			return m[0]
		}
	}
	for _, m := range anyWeek().FindAllStringSubmatch(text, -1) {
		if anyDay(func(day time.Time) bool { _, week := day.ISOWeek(); return number(m[1]+m[2]+m[3]) == week }) {
			return m[0]
		}
	}
	return ""
}

func isMonth(name string, day time.Time) bool {
	return number(name) == int(day.Month()) || len(name) > 2 && strings.EqualFold(name[:3], day.Format("Jan"))
}
