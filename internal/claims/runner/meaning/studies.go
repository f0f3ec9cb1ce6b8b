package meaning

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/internal/claims"
	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/lazy"
)

// studies proposes the figures of gaps, spreads and flips.
func (p *proposer) studies() {
	for s, cost := range p.subjects(false) {
		if s.origin+s.house != "" {
			continue
		}
		if s.variety != "" && s.variety == p.theme.variety { // a study is of the goods that the title names
			cost = max(0, cost-1)
		} else if p.theme.variety != "" {
			cost += unclear
		}
		p.gaps(s, cost)
		if s.market == "" || p.suggestion("spread") > 0 {
			s.market = ""
			p.spreads(s, cost+3*(1-max(p.suggestion("spread"), p.suggestion("most")*p.suggestion("least"))))
			p.flips(s, cost+3*(1-p.suggestion("flip")))
		}
	}
}

// over returns a measurement of a subject's product and days.
func (r *reader) over(s subject, words ...string) claims.Args {
	first, last := max(s.period.first, r.days[0]), min(s.period.last, r.days[len(r.days)-1])
	if s.product != "" {
		words = append(words, "--products", s.product)
	}
	if s.variety != "" {
		words = append(words, "--variety", s.variety)
	}
	return r.command(append(words, "--from", string(first), "--to", string(last))...)
}

func (p *proposer) gaps(s subject, cost float64) {
	rivals := p.rivals(s.group)
	if s.market != "" && p.rival != "" && p.rival != s.market {
		rivals.add(group{market: p.rival}, 0.75)
	}
	inInterval := slices.ContainsFunc(p.between(0, p.From, cue), func(m mention) bool { return m.value == "interval" && p.From-m.to < 40 })
	same := max(p.suggestion("same"), p.suggestion("interval"), costIf(p.rival != "", 1))
	// A gap needs many days, so it is of all those selected unless its own sentence names some.
	for when, extra := range map[period]float64{p.whole(): costIf(len(p.dates) > 0, 1), s.period: costIf(len(p.dates) == 0 && s.period != p.whole(), 1)} {
		s.period = when
		for _, rival := range rivals {
			command, row := p.over(s, "gaps", "--reference", rival.value.market), "result.products[0].against_reference[a="+s.market+"]."
			add := func(more float64, key, name, says string) {
				v := claims.Value{At: row + key}
				if p.Percent {
					v.Is = "0.0%"
				}
				p.add(cost+extra+rival.cost+more+1-same, command, s, name, fmt.Sprintf(says, rival.value.market), v)
			}
			switch isLow := strings.ContainsAny(p.right[:min(len(p.right), 4)], "-–~") || strings.HasPrefix(p.right, " to ") || strings.HasPrefix(p.right, " and "); {
			case countsDays().MatchString(p.right):
				add(0, "days", "gap days", "the gap to %s rests on {value} days")
			case countsMatches().MatchString(p.right):
				add(0, "matches", "gap matches", "the gap to %s rests on {value} matches")
			case !p.Percent:
			case inInterval:
				if p.Number.Number >= 0 && !p.ShowsDirection() && cmp.Or(figure.Directions(p.sentence.Text)...) < 0 { // sizes, the smaller first
					isLow = !isLow
				}
				for end, name := range []string{"low", "high"} {
					add(costIf(isLow != (end == 0), 0.5), fmt.Sprintf("interval[%d]", end), "gap "+name, "the "+name+" end of the interval of the gap to %s is {value}")
				}
			default:
				isPlain := slices.ContainsFunc(p.between(p.start, p.clauseEnd(), cue), func(m mention) bool { return m.value == "plain" })
				add(costIf(isPlain, 2), "gap", "gap", "the same goods differed by {value} from %s")
				add(costIf(!isPlain, 2), "plain_gap", "plain gap", "the plain medians differed by {value} from %s")
			}
		}
	}
	if s.market != "" {
		return
	}
	s.period = p.whole()
	if rows := "count(result.products[0].against_reference["; p.rival != "" && !p.Percent && !countsPairs().MatchString(p.right) && !countsDays().MatchString(p.right) {
		command := p.over(s, "gaps", "--reference", p.rival)
		p.add(cost+unclear, command, s, "markets compared", "{value} markets could be compared with "+p.rival, claims.Value{At: rows + "matches>0])"})
		for _, way := range []struct{ sign, word string }{{">", "more"}, {"<", "less"}} {
			if strings.Contains(p.right, way.word) && p.suggestion("clear") > 0 || p.direction() == map[string]int{">": 1, "<": -1}[way.sign] && p.suggestion("clear") > 0 {
				p.add(cost, command, s, "markets paying "+way.word, "{value} markets clearly paid "+way.word+" than "+p.rival, claims.Value{At: rows + "clear=true,gap" + way.sign + "0])"})
			}
		}
	}
	switch isPairs := countsPairs().MatchString(p.right); {
	case p.Percent && !p.Directed() && p.suggestion("same") > 0:
		p.add(cost+1, p.over(s, "gaps"), s, "matched", "{value} of the lots found a match", claims.Value{At: "result.matched / result.lots", Is: "0.0%"})
	case p.Percent, p.suggestion("clear") == 0:
	case isPairs && !p.HasOf && p.index+1 < len(p.Numbers):
		p.add(cost+0.5, p.over(s, "gaps"), s, "gaps", "{value} pairs of markets could be compared", claims.Value{At: "result.clear.n"})
	default:
		p.add(cost+0.5, p.over(s, "gaps"), s, "clear gaps", "the gap is clear in {value} pairs of markets", claims.Value{At: "result.clear.k"})
	}
}

func (p *proposer) spreads(s subject, cost float64) {
	for key, words := range map[string]string{"median": "median", "min": "narrowest", "max": "widest"} {
		extra := costIf(key != "median", 0.5)
		if p.Percent && (s.period.unit != "day" || key == "median") {
			says := "the " + words + " spread between the highest and the lowest market was {value}"
			p.add(cost+extra, p.over(s, "spreads"), s, words+" spread", says, claims.Value{At: "result." + key, Is: "0.0%"})
		}
	}
}

func (p *proposer) flips(s subject, cost float64) {
	for _, of := range []subject{s, {period: s.period}} {
		for key, words := range map[string]string{"combined": "package price and median won/kg", "unit": "package price and mean won/kg", "outlier": "mean and median won/kg"} {
			v := claims.Value{At: "result." + key + ".flips", Is: "0 of 0"}
			if p.Percent {
				v = claims.Value{At: "result." + key + ".share", Is: "0.0%"}
			}
			p.add(cost+costIf(key != "combined", 0.5)+costIf(of != s, 0.5), p.over(of, "flips"), of, key+" flips", words+" give different top markets in {value} pairs", v)
		}
		if countsPairs().MatchString(p.right) && !p.HasOf {
			p.add(cost+1, p.over(of, "flips"), of, "pairs", "{value} pairs were compared", claims.Value{At: "sample.n"})
		}
	}
}

// superlatives proposes meanings for each name that the sentence says is the highest or the lowest.
func (s *sentence) superlatives() (all []claims.Proposal) {
	groups := s.between(0, len(s.Text), market, variety, origin)
	for i, m := range groups {
		// Its words run to the next name. Those before it count if they lead up to it: "the dearest market was Chuncheon".
		from, to := 0, len(s.Text)
		if i > 0 {
			from = groups[i-1].to
		}
		if i+1 < len(groups) {
			to = groups[i+1].from
		}
		words := slices.DeleteFunc(s.between(from, to, cue), func(c mention) bool {
			leadsTo := func(name int) bool { return c.to <= name && leadsUp().MatchString(s.Text[c.to:name]) }
			return c.value != "most" && c.value != "least" || c.to <= m.from && !leadsTo(m.from) || c.from >= m.to && (i+1 < len(groups) && leadsTo(to) || c.from-m.to > 60)
		})
		if len(words) != 1 || s.isRival(m) || s.IsCell || notFirst().MatchString(strings.ToLower(s.Text[from:to])) {
			continue
		}
		p := &proposer{number: s.stretch(m.from, m.to)}
		measured := price
		for _, said := range s.between(from, to, measure) {
			if t := topic(said.value); t == volume || t == turnover {
				measured = t
			}
		}
		if strings.Contains("largest biggest 가장 많 최대 최다 smallest 가장 적", words[0].spelling) && measured == price {
			measured = volume
		}
		doubt := 1.5 * max(p.suggestion("among"), p.suggestion("same"), costIf(len(figure.Directions(s.Text[from:to])) > 1 || words[0].spelling == "led", 1))
		if measured == price && !strings.Contains("dearest cheapest 가장 비 가장 싸 가장 쌌 가장 싼 가장 저렴", words[0].spelling) && len(s.between(0, len(s.Text), measure)) == 0 {
			doubt = max(doubt, unclear) // nothing says in what it is first
		}
		for _, t := range p.exact(choices[topic]{{measured, 0}}) {
			for _, of := range p.productChoices() {
				for _, when := range p.periodChoices(false) {
					about, order := subject{product: of.value, period: when.value}, map[string]string{"most": "-"}[words[0].value]
					rows := map[bool]string{true: about.rows("lots>0"), false: about.rows("rank!=null")}[t.value == volume || t.value == turnover]
					v := claims.Value{At: fmt.Sprintf("%s[sort %s%s][0].%s", rows, order, t.value, m.kind)}
					end := map[string]string{"most": "highest", "least": "lowest"}[words[0].value]
					p.add(t.cost+of.cost+when.cost+doubt, p.prices(about, string(m.kind)), about, end+" "+topics[t.value].name, topics[t.value].words+" was "+end+" for {value}", v)
				}
			}
		}
		all = append(all, claims.Proposal{From: m.from, To: m.to, Meanings: p.all})
	}
	return all
}

var notFirst = lazy.Regexp(`\b(?:not|never|second|third|fourth|next|one of)\b|n['’]t\b|번째|다음으로|아니|않`)

var leadsUp = lazy.Regexp(`^[^,;.]{0,40}(?:\b(?:was|is|in|at)|[곳장종]은|:) $|^[았은던] $`)
