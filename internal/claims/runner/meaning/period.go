package meaning

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/lazy"
)

// A period is a day, a week from Monday, or some other days. The zero value is none.
type period struct {
	unit        string // "day", "week", or "" for other days
	first, last lots.Date
}

func weekOf(day lots.Date) period {
	monday := day.AddDays(-(int(day.Time().Weekday()) + 6) % 7)
	return period{"week", monday, monday.AddDays(6)}
}

func (p period) String() string {
	switch p.unit {
	case "day":
		return "on " + string(p.first)
	case "week":
		return "in the week of " + string(p.first)
	}
	return "from " + string(p.first) + " to " + string(p.last)
}

// whole returns all the selected days.
func (r *reader) whole() period { return r.span(r.days[0], r.days[len(r.days)-1]) }

// span returns the period that some days make.
func (r *reader) span(first, last lots.Date) period {
	switch week := weekOf(first); {
	case first == last:
		return period{"day", first, last}
	case week == weekOf(last) && first <= max(week.first, r.days[0]) && (last >= week.first.AddDays(4) || last >= r.days[len(r.days)-1]):
		return week
	}
	return period{"", first, last}
}

// before returns the period that a change is measured from.
func (r *reader) before(p period) period {
	if p.unit == "week" {
		return weekOf(p.first.AddDays(-7))
	}
	for _, day := range slices.Backward(r.days) {
		if p.unit == "day" && day < p.first && !day.IsDayOff() {
			return period{"day", day, day}
		}
	}
	return period{}
}

// A dated is a period at its place in a sentence.
type dated struct {
	period
	from, to int
	isBase   bool // something is compared with it
}

var (
	weekBefore = lazy.Regexp(`(?i)\bweek (?:of|from|to|ending|ended|beginning|starting|commencing|that (?:began|ended))(?: on)?(?: [a-z]+day,?)? $`)
	weekAfter  = lazy.Regexp(`^(?: ?\(.\))?(?: ?주|(?:이|부터|로|에) ?(?:시작|든|속한|끝난|한 주)| week)`)
	nthWeek    = lazy.Regexp(`^ ?(?:([첫둘셋넷])째|([1-4])) ?주`)
	weekdays   = lazy.Regexp(`\b(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?)(?:day)?\b|[월화수목금토]요일`)
	relative   = lazy.Regexp(`(?i)\b(?:(first|earlier|opening) week|(second|later|latest|final) week|((?:next|following) day|day later)|(start of the week))\b|(첫 주|앞 주)|(둘째 주|마지막 주)|(이튿날|다음 ?날)|(주 ?초)`)
	onWeek     = lazy.Regexp(`(?i)week[ -]on[ -]week|(?:over|for|across) the week|this week|이번 ?주|한 주 동안|주간`)
	bothWeeks  = lazy.Regexp(`(?i)fortnight|two[ -]weeks?|both weeks|whole period|2 ?주(?:간| 동안|일)|두 주`)
	baseBefore = lazy.Regexp(`(?i)\b(?:than|against|versus|vs\.?|compared (?:with|to)|since|up on|down on|(?:up|down|\d%?|cent) from)(?: (?:on|in|the|week|of|that|[a-z]+day,?))* $`)
	baseAfter  = lazy.Regexp(`^(?:'s|(?: ?\([^)]*\))?\)? ?(?:주간?)?(?:의? ?\d[\d,.만천억]*\pL{0,2}?)? ?(?:보다|대비|에 ?(?:비해|견줘)|[과와] 비교))`)
)

// datesOf returns the periods that a sentence names.
func (r *reader) datesOf(s document.Sentence) (all []dated) {
	add := func(p period, from, to int) {
		all = append(all, dated{p, from, to, baseBefore().MatchString(s.Text[:from]) || baseAfter().MatchString(s.Text[to:]) && s.Text[to] != '\''})
	}
	for _, d := range s.Dates {
		first, last := r.day(d.Year, d.Month, max(d.Day, 1)), r.day(d.Year, d.LastMonth, max(d.LastDay, 1))
		switch m := nthWeek().FindStringSubmatch(s.Text[d.To:]); {
		case d.Day == 0 && m != nil:
			n := max(strings.Index("첫둘셋넷", cmp.Or(m[1], "-"))/3, strings.Index("1234", cmp.Or(m[2], "-")))
			add(weekOf(first.AddDays(3+7*n)), d.From, d.To+len(m[0])) // a week belongs to the month of its Thursday
		case d.Day == 0:
		case first == last && bothWeeks().MatchString(s.Text[max(0, d.From-16):d.From]):
			add(r.whole(), d.From, d.To)
		case first == last && (weekBefore().MatchString(s.Text[:d.From]) || weekAfter().MatchString(s.Text[d.To:])):
			add(weekOf(first), d.From, d.To)
		default:
			add(r.span(first, last), d.From, d.To)
		}
	}
	for _, at := range weekdays().FindAllStringIndex(s.Text, -1) {
		n := slices.IndexFunc([]string{"Mo월", "Tu화", "We수", "Th목", "Fr금", "Sa토"}, func(names string) bool {
			return strings.HasPrefix(s.Text[at[0]:], names[:2]) || strings.HasPrefix(s.Text[at[0]:], names[2:])
		})
		if !slices.ContainsFunc(all, func(d dated) bool { return d.from-3 <= at[1] && at[0] <= d.to+3 }) {
			day := weekOf(r.days[len(r.days)-1]).first.AddDays(n)
			// A weekday is of the week under discussion, which a passing date does not change.
			if anchor := map[bool]period{true: r.period, false: r.first}[r.period.unit == "week"]; !strings.HasSuffix(s.Text[:at[0]], "final ") && anchor.last != "" {
				day = weekOf(anchor.last).first.AddDays(n)
			}
			if day > r.days[len(r.days)-1] {
				day = day.AddDays(-7)
			}
			if before := s.Text[:at[0]]; strings.HasSuffix(before, "previous ") || strings.HasSuffix(before, "last ") && day == r.days[len(r.days)-1] {
				day = day.AddDays(-7)
			}
			add(period{"day", day, day}, at[0], at[1])
		}
	}
	for _, at := range relative().FindAllStringSubmatchIndex(s.Text, -1) {
		last := cmp.Or(r.period, r.whole())
		for _, d := range all {
			if d.to <= at[0] {
				last = d.period
			}
		}
		next, monday := last.last.AddDays(1), weekOf(cmp.Or(r.first, last).last).first
		for i, p := range []period{weekOf(r.days[0]), weekOf(r.days[len(r.days)-1]), {"day", next, next}, {"day", monday, monday}} {
			if (at[2*i+2] >= 0 || at[2*i+10] >= 0) && !slices.ContainsFunc(all, func(d dated) bool { return d.from-3 <= at[1] && at[0] <= d.to+3 }) {
				add(p, at[0], at[1])
			}
		}
	}
	if at := bothWeeks().FindStringIndex(s.Text); at != nil && len(all) == 0 {
		add(r.whole(), at[0], at[1])
	}
	if at := onWeek().FindStringIndex(s.Text); at != nil && len(all) == 0 && r.period.unit == "day" {
		add(weekOf(r.days[len(r.days)-1]), at[0], at[1])
	}
	slices.SortFunc(all, func(a, b dated) int { return a.from - b.from })
	return all
}

// day completes a date with what the selected days suggest.
func (r *reader) day(year, month, day int) lots.Date {
	for _, held := range slices.Backward(r.days) {
		if t := held.Time(); t.Day() == day && (month == 0 || int(t.Month()) == month) && (year == 0 || t.Year() == year) {
			return held
		}
	}
	last := r.days[len(r.days)-1].Time()
	return lots.DateOf(time.Date(cmp.Or(year, last.Year()), time.Month(cmp.Or(month, int(last.Month()))), day, 12, 0, 0, 0, last.Location()))
}
