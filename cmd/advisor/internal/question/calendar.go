package question

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/refuse"
)

// A calendar collects the days that a question names.
type calendar struct {
	today      lots.Date
	dates      []lots.Date // distinct
	weekdays   []lots.Date // the latest of each weekday that is named with no week, and so can only confirm a date
	earlier    []lots.Date // the previous occurrence of each date that was taken as future
	ends       []lots.Date // of the runs of days
	weekly     bool        // such a run is a week
	saysToday  bool        // in that word, and not by its date
	impossible bool

	at     int       // where in the text the date being read begins
	last   lots.Date // the date that stands last in the text
	lastAt int
	months map[int]lots.Date // the dates whose month was named, by where they begin
}

// doubt returns the reason, if any, why the days do not make one usable date.
func (c *calendar) doubt(unread, forecast bool) refuse.Refusal {
	first, last := c.span(false)
	switch {
	case forecast:
		return refuse.Forecast
	case c.impossible:
		return refuse.ImpossibleDate
	case len(c.dates) > 1, len(c.dates) == 1 && len(c.otherWeekdays()) > 0:
		return refuse.TwoDates
	case unread, len(c.otherWeekdays()) > 0, first != "" && (cmp.Or(single(c.dates), c.today) != c.today || first.AddDays(maxSpanDays) <= cmp.Or(last, c.today)):
		return refuse.UnreadDate
	case max(first, last) > c.today:
		return refuse.FutureDate
	}
	return refuse.Refusal{}
}

// otherWeekdays returns the latest day of each weekday that confirms no date.
func (c *calendar) otherWeekdays() []lots.Date {
	return slices.DeleteFunc(slices.Clone(c.weekdays), func(latest lots.Date) bool {
		return slices.ContainsFunc(c.dates, func(d lots.Date) bool { return d.Time().Weekday() == latest.Time().Weekday() })
	})
}

// past returns the days up to today that the asker may have meant.
func (c *calendar) past() []lots.Date {
	days := appendNew(nil, slices.Concat(c.dates, c.otherWeekdays(), c.earlier)...)
	return slices.DeleteFunc(days, func(d lots.Date) bool { return d > c.today })
}

func (c *calendar) add(d lots.Date) {
	if c.dates = appendNew(c.dates, d); c.at >= c.lastAt {
		c.last, c.lastAt = d, c.at
	}
}

func (c *calendar) offset(days int) { c.add(c.today.AddDays(days)) }

func (c *calendar) exact(year, month, day int) {
	if d, ok := date(year, month, day); ok {
		c.add(d)
		c.months[c.at] = d
	} else {
		c.impossible = true
	}
}

func (c *calendar) firstOfMonth(months int) time.Time {
	now := c.today.Time()
	return now.AddDate(0, months, 1-now.Day())
}

// How near the turn of a year or a month must be for a date just beyond it to
// be taken as future, in days.
const (
	nearYear  = 31
	nearMonth = 3
)

// monthless adds a date that names only its day. It takes the month that was
// last named before it, if one was.
func (c *calendar) monthless(day int, past bool) {
	for at := c.at; at >= 0; at-- {
		if named := c.months[at]; named != "" {
			c.exact(named.Time().Year(), int(named.Time().Month()), day)
			return
		}
	}
	c.recurring(nearMonth, past, func(step int) (lots.Date, bool) {
		first := c.firstOfMonth(step)
		return date(first.Year(), int(first.Month()), day)
	})
}

// recurring adds and returns a date that comes round every year or month: in gives it for
// the period so many steps from this one. It is the last such day, unless the
// next is nearer and lies within this period or just beyond it. Then the asker
// is probably planning ahead, and must not be given last time's prices.
func (c *calendar) recurring(near int, past bool, in func(step int) (lots.Date, bool)) lots.Date {
	var last, next lots.Date
	for _, step := range []int{-1, 0, 1} {
		switch d, ok := in(step); {
		case !ok:
		case d <= c.today:
			last = d
		case next == "" && !past && (step == 0 || d <= c.today.AddDays(near)):
			next = d
		}
	}
	now := c.today.Time()
	chosen := cmp.Or(last, next)
	if chosen == "" {
		c.impossible = true
		return ""
	}
	if last != "" && next != "" && next.Time().Sub(now) <= now.Sub(last.Time()) {
		chosen, c.earlier = next, appendNew(c.earlier, last)
	}
	c.add(chosen)
	return chosen
}

// date returns a day if the calendar has it, and its year is 1900 or later.
func date(year, month, day int) (lots.Date, bool) {
	d, err := lots.ParseDate(fmt.Sprintf("%04d-%02d-%02d", year, month, day))
	return d, err == nil && year >= 1900
}

// daysSince returns how long ago a weekday last was, from 0 to 6.
func (c *calendar) daysSince(w time.Weekday) int { return int(c.today.Time().Weekday()-w+7) % 7 }
