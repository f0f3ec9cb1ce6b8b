package document

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"example.org/assay/internal/lazy"
)

// A Span is some days in a row. The zero value is none.
type Span struct {
	First, Last time.Time
	Period      string // "week" or "month", if they are reported by those
}

// A Step is the distance between two editions.
type Step struct{ Months, Days int }

var isoDate = lazy.Regexp(`\b\d{4}-\d\d(?:-\d\d)?`)

// SpanIn returns the days from the first date or month of a text, written as 2026-08-03 or 2026-08, to the last.
func SpanIn(text string) (s Span) {
	for _, word := range isoDate().FindAllString(text, -1) {
		first, err := time.Parse(time.DateOnly[:len(word)], word)
		last := first
		if len(word) < len(time.DateOnly) {
			last = first.AddDate(0, 1, -1)
		}
		if err == nil {
			s = s.with(Span{First: first, Last: last})
		}
	}
	return s
}

func (s Span) with(other Span) Span {
	if s.First.IsZero() || other.First.Before(s.First) {
		s.First = other.First
	}
	if other.Last.After(s.Last) {
		s.Last = other.Last
	}
	if s.Period != "month" {
		s.Period = cmp.Or(other.Period, s.Period)
	}
	return s
}

func (s Span) has(day time.Time) bool { return !day.Before(s.First) && !day.After(s.Last) }

func (s Span) String() string {
	return s.First.Format(time.DateOnly) + ".." + s.Last.Format(time.DateOnly)
}

// merged joins the spans that overlap, and leaves out those that are none.
func merged(spans []Span) (all []Span) {
	for _, s := range slices.SortedFunc(slices.Values(spans), func(a, b Span) int { return a.First.Compare(b.First) }) {
		if last := len(all) - 1; last >= 0 && all[last].has(s.First) {
			all[last] = all[last].with(s)
		} else if !s.First.IsZero() {
			all = append(all, s)
		}
	}
	return all
}

// step returns the distance to the span that follows, or false if that is not plain.
func (s Span) step() (Step, bool) {
	end := s.Last.AddDate(0, 0, 1)
	days := int(end.Sub(s.First).Hours() / 24)
	switch {
	case s.Period == "month":
		return Step{Months: 1}, true
	case s.First.Day() == 1 && end.Day() == 1:
		return Step{Months: 12*(end.Year()-s.First.Year()) + int(end.Month()-s.First.Month())}, true
	case s.Period == "week", days <= 7:
		return Step{Days: 7}, true
	}
	return Step{Days: (days + 1) / 7 * 7}, days%7 == 0 || days%7 == 6 // the last Sunday may be left out
}

// stepOf returns the step on which the spans agree. With none it is a week.
func stepOf(spans []Span) (Step, error) {
	agreed := Step{Days: 7}
	for i, s := range spans {
		step, ok := s.step()
		if !ok || i > 0 && step != agreed {
			return step, fmt.Errorf("the claims read %s, which does not say how far the next edition is; give --days or --months", s)
		}
		agreed = step
	}
	return agreed, nil
}

// move keeps the last day of a month the last, and no day runs over into a later month.
func (s Step) move(day time.Time) time.Time {
	last := time.Date(day.Year(), day.Month()+time.Month(s.Months)+1, 0, 0, 0, 0, 0, time.UTC)
	if day.AddDate(0, 0, 1).Day() != 1 && day.Day() < last.Day() {
		last = last.AddDate(0, 0, day.Day()-last.Day())
	}
	return last.AddDate(0, 0, s.Days)
}
