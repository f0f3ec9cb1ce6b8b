package meaning

import (
	"slices"
)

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
	case countsLots().MatchString(n.right):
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
	if next := n.index + 1; next < len(n.Numbers) && toLevel().MatchString(n.right) { // "slid 10% to 4,500 won"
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
// One that the number's own clause names rules out the other.
func (n number) priceChoices() (all choices[topic]) {
	named := slices.Concat(n.between(0, n.From, measure), n.between(n.To, n.To+min(n.clauseEnd()-n.To, 28), measure))
	for _, m := range slices.Backward(named) {
		if t := topic(m.value); t == median || t == weighted {
			other := map[topic]topic{median: weighted, weighted: median}[t]
			from, to := n.clauseAround(n.From)
			own := n.between(max(from, n.start), to, measure)
			if slices.Contains(own, m) && !slices.ContainsFunc(own, func(m mention) bool { return topic(m.value) == other }) {
				return choices[topic]{{t, 0}, {other, contrary}}
			}
			return choices[topic]{{t, 0}, {other, 2}}
		}
	}
	if n.topic == weighted {
		return choices[topic]{{weighted, 0.5}, {median, 1}}
	}
	return choices[topic]{{median, 0}, {weighted, 1}}
}
