package meaning

import (
	"cmp"
	"slices"
	"strings"
)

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
