package meaning

import (
	"iter"
	"slices"

	"example.org/assay/internal/lazy"
)

// others yields what a subject may be compared with: another group of the sentence, or the period before.
// What the number's own clause compares it with rules out the rest.
func (p *proposer) others(s subject) iter.Seq2[subject, float64] {
	return func(yield func(subject, float64) bool) {
		from, to := p.clauseAround(p.From)
		if slices.ContainsFunc(p.between(from, to, product), p.isRival) {
			return // no measurement compares two products
		}
		namesWeek := len(p.between(from, to, earlier)) == 1 && weekAgo().MatchString(p.sentence.Text[from:to])
		rivals := p.rivals(s.group)
		for _, rival := range rivals {
			if !yield(subject{s.product, rival.value, s.period}, rival.cost) {
				return
			}
		}
		if base := p.base(s.period); base != (period{}) {
			cost := costIf(slices.ContainsFunc(rivals, func(c choice[group]) bool { return c.cost == 0 }), 2)
			if p.comparesWithUnknown() || p.suggestion("spread") > 0 {
				cost = max(cost, unclear)
			}
			if !yield(subject{s.product, s.group, base}, cost) {
				return
			}
			if usual := p.before(s.period); usual != base && usual != (period{}) && !slices.ContainsFunc(p.dates, func(d dated) bool { return d.isBase }) &&
				!yield(subject{s.product, s.group, usual}, max(cost+0.5, costIf(namesWeek, contrary))) {
				return
			}
		}
		for _, g := range slices.Concat([]group{{}}, p.groups) {
			if g != s.group && len(rivals) == 0 && p.comparesWithUnknown() && !yield(subject{s.product, g, s.period}, map[bool]float64{true: 0.5, false: farOff}[g == group{} && len(p.between(0, len(p.sentence.Text), everyone)) > 0]) {
				return
			}
		}
	}
}

var compares = lazy.Regexp(`\b(?:than|above|below)\b|보다|[와과]는`)

// comparesWithUnknown reports whether the number is a comparison with something that is no period.
func (n number) comparesWithUnknown() bool {
	return compares().MatchString(n.left+" "+n.right) && len(n.between(0, len(n.sentence.Text), earlier)) == 0 && !slices.ContainsFunc(n.dates, func(d dated) bool { return d.isBase })
}

// rivals returns the groups of the same kind that the sentence may compare one with.
func (n number) rivals(g group) (all choices[group]) {
	for _, m := range n.between(0, len(n.sentence.Text), market, variety, origin, house) {
		other := g.with(m)
		if other == g || g.with(mention{term: term{kind: m.kind}}) == g { // it is the same, or the group has none of that kind
			continue
		}
		switch isNear := m.from >= n.start && m.to <= n.clauseEnd()+len(m.spelling); {
		case n.isRival(m) && isNear:
			all.add(other, 0)
		case n.isRival(m):
			all.add(other, 0.5)
		default:
			all.add(other, 2-n.suggestion("gap"))
		}
	}
	return all
}
