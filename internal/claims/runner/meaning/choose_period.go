package meaning

import (
	"cmp"
	"slices"
	"strings"

	"example.org/assay/internal/claims"
	"example.org/assay/internal/lazy"
)

// periodChoices returns the periods that the number may be of. A level may be of the one before.
func (n number) periodChoices(isLevel bool) (all choices[period]) {
	if n.anyPeriod {
		for _, day := range n.days {
			all.add(period{"day", day, day}, 0)
			all.add(weekOf(day), 0)
		}
		return all
	}
	var main choices[period]
	whole := n.whole()
	switch own := n.subjectPeriod(n.From); {
	case own != period{}:
		main.add(own, 0)
		isLater := n.dates[0].from >= n.end // it may be another number's
		cost := map[bool]float64{true: 0.5, false: 1.5}[isLater]
		if len(n.dates) == 1 && n.start <= n.dates[0].from && n.dates[0].to <= n.From {
			cost = contrary
		}
		main.add(cmp.Or(n.period, own), cost)
	case n.period != period{}:
		main.add(n.period, 0)
		main.add(n.first, 1)
	case whole.unit != "":
		main.add(whole, 0.5)
	default:
		main.add(weekOf(whole.last), 0.5)
		main.add(whole, 1.5)
		main.add(period{"day", whole.last, whole.last}, 2)
	}
	if n.subjectPeriod(n.From) == (period{}) {
		for _, p := range n.periods {
			main.add(p, farOff)
		}
		if whole.unit == "" {
			main.add(weekOf(whole.last), farOff)
		}
	}
	for _, c := range main {
		if c.value.unit == "" { // "over two weeks the price fell" is of the last one
			main.add(weekOf(c.value.last), c.cost+0.5)
		}
	}
	isBefore := isLevel && (fromThen().MatchString(n.left) || thenTo().MatchString(n.right) && n.index+1 < len(n.Numbers) ||
		len(n.between(n.To, n.clauseEnd(), earlier)) > 0 && n.Measure()+n.right != "" && !strings.ContainsAny(n.right[:1], "로으") && !n.isKorean() || n.followsEarlier())
	extra := 0.0
	isBefore = isBefore && len(n.between(n.To, n.clauseEnd(), market, variety, origin, house)) == 0 // "against 4,000 in Gumi"
	for _, d := range n.dates {
		isOwn := n.To <= d.from && d.from < n.clauseEnd() && !n.isKorean() || n.start <= d.from && d.to <= n.From && (n.From-d.to < 4 || !d.isBase && n.isKorean())
		if isOwn && (isLevel || !d.isBase) {
			all.add(d.period, 0)
			extra = 2
		} else if isLevel {
			all.add(d.period, 2)
		}
	}
	for _, c := range main {
		all.add(c.value, extra+c.cost+costIf(isBefore, 2))
		if base := n.base(c.value); isLevel && base != (period{}) {
			all.add(base, extra+c.cost+costIf(!isBefore, 2))
		}
	}
	if now := main.best(); isBefore && extra == 0 && strings.HasSuffix(n.left, "from ") { // "fell from 5,000"
		all[slices.IndexFunc(all, func(c choice[period]) bool { return c.value == now })].cost = contrary
	}
	return all
}

// followsEarlier reports whether the words just before the number put it in the period before: "지난주 5,000원", "last week's 5,000".
func (n number) followsEarlier() bool {
	said := n.between(n.start, n.From, earlier)
	return len(said) > 0 && (n.IsCell || n.From-said[len(said)-1].to < 14) && !baseAfter().MatchString(strings.TrimPrefix(n.sentence.Text[said[len(said)-1].to:n.From], "'s"))
}

var weekAgo = lazy.Regexp(`(?i)week (?:earlier|ago|before)|on the week|(?:previous|last) (?:week|[a-z]+day)|전주|지난 ?주|일주일 전|1주 전|한 주 전`)

// base returns the period that another is compared with.
func (n number) base(p period) period {
	for _, d := range n.dates {
		if d.unit == p.unit && d.first < p.first {
			return d.period
		}
	}
	if was := n.period; was.unit == p.unit && was.first < p.first && len(n.dates) > 0 && len(n.between(0, len(n.sentence.Text), earlier)) == 0 {
		return was // "On Monday it stood at 5,250. By Saturday it was down 14%."
	}
	if p.unit == "day" && weekAgo().MatchString(n.sentence.Text) {
		return period{"day", p.first.AddDays(-7), p.first.AddDays(-7)}
	}
	return n.before(p)
}

// inAnyPeriod gives the number's meanings on any day and in any week. It is nil if its sentence has a
// calendar date: without one the period is a guess, which cannot show a number to be wrong.
func (n number) inAnyPeriod() func() []claims.Meaning {
	if len(n.Dates) > 0 {
		return nil
	}
	said, sofar := *n.sentence, *n.reader // the reader moves on
	said.reader = &sofar
	n.sentence, n.anyPeriod = &said, true
	return n.meanings
}
