package meaning

import (
	"cmp"
	"strings"

	"example.org/assay/internal/claims"
	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/lazy"
)

var (
	countsLots    = lazy.Regexp(`^ ?(?:건|(?:\w+ )?(?:lots|transactions|sales|records|rows|trades)\b)`)
	countsMarkets = lazy.Regexp(`^ ?(?:곳|개 ?(?:공영)?(?:도매)? ?시장|(?:[\w-]+ ){0,3}markets?\b)`)
	countsDays    = lazy.Regexp(`^ ?(?:일|거래일|(?:\w+ )?days\b)`)
	countsPairs   = lazy.Regexp(`^ ?(?:쌍|개 (?:조합|사례)|(?:[\w-]+ ){0,2}(?:pairs|product-days|cases|comparisons)\b)`)
	countsMatches = lazy.Regexp(`^ ?(?:\w+ )?(?:matches|matched)\b`)
)

// counts proposes counts of markets, days, matches and pairs, and reports whether the number is said to be one.
func (p *proposer) counts() bool {
	switch {
	case p.index > 0 && countsPairs().MatchString(p.sentence.number(p.index-1).right), countsDays().MatchString(p.right), countsMatches().MatchString(p.right), countsPairs().MatchString(p.right):
		p.studies()
		return true
	case p.Decimals > 0 || !countsMarkets().MatchString(p.right) && !p.HasOf && (p.index == 0 || !countsMarkets().MatchString(p.sentence.number(p.index-1).right) || !p.StandsAlone()):
		return false
	}
	if p.rival != "" {
		p.studies()
	}
	way := p.direction()
	if p.HasOf && way == 0 {
		way = cmp.Or(figure.Directions(p.sentence.Text)...)
	}
	isWhole := !p.HasOf && (ofTheWhole().MatchString(p.left) || strings.HasSuffix(p.left, " of the ") || amongAll().MatchString(p.right))
	key := map[bool]string{false: "change", true: "volume_change"}[p.topicChoices().best() == volume]
	for s, cost := range p.subjects(false) {
		if !s.isEverywhere() {
			continue
		}
		all, command := "count("+s.rows("lots>0")+")", p.prices(s, "market")
		if !p.HasOf {
			p.add(cost+costIf(way != 0 && !isWhole, 2), command, s, "markets", "{value} markets had lots", claims.Value{At: all})
			p.add(cost+1.5, command, s, "markets ranked", "{value} markets were ranked", claims.Value{At: "count(" + s.rows("rank!=null") + ")"})
		}
		for i, count := range []struct{ op, word string }{{"<0", "fell"}, {"=0", "was unchanged"}, {">0", "rose"}} {
			extra := costIf(way != i-1 || isWhole || way == 0 && p.suggestion("level") == 0, 3)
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

var amongAll = lazy.Regexp(`^[^,]{0,20}?(?:중|가운데)`)
