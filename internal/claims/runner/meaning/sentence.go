package meaning

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/lazy"
)

// A group narrows a product. The zero value is all of it.
type group struct{ market, variety, origin, house string }

func (g group) with(m mention) group {
	*map[kind]*string{market: &g.market, variety: &g.variety, origin: &g.origin, house: &g.house}[m.kind] = m.value
	return g
}

// parts yields the kinds and the names that the group has.
func (g group) parts(yield func(kind, string) bool) {
	for i, name := range []string{g.market, g.house, g.variety, g.origin} {
		if name != "" && !yield([]kind{market, house, variety, origin}[i], name) {
			return
		}
	}
}

// A sentence is one with what it names.
type sentence struct {
	*reader
	document.Sentence
	found  []mention // every reading of each spelling
	said   []mention // the likelier ones
	dates  []dated
	unread [][]int // where its words are not understood
}

var (
	grownIn    = lazy.Regexp(`^(?:산|-grown| ?[시군](?:\P{Hangul}|$|[은는이가의에산])| (?:growers|farms|county|산지|출하))`)
	isMarket   = lazy.Regexp(`^ ?(?:시장|도매|농수산)`)
	rivalAfter = lazy.Regexp(`^(?:시장| market| 시세| 평균| 가격| 중간값)?(?:\([^)]*\))? ?(?:보다|대비|에 ?(?:비해|견줘)|[과와] 비교|[을를] 기준)`)
	rivalLead  = lazy.Regexp(`(?i)\b(?:than|against|versus|vs\.?|above|below|over|under|behind|compared (?:with|to)|relative to|ahead of|discount to|trailed|beat|lagged|outpaid)(?: (?:at|in|the|that|of|for))* $|\bthan [^,;.\d]{0,30}\bof $`)
)

// read finds what a sentence names. Where one spelling names two things, it keeps the likelier.
func (r *reader) read(text document.Sentence) *sentence {
	if text.Opens && !text.IsCell {
		r.group, r.isTorn = group{}, false
	}
	all := r.mentions(text.Text)
	s := &sentence{reader: r, Sentence: text, found: all, dates: r.datesOf(text)}
	speaksOfOrigins := strings.Contains(strings.ToLower(text.Text), "origin") || strings.Contains(text.Text, "산지") || strings.HasSuffix(r.group.origin, "시")
	for _, m := range all {
		also := func(k kind) bool {
			return slices.ContainsFunc(all, func(o mention) bool { return o.from == m.from && o.to == m.to && o.kind == k })
		}
		after := text.Text[m.to:]
		isOrigin := grownIn().MatchString(after) || strings.HasSuffix(text.Text[:m.from], "from ") || speaksOfOrigins && !strings.HasPrefix(after, "시장")
		// 전주 is the week before, unless it stands among markets.
		isCity := isMarket().MatchString(after) || !baseAfter().MatchString(after) && slices.ContainsFunc(all, func(o mention) bool {
			return o.kind == market && o.from != m.from && !o.isIn(r.theme) && (strings.ContainsAny(firstOf(after), "은는이가와과도(·,") || text.IsCell)
		}) || text.IsCell && m.from == 0
		switch {
		case m.kind == market && (also(origin) && isOrigin && !s.suggests(all, "same") || also(earlier) && !isCity):
		case m.kind == origin && also(market) && (!isOrigin || s.suggests(all, "same")), m.kind == earlier && also(market) && isCity:
		case m.kind == origin && r.isProvince(m.value) && slices.ContainsFunc(all, func(o mention) bool { return o.from != m.from && (o.kind == origin || o.kind == market) }):
		case m.kind == origin && also(earlier), m.kind == variety && (also(product) || r.product != "" && m.product != r.product && s.hasVariety(all, m, r.product)):
		default:
			s.said = append(s.said, m)
		}
	}
	s.unread = s.findUnread()
	return s
}

func firstOf(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return text[:size]
}

func (m mention) isIn(g group) bool { return g.with(m) == g }

// isProvince reports whether an origin has others in it. Beside a town it only says where that is.
func (r *reader) isProvince(name string) bool {
	return slices.ContainsFunc(r.names, func(t term) bool { return t.kind == origin && strings.HasPrefix(t.value, name+" ") })
}

// findRival takes a text that speaks of the same goods, and compares with one market only, to be about the gaps to that.
func (r *reader) findRival(text []document.Sentence) {
	var rivals []string
	same := false
	for _, t := range text {
		s := &sentence{reader: r, Sentence: t, said: r.mentions(t.Text)}
		same = same || s.suggests(s.said, "same")
		for _, m := range s.between(0, len(t.Text), market) {
			if s.isRival(m) && m.value != "전주" && !slices.Contains(rivals, m.value) {
				rivals = append(rivals, m.value)
			}
		}
	}
	if same && len(rivals) == 1 {
		r.rival = rivals[0]
	}
}

func (*sentence) suggests(said []mention, value string) bool {
	return slices.ContainsFunc(said, func(m mention) bool { return m.kind == cue && m.value == value })
}

func (*sentence) hasVariety(said []mention, like mention, of string) bool {
	return slices.ContainsFunc(said, func(m mention) bool { return m.from == like.from && m.kind == variety && m.product == of })
}

func (m mention) isGroup() bool {
	return slices.Contains([]kind{market, variety, origin, house}, m.kind)
}

// isRival reports whether a mention is what something else is compared with.
func (s *sentence) isRival(m mention) bool {
	return rivalLead().MatchString(s.Text[:m.from]) || rivalAfter().MatchString(s.Text[m.to:])
}

// between returns the mentions in a stretch of the sentence that are of one of some kinds.
func (s *sentence) between(from, to int, kinds ...kind) []mention {
	return slices.DeleteFunc(slices.Clone(s.said), func(m mention) bool { return m.from < from || m.to > to || !slices.Contains(kinds, m.kind) })
}

// remember keeps what the sentence was about, for those that follow.
func (s *sentence) remember() {
	var g group
	isTorn := false
	if len(s.between(0, len(s.Text), product, variety)) > 0 && len(strings.Fields(s.Text)) > 2 { // more than a row's name
		s.lead = s.unreadOfGoods()
	}
	for _, m := range s.said {
		switch {
		case m.kind == product:
			if !s.isRival(m) {
				s.product = m.value
			}
		case m.kind == measure && topic(m.value) != lotCount:
			s.topic = topic(m.value)
		case m.kind == market && s.isRival(m) && s.suggests(s.said, "same"):
			s.rival = m.value
		case m.isGroup() && !s.isRival(m):
			s.product = cmp.Or(m.product, s.product)
			if g.with(mention{term: term{kind: m.kind}}) == g { // the first of its kind is the subject
				g = g.with(m)
			}
			isTorn = isTorn || g.with(m) != g
		}
		if m.isGroup() {
			s.groups = append(s.groups, group{}.with(m))
		}
	}
	if g != (group{}) || len(s.between(0, len(s.Text), product)) > 0 {
		s.group, s.isTorn, s.groups = g, isTorn, append(s.groups, g)
	}
	for _, d := range s.dates {
		s.periods = append(s.periods, d.period)
	}
	if own := s.subjectPeriod(len(s.Text)); own != (period{}) && (len(s.dates) == 1 || s.period == period{} || s.isKorean()) {
		s.period, s.first = own, cmp.Or(s.first, own)
	}
}

// subjectPeriod returns the last period before an offset that nothing is compared with, or else the first after it.
func (s *sentence) subjectPeriod(at int) (found period) {
	for _, d := range s.dates {
		if !d.isBase && (d.from < at || found == period{}) {
			found = d.period
		}
	}
	return found
}
