package meaning

import (
	"slices"

	"example.org/assay/internal/claims"
)

// A reading is all that a figure from rows of prices is about.
type reading struct {
	subject
	topic   topic
	other   group // that it is compared with, or a share of
	isShare bool
}

// addReading proposes a figure from rows of prices. A name or a measure that stands with the number, and that
// the reading has no use for, is unread: the digits may fit, but the words speak of something else.
func (p *proposer) addReading(cost float64, r reading, name, says string, v claims.Value) {
	if cost >= tooCostly {
		return // add would drop it, so its words need no look
	}
	from, _ := p.clauseAround(p.From)
	own := p.between(max(from, p.start), p.clauseEnd(), market, variety, origin, house, everyone, measure, cue)
	hasTopic := !p.Percent || slices.ContainsFunc(own, r.measures) // a unit says what any other number measures
	var unused []string
	for _, m := range own {
		isUsed := true
		switch {
		case m.isGroup():
			isUsed = m.isIn(r.group) || m.isIn(r.other)
		case m.kind == everyone:
			isUsed = r.isEverywhere() || r.other.isEverywhere()
		case m.kind == measure:
			isUsed = hasTopic
		case m.value == "share":
			isUsed = r.isShare || !p.Percent
		}
		if !isUsed {
			unused = append(unused, p.sentence.Text[m.from:m.to])
		}
	}
	p.add(cost, p.prices(r.subject), r.subject, name, says, v, unused...)
}

// measures reports whether a mention names the reading's topic.
func (r reading) measures(m mention) bool {
	return m.kind == measure && (topic(m.value) == r.topic || topic(m.value).isPrice() && r.topic.isPrice())
}

func (g group) isEverywhere() bool { return g.market == "" && g.house == "" }
