package meaning

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/claims/internal/figure"
)

// A number is one of a sentence's, or a name, with the words up to its neighbours.
type number struct {
	*sentence
	document.Number
	index       int
	start, end  int    // where the last number ends, and the next starts
	left, right string // in lower case
}

func (s *sentence) number(i int) number {
	n := s.stretch(s.Numbers[i].From, s.Numbers[i].To)
	n.Number, n.index = s.Numbers[i], i
	return n
}

func (s *sentence) stretch(from, to int) number {
	n := number{sentence: s, Number: document.Number{From: from, To: to}, end: len(s.Text)}
	for _, other := range s.Numbers {
		if isDivisor.MatchString(s.Text[other.To:]) && other.Measure() == "mass" && other.From != from {
			continue
		}
		if other.To <= from {
			n.start = other.To
		} else if other.From >= to {
			n.end = min(n.end, other.From)
		}
	}
	n.left, n.right = strings.ToLower(s.Text[n.start:from]), strings.ToLower(s.Text[to:n.end])
	return n
}

var (
	isDivisor = regexp.MustCompile(`^ ?(?:kg|㎏|킬로)(?: ?당|에)`)
	// ownWords matches the words after a number that still belong to it, up to the end of its clause.
	ownWords = regexp.MustCompile(`^(?:[^,;:()]*?(?: and | while | but | against | to $| from $|[고며로] |에서 )|[^,;:()]*)`)
	fromThen = regexp.MustCompile(`(?:from|against|versus|than|compared with)(?: (?:about|around|the|last|previous|week's|just|only))* ₩?$`)
	thenTo   = regexp.MustCompile(`^ ?[^ ,;]{0,5}?\)? ?(?:에서|보다|대비|에 ?(?:비해|견줘))`)
	toLevel  = regexp.MustCompile(`^[^,;]{0,24}\bto (?:an? \w+ of |about |just )?₩?$|^(?:[^,;]{0,12}(?:[른린한든난진은]|[해어라려져]) )$`)
)

// clauseEnd returns where the words that follow the number end.
func (n number) clauseEnd() int { return n.To + len(ownWords.FindString(n.right)) }

// nearest gives a cost to each mention of some kinds: least to one in the number's own clause after it, where a
// preposition ties it to the number, or else to the last before it.
func (n number) nearest(kinds ...kind) (found choices[mention]) {
	cost := 0.0
	for _, m := range n.between(n.To, n.clauseEnd(), kinds...) {
		if tied := strings.ToLower(n.sentence.Text[n.To:m.from]); !n.isRival(m) && tiedAfter.MatchString(tied) && len(found) == 0 {
			found.add(m, 0)
			cost = 1.5
		}
	}
	for _, m := range slices.Backward(n.between(0, n.From, kinds...)) {
		switch inBrackets := strings.HasSuffix(n.sentence.Text[:n.From], "(") && m.from >= n.start; {
		case n.isRival(m) && (inBrackets || m.from >= n.start && !n.Percent && !n.Directed() && !rivalAfter.MatchString(n.sentence.Text[m.to:])):
			found.add(m, cost)
			cost += 1.5
		case n.isRival(m):
			found.add(m, cost+2)
		default:
			found.add(m, cost)
			cost += 1.5
		}
	}
	for _, m := range n.between(n.To, len(n.sentence.Text), kinds...) {
		found.add(m, cost+1.5)
	}
	return found
}

// own returns the one name of some kinds that the number's own clause has, if it has just one.
func (n number) own(kinds ...kind) (mention, bool) {
	said := n.between(n.start, n.From, kinds...)
	if len(said) != 1 || n.isRival(said[0]) || len(n.between(n.To, n.clauseEnd(), kinds...)) > 0 && !strings.HasSuffix(n.sentence.Text[:n.clauseEnd()], "and ") {
		return mention{}, false
	}
	return said[0], true
}

var tiedAfter = regexp.MustCompile(`\b(?:in|at|for|of|from|by|to)(?: the| all)? $|^[^ ]*[인던의] $`)

func (n number) productChoices() (all choices[string]) {
	for _, c := range n.nearest(product, variety) {
		all.add(cmp.Or(c.value.product, c.value.value), c.cost)
	}
	cost := 0.0
	if slices.ContainsFunc(all, func(c choice[string]) bool { return c.cost == 0 }) {
		cost = 3
	} else if len(all) > 0 && n.product == "" {
		all[0].cost = 0
	}
	if last := cmp.Or(n.product, strings.Join(n.products[:min(1, len(n.products))], "")); last != "" {
		all.add(last, cost)
	}
	if own, ok := n.own(product); ok {
		for i, c := range all {
			if c.value != own.value {
				all[i].cost = contrary
			}
		}
	}
	return all
}

func (n number) groupChoices() (all choices[group]) {
	near := n.nearest(market, variety, origin, house, everyone)
	named := slices.ContainsFunc(near, func(c choice[mention]) bool { return c.cost == 0 })
	isShare := n.Percent && !n.Directed()
	for _, c := range near {
		if c.value.kind == everyone {
			all.add(group{}, c.cost+costIf(isShare, 2))
			continue
		}
		if isShare && near[0].value.kind == everyone { // "43% of the national volume"
			c.cost = max(0, c.cost-1.5)
		}
		own := group{}.with(c.value)
		all.add(own, c.cost)
		for _, other := range near {
			if other.value.isGroup() && other.value.kind != c.value.kind && other.cost > c.cost { // "Shine Muscat at Garak"
				all.add(own.with(other.value), c.cost+0.5)
			}
		}
		for _, outer := range []group{n.group, n.theme} {
			for k, name := range outer.parts {
				if k != c.value.kind {
					all.add(own.with(mention{term: term{kind: k, value: name}}), c.cost+1)
				}
			}
		}
	}
	switch renamed := len(n.between(n.start, n.clauseEnd(), product)) > 0; {
	case named && !slices.ContainsFunc(near, func(c choice[mention]) bool { return c.value.isGroup() }): // "it bucked the national trend"
		all.add(n.group, 0.25)
	case named && renamed:
		all.add(group{}, 1.5)
	case named:
		all.add(group{}, 2.5)
	case n.IsCell && len(n.dates) == 0 && !n.namesItsRow():
	case n.group == group{} || n.IsCell:
		all.add(group{}, 0)
	case len(n.between(0, n.From, product)) > 0:
		all.add(group{}, 0)
		all.add(n.group, 1)
	default:
		all.add(n.group, map[bool]float64{false: 0.25, true: 0.75}[n.isTorn])
		all.add(group{}, 1)
	}
	if !slices.ContainsFunc(near, func(c choice[mention]) bool { return c.cost == 0 && c.value.isGroup() }) && (!n.IsCell || len(all) > 0) {
		all.add(n.theme, 1)
		for _, g := range n.groups {
			all.add(g, farOff)
		}
	}
	if own, ok := n.own(market, variety, origin, house, everyone); ok && own.isGroup() {
		for i, c := range all {
			if c.value.with(own) != c.value {
				all[i].cost = contrary
			}
		}
	}
	return all
}

// namesItsRow reports whether the name of a cell's row is understood.
func (n number) namesItsRow() bool {
	return len(n.said) > 0 && n.said[0].from < strings.Index(n.sentence.Text, ": ")
}

// periodChoices returns the periods that the number may be of. A level may be of the one before.
func (n number) periodChoices(isLevel bool) (all choices[period]) {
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
	isBefore := isLevel && (fromThen.MatchString(n.left) || thenTo.MatchString(n.right) && n.index+1 < len(n.Numbers) ||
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

func (s *sentence) isKorean() bool {
	return strings.ContainsFunc(s.Text, func(r rune) bool { return unicode.Is(unicode.Hangul, r) })
}

// followsEarlier reports whether the words just before the number put it in the period before: "지난주 5,000원", "last week's 5,000".
func (n number) followsEarlier() bool {
	said := n.between(n.start, n.From, earlier)
	return len(said) > 0 && (n.IsCell || n.From-said[len(said)-1].to < 14) && !baseAfter.MatchString(strings.TrimPrefix(n.sentence.Text[said[len(said)-1].to:n.From], "'s"))
}

var weekAgo = regexp.MustCompile(`(?i)week (?:earlier|ago|before)|(?:previous|last) (?:week|[a-z]+day)|전주|지난 ?주|일주일 전|1주 전|한 주 전`)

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
	if p.unit == "day" && weekAgo.MatchString(n.sentence.Text) {
		return period{"day", p.first.AddDays(-7), p.first.AddDays(-7)}
	}
	return n.before(p)
}

// topicOf returns what a number measures by its own unit, or "".
func (n number) topicOf() topic {
	switch {
	case n.Percent:
		return ""
	case n.Measure() == "mass":
		return volume
	case n.Measure() == "won" && n.Value().Number >= 1e6:
		return turnover
	case n.Measure() == "won":
		return price
	case countsLots.MatchString(n.right):
		return lotCount
	}
	return ""
}

// topicChoices returns what the words say that a number without a unit measures, or is a change in.
func (n number) topicChoices() (all choices[topic]) {
	cost := 0.0
	add := func(t topic) {
		if t != "" {
			all.add(t, cost)
			cost += 1.5
		}
	}
	own := n.between(n.start, n.From, measure)
	if next := n.index + 1; next < len(n.Numbers) && toLevel.MatchString(n.right) { // "slid 10% to 4,500 won"
		add(n.sentence.number(next).topicOf())
	}
	if after := n.between(n.To, n.clauseEnd(), measure); len(after) > 0 && len(all) == 0 && !n.isKorean() && (n.Percent || len(own) == 0) { // "43% of the volume"
		add(topic(after[0].value))
	}
	for _, m := range slices.Backward(own) {
		add(topic(m.value))
	}
	for i := n.index - 1; i >= 0; i-- { // "4,039 tonnes, up 21%"
		other := n.number(i)
		add(other.topicOf())
		for _, m := range slices.Backward(n.between(other.start, other.From, measure)) {
			if other.topicOf() == "" {
				add(topic(m.value))
			}
		}
	}
	if next := n.index + 1; next < len(n.Numbers) {
		add(n.sentence.number(next).topicOf())
	}
	cost = max(cost, 1)
	add(n.topic)
	for _, t := range []topic{price, volume} {
		all.add(t, cost+1)
	}
	if len(own) > 0 && !slices.ContainsFunc(own, func(m mention) bool { return topic(m.value).isPrice() != all.best().isPrice() }) {
		for i, c := range all {
			if c.value.isPrice() != topic(own[0].value).isPrice() {
				all[i].cost = contrary
			}
		}
	}
	return all
}

// priceChoices says which price is meant: the one that was last named, or else the median.
func (n number) priceChoices() (all choices[topic]) {
	named := slices.Concat(n.between(0, n.From, measure), n.between(n.To, n.To+min(n.clauseEnd()-n.To, 28), measure))
	for _, m := range slices.Backward(named) {
		if t := topic(m.value); t == median || t == weighted {
			return choices[topic]{{t, 0}, {map[topic]topic{median: weighted, weighted: median}[t], 2}}
		}
	}
	if n.topic == weighted {
		return choices[topic]{{weighted, 0.5}, {median, 1}}
	}
	return choices[topic]{{median, 0}, {weighted, 1}}
}

// direction returns the way that the nearest word for one in the number's clause goes, or 0.
func (n number) direction() int {
	after := figure.Directions(n.sentence.Text[n.To:n.end])
	if before := figure.Directions(n.sentence.Text[n.start:n.From]); len(before) > 0 && (!n.isKorean() || len(after) == 0) {
		return before[len(before)-1]
	}
	if len(after) > 0 && (n.isKorean() || len(figure.Directions(n.sentence.Text[n.To:n.clauseEnd()])) > 0) {
		return after[0]
	}
	return 0
}
