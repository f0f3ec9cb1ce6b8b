package meaning

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/internal/claims"
	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/lazy"
	"example.org/assay/internal/naming"
)

// A proposer collects the meanings of a number.
type proposer struct {
	number
	all []claims.Meaning
}

func (p *proposer) add(cost float64, command claims.Args, about subject, name, says string, v claims.Value, unused ...string) {
	if cost >= tooCostly {
		return
	}
	words, who := []string{naming.Latin(about.product)}, cmp.Or(about.product, "all products")
	for k, part := range about.parts {
		words, who = append(words, naming.Latin(part)), who+map[kind]string{market: " in ", house: " at ", variety: " of the variety ", origin: " from "}[k]+part
	}
	c := claims.Claim{ID: strings.Join(append(words, name), " "), Command: command, Values: []claims.Value{v}}
	c.Says = fmt.Sprintf("For %s %s, %s.", who, about.period, says)
	for _, s := range figure.Find(who) {
		c.Given = append(c.Given, who[s.Start:s.End])
	}
	p.all = append(p.all, claims.Meaning{Claim: c, Cost: cost, Direction: p.direction(), Unread: append(p.unreadWords(), unused...)})
}

var topics = map[topic]struct{ name, words, unit string }{
	median: {"median", "the median price", "won/kg"}, weighted: {"average", "the weighted average price", "won/kg"},
	volume: {"volume", "the volume", "tonnes"}, turnover: {"turnover", "the turnover", "won"}, lotCount: {"lots", "the sample", "lots"},
}

// exact returns the topics that some stand for, since a price is a median or a weighted average.
func (n number) exact(some choices[topic]) (all choices[topic]) {
	for _, c := range some {
		if !c.value.isPrice() {
			all.add(c.value, c.cost)
			continue
		}
		for _, kind := range n.priceChoices() {
			all.add(kind.value, c.cost+kind.cost)
		}
	}
	return all
}

var (
	isPack        = lazy.Regexp(`^ ?-?(?:kg|㎏|킬로|kilo|g\b)(?:[ -]?(?:당|에|상자|박스|들이|짜리|포장|box|pack|carton|crate)|$| 한| [a-z]+ )`)
	isLevelOfTest = lazy.Regexp(`^ ?(?:confidence|interval|ci\b|신뢰|구간)`)
	ofTheWhole    = lazy.Regexp(`^ of\b`)
)

// meanings returns what the number may be.
func (n number) meanings() []claims.Meaning {
	p := &proposer{number: n}
	switch t := n.topicOf(); {
	case n.Percent && isLevelOfTest().MatchString(n.right), n.Measure() == "mass" && isPack().MatchString(n.right) && n.Value().Number < 100:
	case n.Percent:
		p.percentages()
	case n.Measure() == "number":
		p.ratios()
	case t != "":
		p.amounts(choices[topic]{{t, 0}})
	case n.Measure() != "":
	default:
		if !p.counts() && !n.CountsThings() && !n.HasOf {
			p.amounts(n.topicChoices())
		}
	}
	return p.all
}

// amounts proposes levels, and where the number has a direction, differences between two periods or two groups.
func (p *proposer) amounts(of choices[topic]) {
	isLevel := !p.Directed() && (p.suggestion("gap")+p.suggestion("spread") == 0 || p.index > 0 && p.start > 0 && len(p.between(p.start, p.end, cue)) == 0)
	for _, t := range p.exact(of) {
		about := topics[t.value]
		for s, cost := range p.subjects(!p.Directed()) {
			if cost += t.cost; !p.Directed() {
				p.addReading(cost+costIf(!isLevel, 1), reading{s, t.value, s.group, false}, about.name, about.words+" was {value} "+about.unit, claims.Value{At: s.at(t.value)})
			}
			if isLevel {
				continue
			}
			for other, extra := range p.others(s) {
				says := fmt.Sprintf("%s differed by {value} %s from that %s", about.words, about.unit, other.beside(s))
				p.addReading(cost+extra, reading{s, t.value, other.group, false}, about.name+" difference", says, claims.Value{At: s.at(t.value) + " - " + other.at(t.value), Type: "change"})
			}
		}
	}
}

// suggestion is 1 if the sentence has a cue, and otherwise 0.
func (n number) suggestion(value string) float64 {
	return costIf(n.suggests(n.said, value), 1)
}

func (p *proposer) ratios() {
	for _, t := range p.exact(p.topicChoices()) {
		for s, cost := range p.subjects(false) {
			for other, extra := range p.others(s) {
				says := topics[t.value].words + " was {value} times that " + other.beside(s)
				p.addReading(cost+t.cost+extra+unclear, reading{s, t.value, other.group, false}, topics[t.value].name+" ratio", says, claims.Value{At: s.at(t.value) + " / " + other.at(t.value)})
			}
		}
	}
}

func (p *proposer) percentages() {
	const style = "0.0%"
	isShare := !p.Directed() && (ofTheWhole().MatchString(p.right) || strings.HasSuffix(p.left, "의 ") || len(slices.DeleteFunc(p.between(p.start, p.end, cue), func(m mention) bool { return m.value != "share" })) > 0)
	changeCost, shareCost := 0.0, 2-1.5*p.suggestion("share")
	if isShare {
		changeCost, shareCost = 3, 0
	} else if !p.Directed() && p.direction() == 0 && !p.IsCell {
		changeCost = 1.5
	}
	p.studies()
	for s, cost := range p.subjects(false) {
		for _, t := range p.exact(p.topicChoices()) {
			about := topics[t.value]
			for other, extra := range p.others(s) {
				at := s.at(t.value) + " / " + other.at(t.value) + " - 1"
				if key := map[topic]topic{median: "change", volume: "volume_change"}[t.value]; key != "" && other.group == s.group && other.period == p.before(s.period) {
					at = s.at(key)
				}
				extra += 2 * p.suggestion("same") * (1 - p.suggestion("plain"))
				says := fmt.Sprintf("%s differed by {value} from that %s", about.words, other.beside(s))
				p.addReading(cost+t.cost+extra+changeCost+p.suggestion("interval"), reading{s, t.value, other.group, false}, about.name+" change", says, claims.Value{At: at, Type: "change", Is: "+" + style})
			}
		}
	}
	for s, cost := range p.subjects(true) {
		if s.group == (group{}) || p.Directed() {
			continue
		}
		said := p.topicChoices()
		for t, key := range map[topic]topic{volume: "volume_share", turnover: "turnover_share", lotCount: ""} {
			extra := map[topic]float64{volume: 1, turnover: 2, lotCount: 2.5}[t]
			if said.best() == t {
				extra = 0
			} else if best := said.best(); t == volume && best != turnover && best != lotCount {
				extra = 0.5
			}
			for whole, more := range s.wholes {
				at := s.at(t) + " / sum(" + whole.rows() + "." + string(t) + ")"
				if key != "" && s.period.unit != "" && whole.group == (group{}) {
					at = s.at(key)
				}
				p.addReading(cost+extra+more+shareCost, reading{s, t, whole.group, true}, topics[t].name+" share", "the share of "+topics[t].words+" was {value}", claims.Value{At: at, Is: style})
			}
		}
	}
}
