package meaning

import (
	"cmp"
	"iter"
	"strconv"
	"strings"

	"example.org/assay/internal/claims"
)

// A subject is what a row of prices is about.
type subject struct {
	product string
	group
	period period
}

// subjects yields each product, group and period that the number may be about, with its cost.
func (n number) subjects(isLevel bool) iter.Seq2[subject, float64] {
	return func(yield func(subject, float64) bool) {
		groups, periods := n.groupChoices(), n.periodChoices(isLevel)
		for _, of := range n.productChoices() {
			for _, g := range groups {
				for _, when := range periods {
					if cost := of.cost + g.cost + when.cost; cost < 2*farOff && !yield(subject{of.value, g.value, when.value}, cost) {
						return
					}
				}
			}
		}
	}
}

// prices returns the command that has a subject's row, grouped further by some kinds.
func (r *reader) prices(s subject, by ...string) claims.Args {
	words := []string{"prices", "--products", s.product, "--period", cmp.Or(s.period.unit, "day")}
	for k := range s.parts {
		if k != market || s.house == "" { // a house's rows name its market
			by = append(by, string(k))
		}
	}
	if by != nil {
		words = append(words, "--by", strings.Join(by, ","))
	}
	return r.command(words...)
}

// rows returns the path of the subject's rows that meet some more conditions.
func (s subject) rows(more ...string) string {
	where := []string{"period=" + string(s.period.first)}
	if s.period.unit == "" {
		where = []string{"period>=" + string(s.period.first), "period<=" + string(s.period.last)}
	}
	for k, name := range s.parts {
		if strings.ContainsAny(name, `,"[]`) {
			name = strconv.Quote(name)
		}
		where = append(where, string(k)+"="+name)
	}
	return "result.prices[" + strings.Join(append(where, more...), ",") + "]"
}

// at returns the path of a figure of the subject. Over other days than a day or a week, only sums have one.
func (s subject) at(t topic) string {
	if s.period.unit == "" && t != median && t != weighted {
		return "sum(" + s.rows() + "." + string(t) + ")"
	}
	return s.rows() + "." + string(t)
}

// beside describes a subject by what tells it from another.
func (s subject) beside(other subject) string {
	if s.group == other.group {
		return s.period.String()
	}
	var names []string
	for _, name := range s.parts {
		names = append(names, name)
	}
	return "of " + strings.Join(names, " ")
}

// wholes yields what the subject may be a share of: all of the product, or with two names, one of those.
func (s subject) wholes(yield func(subject, float64) bool) {
	var parts []subject
	for k, name := range s.parts {
		parts = append(parts, subject{s.product, group{}.with(mention{term: term{kind: k, value: name}}), s.period})
	}
	for i, part := range parts {
		if len(parts) > 1 && !yield(part, 0.5*float64(i)) {
			return
		}
	}
	yield(subject{product: s.product, period: s.period}, 1.5*float64(len(parts)-1))
}
