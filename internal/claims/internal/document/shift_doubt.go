package document

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
)

const monthName = `(Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t(?:ember)?)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)`

// looseDates are the ways to write a date that a shift does not move. Each gives its month
// and its day, in the order of the layouts beside it. One with no month or no day may be any.
var looseDates = []struct {
	pattern func() *regexp.Regexp
	orders  []string
}{
	{pattern(`(?i)\b` + monthName + `\.? (\d\d?)(?:st|nd|rd|th)?\b`), []string{"md"}},
	{pattern(`(?i)\b(\d\d?)(?:st|nd|rd|th)?[ -](?:of )?` + monthName + `\b`), []string{"dm"}},
	{pattern(`\b(?:20)?\d\d[./-] ?(\d\d?)[./-] ?(\d\d?)\b`), []string{"md"}},
	{pattern(`\b(\d\d?)[./-](\d\d?)[./-](?:20)?\d\d\b`), []string{"md", "dm"}},
	{pattern(`\b(\d\d?)/(\d\d?)\b`), []string{"md", "dm"}},
	{pattern(`\b(\d\d)-(\d\d)\b[^%]`), []string{"md"}},
	{pattern(`\b(\d\d?)\. ?(\d\d?)(?:\.(?:\D|$)| ?\([월화수목금토일]\))`), []string{"md"}},
	{pattern(`\b20\d\d(\d\d)(\d\d)\b`), []string{"md"}},
	{pattern(`(\d\d?)월 ?(?:\d ?주|[첫둘셋넷]째|다섯째|마지막|[상중하]순|[초말])`), []string{"m"}},
	{pattern(`(?i)\b(?:(?:first|second|third|fourth|last) week of|early|mid|late)[ -]` + monthName + `\b`), []string{"m"}},
	{pattern(`\b(\d\d?)일(?:[에부까의은(]|$)`), []string{"d"}},
	{pattern(`(?i)\b(?:on|[a-z]+day,?) the (\d\d?)(?:st|nd|rd|th)\b`), []string{"d"}},
}

var (
	anyMonth = pattern(`\b` + monthName + `\b|\b(\d\d?)월|\b\d{4}-(\d\d)\b`)
	anyWeek  = pattern(`(?i)\bweek (\d\d?)\b|\b(\d\d?)주 ?차`)
)

// Check refuses a text with a date that may be of the edition, and that the shift would not move:
// one that is written loosely, or that lies just outside the days that the claims read.
func (s *Shift) Check(text string) error {
	if s.step == (Step{}) || len(s.spans) == 0 {
		return nil
	}
	var near string
	rest := s.replace(text, func(word string) string {
		day, isDay := s.dayOf(word)
		if isoDate().FindString(word) == word && !isDay && s.names[word] == "" && s.Text(word) == word {
			return word // a month that stays
		}
		if isDay && s.isNear(day) && !s.has(day) {
			near = cmp.Or(near, word)
		}
		return " "
	})
	if near != "" {
		return fmt.Errorf("%q lies just outside the days that the claims read, and may belong to the edition or not; say which dates move with --span, such as %s", near, s.spans[0])
	}
	if loose := s.looseDate(rest); loose != "" {
		return fmt.Errorf("%q may be a date of the old edition, and cannot be moved; write it as %s, bind it to a claim, or leave it out", loose, s.spans[0].First.Format(`2006-01-02 or 1월 2일`))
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
	for _, form := range looseDates {
		for _, m := range form.pattern().FindAllStringSubmatch(text, -1) {
			for _, order := range form.orders {
				month, date := strings.Index(order, "m")+1, strings.Index(order, "d")+1
				if anyDay(func(day time.Time) bool {
					return (month == 0 || isMonth(m[month], day)) && (date == 0 || number(m[date]) == day.Day()) && (month > 0 && date > 0 || s.has(day))
				}) {
					return strings.TrimSpace(m[0])
				}
			}
		}
	}
	for _, m := range anyMonth().FindAllStringSubmatch(text, -1) {
		if anyDay(func(day time.Time) bool {
			return isMonth(m[1]+m[2]+m[3], day) && s.step.move(day).Month() != day.Month() && (s.step.Months != 0 || s.has(day))
		}) {
			return m[0]
		}
	}
	for _, m := range anyWeek().FindAllStringSubmatch(text, -1) {
		if anyDay(func(day time.Time) bool { _, week := day.ISOWeek(); return number(m[1]+m[2]) == week }) {
			return m[0]
		}
	}
	return ""
}

func isMonth(name string, day time.Time) bool {
	return number(name) == int(day.Month()) || len(name) > 2 && strings.EqualFold(name[:3], day.Format("Jan"))
}
