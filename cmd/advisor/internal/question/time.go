package question

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/refuse"
)

// maxSpanDays is the length of the longest run of days that is read.
const maxSpanDays = 62

// A period is a run of days, or one day. It is zero for a date that the calendar lacks.
type period struct{ first, last lots.Date }

func oneDay(d lots.Date) period { return period{d, d} }

// when returns the one period that the words name, or why they name none, with the days that they may mean.
// Two make one if either is marked as a bound, and one that is marked goes on to today.
func (ws words) when(today lots.Date, ofChange bool) (whole period, why refuse.Refusal, days []lots.Date) {
	var periods []period
	var roles role
	var before period
	for i, w := range ws {
		if !w.has(day|span|weekday|number) && (!w.has(now) || periods == nil) {
			continue
		}
		p := w.period(today, before)
		confirms := func(d word) bool {
			return d.has(day) && d.period(today, period{}).first.Time().Weekday() == p.first.Time().Weekday()
		}
		switch {
		case w.has(number) && !ws.at(i-1).has(day):
			why = refuse.UnreadDate
		case p.first == "", w.has(until) && p.last < before.first:
			return period{}, refuse.ImpossibleDate, nil
		case !w.has(weekday) || !slices.ContainsFunc(ws, confirms):
			periods, roles, before = appendNew(periods, p), roles|w.role, p
			whole = period{min(cmp.Or(whole.first, p.first), p.first), max(whole.last, p.last)}
			if p.first == p.last && p.last <= today {
				days = appendNew(days, p.first)
			}
		}
	}
	// A change may be measured from a time with no particle to say so: 열흘 전에 냈는데 그새, 지지난주만 못한가.
	isAgo := slices.ContainsFunc(ws, func(w word) bool { return w.parts["ago"] < 0 }) && ws.roles().has(lately|now|earlier)
	isBound := roles.has(since|than) || ofChange && (roles.has(from) || isAgo || ws.roles().has(more) && ws.roles().has(cheap))
	if len(periods) == 1 && isBound {
		whole.last = max(whole.last, today)
	}
	refersBack := len(days) == 1 && slices.ContainsFunc(ws, func(w word) bool { return w.stem == "그날" }) // 어제 냈는데 그날
	switch all := ws.roles(); {
	case len(periods) > 1 && !isBound && !ofChange && !roles.has(until|span):
		return period{}, refuse.TwoDates, days
	case why.Reason != "", all.has(vague), all.has(earlier) && !ofChange && !refersBack,
		len(periods) == 1 && roles.has(until) && !roles.has(span) && !isBound,
		len(periods) > 1 && roles.has(span) && !isBound && !ofChange && !roles.has(until) && !slices.Contains(days, today),
		roles.has(weekday) && (all.has(will) || all.has(sell) && !all.has(traded|volume|what|pay)) && !isBound,
		periods != nil && whole.first.AddDays(maxSpanDays) <= min(whole.last, today):
		return period{}, refuse.UnreadDate, days
	case whole.first > today, !roles.has(span) && whole.last > today:
		return whole, refuse.FutureDate, days
	case ofChange && periods != nil && periods[0].first.AddDays(6) == periods[0].last && whole.first >= today.AddDays(-13) && whole.last >= today.AddDays(-1):
		return period{}, why, nil // a change is measured from week to week anyway
	}
	return whole, why, nil
}

// period returns the days that a word of forms.txt names. A day with no month takes that of the period before it.
func (w word) period(today lots.Date, before period) period {
	has := func(part string) bool { _, ok := w.parts[part]; return ok }
	n := func(parts ...string) (sum int) { // at most one of them is there
		for _, part := range parts {
			sum += int(w.parts[part])
		}
		return sum
	}
	t, past := today.Time(), has("last")
	month, dayOfMonth := n("month", "monthname", "mm")+min(8, n("august")), n("day", "dd", "august", "tens", "ones")
	length := max(1, n("count")) * max(1, n("length", "stretch"))
	inMonth := func(months, day int) lots.Date {
		first := t.AddDate(0, months, 1-t.Day())
		return date(first.Year(), int(first.Month()), day)
	}
	monday := today.AddDays(7*n("weeks") - daysSince(today, time.Monday))
	switch {
	case has("year"):
		return oneDay(date(n("year"), month, dayOfMonth))
	case has("yy"):
		return oneDay(date(2000+n("yy"), month, dayOfMonth))
	case has("years"):
		return oneDay(date(t.Year()+n("years"), month, dayOfMonth))
	case has("days") || has("ago") || w.has(now):
		return oneDay(today.AddDays(n("days") + n("ago")*length))
	case has("weekday") && has("weeks"):
		return oneDay(monday.AddDays((n("weekday") + 6) % 7))
	case has("weekday"):
		back := daysSince(today, time.Weekday(n("weekday"))) - 7*n("next")
		return oneDay(today.AddDays(-cmp.Or(back, 7*n("last"))))
	case has("weeks"):
		return period{monday, monday.AddDays(6)}
	case has("count") || has("length") || has("stretch"):
		return period{today.AddDays(-length), today.AddDays(-1)}
	case w.has(span):
		return partOfMonth(inMonth(cmp.Or(n("months"), min(1, month)*(month-int(t.Month()))), 1), n("nth"), n("third"))
	case month > 0:
		return oneDay(recurring(today, nearYear, past, func(step int) lots.Date { return date(t.Year()+step, month, dayOfMonth) }))
	case has("months"):
		return oneDay(inMonth(n("months"), dayOfMonth))
	case before.first != "" && before.first != today:
		return oneDay(date(before.first.Time().Year(), int(before.first.Time().Month()), dayOfMonth))
	}
	return oneDay(recurring(today, nearMonth, past, func(step int) lots.Date { return inMonth(step, dayOfMonth) }))
}

// partOfMonth returns the nth week of a month, a third of it, or else all of it. Its first week holds its first Thursday.
func partOfMonth(first lots.Date, nth, third int) period {
	switch {
	case nth > 0:
		monday := first.AddDays(3 - daysSince(first.AddDays(3), time.Monday) + 7*(nth-1))
		return period{monday, monday.AddDays(6)}
	case third == 1, third == 2:
		return period{first.AddDays(10*third - 10), first.AddDays(10*third - 1)}
	}
	return period{first.AddDays(10 * max(0, third-1)), lots.DateOf(first.Time().AddDate(0, 1, -1))}
}

// How near the turn of a year or a month must be for a date just beyond it to be taken as future, in days.
const (
	nearYear  = 31
	nearMonth = 3
)

// recurring returns a date that comes round every year or month: in gives it for the year or month so
// many steps from this one. It is the last such day, unless the next is nearer and lies within this
// one or just beyond it. Then the asker is probably planning ahead, and must not be given last time's prices.
func recurring(today lots.Date, near int, past bool, in func(step int) lots.Date) lots.Date {
	last, next := in(0), in(1)
	if last == "" || last > today {
		last, next = in(-1), in(0)
	} else if next > today.AddDays(near) {
		return last
	}
	if now := today.Time(); next != "" && !past && (last == "" || next.Time().Sub(now) <= now.Sub(last.Time())) {
		return next
	}
	return last
}

// date returns a day if the calendar has it and its year is 1900 or later, or else "".
func date(year, month, day int) lots.Date {
	if d, err := lots.ParseDate(fmt.Sprintf("%04d-%02d-%02d", year, month, day)); err == nil && year >= 1900 {
		return d
	}
	return ""
}

// daysSince returns how long before a day a weekday last was, from 0 to 6.
func daysSince(d lots.Date, w time.Weekday) int { return int(d.Time().Weekday()-w+7) % 7 }
