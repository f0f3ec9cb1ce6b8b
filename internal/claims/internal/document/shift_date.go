package document

import (
	"cmp"
	"strconv"
	"strings"
	"time"
)

// dates matches what a shift moves. Its groups are those of a Korean date: the year, the
// month, the day and, for a range that names its month once, what joins the days, the last one and any 까지.
const dates = `\d{4}-\d\d(?:-\d\d)?|\d{4}[./]\d\d[./]\d\d|\d{4}\. \d\d?\. \d\d?|` +
	`(?:(\d{4})년 ?)?(\d\d?)월 ?(\d\d?)(?:일|((?:일?` + weekday + ` ?[-–~∼～]|일` + weekday + ` ?부터) ?)(\d\d?)일(` + weekday + `까지)?)`

const weekday = `(?: ?\([월화수목금토일]\))?`

var dateLayouts = []string{time.DateOnly, "2006.01.02", "2006/01/02", "2006. 1. 2"}

// dayOf returns the day on which a match of the shift's pattern starts, if it is a date.
func (s *Shift) dayOf(word string) (time.Time, bool) {
	for _, layout := range dateLayouts {
		if day, err := time.Parse(layout, word); err == nil {
			return day, true
		}
	}
	if m := s.pattern.FindStringSubmatch(word); m[2] != "" {
		return s.nearest(m[1], m[2], m[3]), true
	}
	return time.Time{}, false
}

// date returns a match of the shift's pattern, moved if it is a date.
func (s *Shift) date(word string) string {
	for _, layout := range dateLayouts {
		if day, err := time.Parse(layout, word); err == nil {
			return s.step.move(day).Format(layout)
		}
	}
	if month, err := time.Parse("2006-01", word); err == nil {
		return month.AddDate(0, s.step.Months, 0).Format("2006-01")
	}
	m := s.pattern.FindStringSubmatch(word)
	year, month, day, join, lastDay, suffix := m[1], m[2], m[3], m[4], m[5], m[6]
	if month == "" {
		return word
	}
	first, layout := s.nearest(year, month, day), "1월 2"
	if year != "" {
		layout = "2006년 " + layout
	}
	text := s.step.move(first).Format(layout) + cmp.Or(join, "일")
	switch {
	case lastDay == "":
		return text
	case strings.Contains(join, "부터") && !strings.HasSuffix(suffix, "까지"): // a number of days
		return text + lastDay + "일" + suffix
	}
	end := first.Month()
	if number(lastDay) < first.Day() {
		end++
	}
	last := s.step.move(time.Date(first.Year(), end, number(lastDay), 0, 0, 0, 0, time.UTC))
	if last.Month() == s.step.move(first).Month() {
		return text + last.Format("2일") + suffix
	}
	return s.step.move(first).Format(layout) + "일" + strings.TrimPrefix(join, "일") + last.Format("1월 2일") + suffix
}

// nearest returns a date. With no year, it is the one nearest to the edition.
func (s *Shift) nearest(year, month, day string) time.Time {
	in := func(year int) time.Time {
		return time.Date(year, time.Month(number(month)), number(day), 0, 0, 0, 0, time.UTC)
	}
	if year != "" {
		return in(number(year))
	}
	var around time.Time
	if len(s.spans) > 0 {
		around = s.spans[len(s.spans)-1].Last
	}
	best := in(around.Year())
	for _, other := range []time.Time{in(around.Year() - 1), in(around.Year() + 1)} {
		if other.Sub(around).Abs() < best.Sub(around).Abs() {
			best = other
		}
	}
	return best
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // the pattern has only digits
	return n
}
