package meaning

import (
	"cmp"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.org/assay/internal/claims"
	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/naming"
)

// A subject is what a row of prices is about.
type subject struct {
	product string
	group
	period period
}

// A proposer collects the meanings of a number.
type proposer struct {
	number
	all []claims.Meaning
}

// unclear is the cost of a reading that is too unsure to call a number wrong.
const unclear = 1.25

// contrary is the cost of a reading that goes against the words. No digits make up for it.
const contrary = claims.NeverBound

// farOff is the cost of a group or a period that the text has named, but not lately.
const farOff = 2

// tooCostly is a cost at which a meaning is not worth its command.
const tooCostly = 4.5

func (p *proposer) add(cost float64, command claims.Args, about subject, name, says string, v claims.Value) {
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
	p.all = append(p.all, claims.Meaning{Claim: c, Cost: cost, Direction: p.direction()})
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

var topics = map[topic]struct{ name, words, unit string }{
	median: {"median", "the median price", "won/kg"}, weighted: {"average", "the weighted average price", "won/kg"},
	volume: {"volume", "the volume", "tonnes"}, turnover: {"turnover", "the turnover", "won"}, lotCount: {"lots", "the sample", "lots"},
}

// exact returns the topics that some stand for, since a price is a median or a weighted average.
func (n number) exact(some choices[topic]) (all choices[topic]) {
	for _, c := range some {
		if c.value != price && c.value != median && c.value != weighted {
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
	countsLots    = regexp.MustCompile(`^ ?(?:건|(?:\w+ )?(?:lots|transactions|sales|records|rows|trades)\b)`)
	countsMarkets = regexp.MustCompile(`^ ?(?:곳|개 ?(?:공영)?(?:도매)? ?시장|(?:[\w-]+ ){0,3}markets?\b)`)
	countsDays    = regexp.MustCompile(`^ ?(?:일|거래일|(?:\w+ )?days\b)`)
	countsPairs   = regexp.MustCompile(`^ ?(?:쌍|개 (?:조합|사례)|(?:[\w-]+ ){0,2}(?:pairs|product-days|cases|comparisons)\b)`)
	countsMatches = regexp.MustCompile(`^ ?(?:\w+ )?(?:matches|matched)\b`)
	isPack        = regexp.MustCompile(`^ ?-?(?:kg|㎏|킬로|kilo|g\b)(?:[ -]?(?:당|에|상자|박스|들이|짜리|포장|box|pack|carton|crate)|$| 한| [a-z]+ )`)
	isLevelOfTest = regexp.MustCompile(`^ ?(?:confidence|interval|ci\b|신뢰|구간)`)
	ofTheWhole    = regexp.MustCompile(`^ of\b`)
)

// meanings returns what the number may be.
func (n number) meanings() []claims.Meaning {
	p := &proposer{number: n}
	switch t := n.topicOf(); {
	case n.Percent && isLevelOfTest.MatchString(n.right), n.Measure() == "mass" && isPack.MatchString(n.right) && n.Value().Number < 100:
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
	if supposes.MatchString(n.left+" "+n.right) || namesPack.MatchString(n.sentence.Text) {
		for i := range p.all {
			p.all[i].Cost += unclear
		}
	}
	return n.unlessAltered(p.all)
}

// supposes matches words that may make a number something else than what was measured: a limit, a sum of several, or a conversion.
var supposes = regexp.MustCompile(`\b(?:would|could|if|mark|threshold|together|combined|cleared|each|daily)\b|환산|합치|합쳐|합계`)

// alters matches words that surely do: another year, a forecast, a daily mean, other prices, a negation or an exception.
var alters = regexp.MustCompile(`\b(?:years?|(?:a|per) day|daily average|expect\w*|forecast|retail|supermarkets?|not|never|outside|except|excluding|grown in|(?:highest|lowest|maximum|minimum) (?:price|bid) (?:of|for|was)|an? (?:water)?melon (?:cost|fetched|sold))\b|n['’]t\b|` +
	`하루 ?평균|일평균|전망|예상|평년|지난해|작년|전년|소매|소비자|제외|빼고|아니|최고가|최저가|한 ?통|한 ?송이`)

// namesPlace matches a place by its capital letter.
var namesPlace = regexp.MustCompile(`\b(?:in|at) ([A-Z][a-z]+)`)

// unlessAltered returns meanings that cannot be bound if the number's clause has words that no meaning accounts for.
func (n number) unlessAltered(all []claims.Meaning) []claims.Meaning {
	clause := n.sentence.Text[n.start:n.clauseEnd()]
	isAltered := alters.MatchString(strings.ToLower(clause)) || len(n.dates) == 0 && len(n.Dates) > 0 && n.Dates[0].To <= n.From // a month or a year
	for _, at := range namesPlace.FindAllStringSubmatchIndex(clause, -1) {
		from := n.start + at[2]
		isRead := slices.ContainsFunc(n.mentions(n.sentence.Text), func(m mention) bool { return m.from <= from+len("Seoul's ") && from < m.to && m.isGroup() }) ||
			slices.ContainsFunc(n.Dates, func(d document.Date) bool { return d.From <= from && from < d.To })
		isAltered = isAltered || !isRead && !slices.Contains([]string{"Korea", "Korean", "South"}, clause[at[2]:at[3]]) && !monthName(clause[at[2]:at[3]])
	}
	for i := range all {
		if isAltered {
			all[i].Cost = max(all[i].Cost, contrary)
		}
	}
	return all
}

func monthName(word string) bool {
	_, err := time.Parse("January", word)
	return err == nil
}

// namesPack matches a pack, which narrows the goods further than any meaning does.
var namesPack = regexp.MustCompile(`\d ?-?(?:kg|㎏|킬로|kilo)[ -]?(?:상자|박스|들이|짜리|포장|box|pack|carton|crate)`)

// amounts proposes levels, and where the number has a direction, differences between two periods or two groups.
func (p *proposer) amounts(of choices[topic]) {
	isLevel := !p.Directed() && (p.suggestion("gap") == 0 || p.index > 0 && p.start > 0 && len(p.between(p.start, p.end, cue)) == 0)
	for _, t := range p.exact(of) {
		about := topics[t.value]
		for s, cost := range p.subjects(!p.Directed()) {
			if cost += t.cost; !p.Directed() {
				p.add(cost+map[bool]float64{false: 1}[isLevel], p.prices(s), s, about.name, about.words+" was {value} "+about.unit, claims.Value{At: s.at(t.value)})
			}
			if isLevel {
				continue
			}
			for other, extra := range p.others(s) {
				says := fmt.Sprintf("%s differed by {value} %s from that %s", about.words, about.unit, other.beside(s))
				p.add(cost+extra, p.prices(s), s, about.name+" difference", says, claims.Value{At: s.at(t.value) + " - " + other.at(t.value), Type: "change"})
			}
		}
	}
}

// suggestion is 1 if the sentence has a cue, and otherwise 0.
func (n number) suggestion(value string) float64 {
	return map[bool]float64{true: 1}[n.suggests(n.said, value)]
}

// others yields what a subject may be compared with: another group of the sentence, or the period before.
func (p *proposer) others(s subject) iter.Seq2[subject, float64] {
	return func(yield func(subject, float64) bool) {
		rivals := p.rivals(s.group)
		for _, rival := range rivals {
			if !yield(subject{s.product, rival.value, s.period}, rival.cost) {
				return
			}
		}
		if base := p.base(s.period); base != (period{}) {
			cost := map[bool]float64{true: 2}[slices.ContainsFunc(rivals, func(c choice[group]) bool { return c.cost == 0 })]
			if p.comparesWithUnknown() {
				cost = max(cost, unclear)
			}
			if !yield(subject{s.product, s.group, base}, cost) {
				return
			}
			if usual := p.before(s.period); usual != base && usual != (period{}) && !slices.ContainsFunc(p.dates, func(d dated) bool { return d.isBase }) &&
				!yield(subject{s.product, s.group, usual}, cost+0.5) {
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

var compares = regexp.MustCompile(`\b(?:than|above|below)\b|보다|[와과]는`)

// comparesWithUnknown reports whether the number is a comparison with something that is no period.
func (n number) comparesWithUnknown() bool {
	return compares.MatchString(n.left+" "+n.right) && len(n.between(0, len(n.sentence.Text), earlier)) == 0 && !slices.ContainsFunc(n.dates, func(d dated) bool { return d.isBase })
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

func (p *proposer) ratios() {
	for _, t := range p.exact(p.topicChoices()) {
		for s, cost := range p.subjects(false) {
			for other, extra := range p.others(s) {
				says := topics[t.value].words + " was {value} times that " + other.beside(s)
				p.add(cost+t.cost+extra+unclear, p.prices(s), s, topics[t.value].name+" ratio", says, claims.Value{At: s.at(t.value) + " / " + other.at(t.value)})
			}
		}
	}
}

func (p *proposer) percentages() {
	const style = "0.0%"
	isShare := !p.Directed() && (ofTheWhole.MatchString(p.right) || strings.HasSuffix(p.left, "의 ") || len(slices.DeleteFunc(p.between(p.start, p.end, cue), func(m mention) bool { return m.value != "share" })) > 0)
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
				p.add(cost+t.cost+extra+changeCost+p.suggestion("interval"), p.prices(s), s, about.name+" change", says, claims.Value{At: at, Type: "change", Is: style})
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
				p.add(cost+extra+more+shareCost, p.prices(s), s, topics[t].name+" share", "the share of "+topics[t].words+" was {value}", claims.Value{At: at, Is: style})
			}
		}
	}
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

// counts proposes counts of markets, days, matches and pairs, and reports whether the number is said to be one.
func (p *proposer) counts() bool {
	switch {
	case p.index > 0 && countsPairs.MatchString(p.sentence.number(p.index-1).right), countsDays.MatchString(p.right), countsMatches.MatchString(p.right), countsPairs.MatchString(p.right):
		p.studies()
		return true
	case p.Decimals > 0 || !countsMarkets.MatchString(p.right) && !p.HasOf && (p.index == 0 || !countsMarkets.MatchString(p.sentence.number(p.index-1).right) || !p.StandsAlone()):
		return false
	}
	if p.rival != "" {
		p.studies()
	}
	way := p.direction()
	if p.HasOf && way == 0 {
		way = cmp.Or(figure.Directions(p.sentence.Text)...)
	}
	isWhole := !p.HasOf && (ofTheWhole.MatchString(p.left) || strings.HasSuffix(p.left, " of the ") || amongAll.MatchString(p.right))
	key := map[bool]string{false: "change", true: "volume_change"}[p.topicChoices().best() == volume]
	for s, cost := range p.subjects(false) {
		if s.market != "" || s.house != "" {
			continue
		}
		all, command := "count("+s.rows("lots>0")+")", p.prices(s, "market")
		if !p.HasOf {
			p.add(cost+map[bool]float64{true: 2}[way != 0 && !isWhole], command, s, "markets", "{value} markets had lots", claims.Value{At: all})
			p.add(cost+1.5, command, s, "markets ranked", "{value} markets were ranked", claims.Value{At: "count(" + s.rows("rank!=null") + ")"})
		}
		for i, count := range []struct{ op, word string }{{"<0", "fell"}, {"=0", "was unchanged"}, {">0", "rose"}} {
			extra := map[bool]float64{false: 3}[way == i-1 && !isWhole && (way != 0 || p.suggestion("level") > 0)]
			v := claims.Value{At: "count(" + s.rows(key+count.op) + ")"}
			if p.HasOf {
				v.Of = all
			}
			what := map[string]string{"change": "the median price ", "volume_change": "the volume "}[key]
			p.add(cost+extra, command, s, "markets "+count.word, what+count.word+" in {value} markets", v)
		}
	}
	return true
}

var amongAll = regexp.MustCompile(`^[^,]{0,20}?(?:중|가운데)`)
