package figure

import (
	"regexp"
	"strings"
	"sync"
)

// A Phrase is a figure with the words beside it that are part of what it states:
// its unit, its direction, and a comparison.
type Phrase struct {
	Figure
	unit      Unit
	direction int // +1 after "rose", -1 before "내렸다"
	// weak is set if the direction is a word that need not speak of a change, such as "lower" or "lost".
	weak     bool
	relation relation
}

// A relation is a comparison such as "less than". The zero value is none.
type relation struct {
	side    int // +1 if the value is above the figure, -1 if below
	orEqual bool
	inWords bool
}

var relations = map[string]relation{
	">": {+1, false, false}, "≥": {+1, true, false}, ">=": {+1, true, false},
	"<": {-1, false, false}, "≤": {-1, true, false}, "<=": {-1, true, false},
	"＞": {+1, false, false}, "≧": {+1, true, false}, "＜": {-1, false, false}, "≦": {-1, true, false},
	"more than": {+1, false, true}, "greater than": {+1, false, true}, "over": {+1, false, true}, "above": {+1, false, true},
	"less than": {-1, false, true}, "fewer than": {-1, false, true}, "under": {-1, false, true}, "below": {-1, false, true},
	"at least": {+1, true, true}, "at most": {-1, true, true},
	"이상": {+1, true, true}, "이하": {-1, true, true}, "초과": {+1, false, true}, "넘게": {+1, false, true}, "미만": {-1, false, true},
}

const (
	upVerbs   = `up|rose|ris(?:e[ns]?|ing)|increas(?:e[ds]?|ing)|gain(?:ed|s|ing)|grew|grow(?:n|s|ing)?|(?:climb|jump|soar|rebound)(?:ed|s|ing)?|surg(?:e[ds]?|ing)|raised`
	downVerbs = `down|fell|fall(?:en|s|ing)?|(?:decreas|declin|plung|tumbl)(?:e[ds]?|ing)|drop(?:ped|s|ping)?|(?:slip|dip)(?:ped|ping)|(?:slump|plummet)(?:ed|s|ing)?|` +
		`shr[aiu]nk|s[au]nk|slid|eased|lost|reduced|lowered|cut`
	upNouns     = `rise|increase|gain|jump|surge|growth`
	downNouns   = `fall|decrease|decline|drop|dip|plunge|reduction`
	upKorean    = `올랐|올라|오른|오르|오름|올렸|상승|증가|급등|폭등|급증|반등|인상|상향|늘었|늘어|늘고|뛰었|치솟`
	downKorean  = `내렸|내려|내린|내리|내림|하락|감소|급락|폭락|급감|인하|하향|줄었|줄어|줄고|떨어|빠졌`
	higher      = `(?:higher|more|dearer|larger|greater|bigger)\b|높|비싸|비쌌|비싼|많[다았은고]`
	lower       = `(?:lower|less|fewer|cheaper|smaller)\b|낮|싸[다고게]|쌌|저렴|적[다었은고게]`
	comparison  = `([<>]=?|[≤≥≦≧＜＞])`
	approximate = `(?:(?:about|around|roughly|nearly|almost|only|just|another|some) )?`
)

type grammar struct {
	signBefore, signAfter, wordsBefore, wordsAfter                 *regexp.Regexp // a comparison
	verbBefore, nounBefore, verbAfter, comparativeAfter, nounAfter *regexp.Regexp // a direction
	article, anyFall                                               *regexp.Regexp
}

// In the patterns for a direction, the first group is up and the second down.
var words = sync.OnceValue(func() grammar {
	re := regexp.MustCompile
	const (
		points = `^ ?(?:(?:pp?|포인트|(?:percentage )?points?) ?)?`
		degree = points + `(?:(?:이?나|의|만큼|가량|정도|씩|가까이) ?)?(?:(?:더|소폭|대폭|크게|다시|추가) )?`
		manner = `(?:(?:\w+ly|back|again|further) )?`
	)
	return grammar{
		signBefore:       re(`(\S*?) ?` + comparison + ` ?$`),
		signAfter:        re(`^ ?` + comparison + ` ?[a-z]\b`),
		wordsBefore:      re(`\b(no |not |never |n't )?((?:more|greater|less|fewer) than|over|above|under|below|at least|at most) $`),
		wordsAfter:       re(`^ ?(이상|이하|초과|넘게|미만)(하지)?`),
		verbBefore:       re(`\b(?:(` + upVerbs + `)|(` + downVerbs + `)) ` + manner + `(by )?` + approximate + `$`),
		nounBefore:       re(`(?:(\b(?:` + upNouns + `) of|(?:상승|증가) ?[률율폭][은이]?)|(\b(?:` + downNouns + `) of|(?:하락|감소) ?[률율폭][은이]?)) ` + approximate + `$`),
		verbAfter:        re(degree + `(?:(up\b|` + upKorean + `)|(down\b|` + downKorean + `))`),
		comparativeAfter: re(degree + `(?:(` + higher + `)|(` + lower + `))( bound| limit)?`),
		nounAfter:        re(points + `(?:(` + upNouns + `)|(` + downNouns + `))\b`),
		article:          re(`\b(?:an?|the) $`),
		anyFall:          re(`(?i)(?:\b|_)(?:` + downVerbs + `|` + downNouns + `|reduc|sav(?:e|ing)|loss|lower|less|fewer)|절감|낮|싸다|쌌|저렴|` + downKorean),
	}
})

// SpeaksOfAFall reports whether a text has a word such as "drop" or "하락".
func SpeaksOfAFall(text string) bool { return words().anyFall.MatchString(text) }

// Read returns the phrase of a figure that stands between two plain texts.
func Read(before string, f Figure, after string) Phrase {
	before, after = strings.ToLower(squeeze(ending(before, 120))), squeeze(after[:min(len(after), 120)])
	p := Phrase{Figure: f}
	if !f.Percent {
		p.unit, after = unitAt(after)
	}
	before, after = p.readRelation(before, after)
	p.direction, p.weak = p.directionIn(before, after)
	return p
}

var spaces = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\s\p{Zs}]+`) })

func squeeze(text string) string { return spaces().ReplaceAllString(text, " ") }

// readRelation returns the texts without the comparison that it found.
func (p *Phrase) readRelation(before, after string) (string, string) {
	if m := words().signBefore.FindStringSubmatch(before); m != nil {
		// Neither an arrow nor a ranking, as in "5,000 > 4,000", compares the value with this figure.
		if left := Find(m[1]); !strings.HasSuffix(m[1], "-") && !strings.HasSuffix(m[1], "=") && len(left) == 0 {
			p.relation = relations[m[2]]
		}
		return before, after
	}
	if m := words().signAfter.FindStringSubmatch(after); m != nil { // "0.01 < p"
		p.relation = relations[m[1]]
		p.relation.side = -p.relation.side
		return before, after
	}
	var found relation
	if m := words().wordsBefore.FindStringSubmatch(before); m != nil && m[1] == "" {
		found, before = relations[m[2]], strings.TrimSuffix(before, m[0])
	} else if m := words().wordsAfter.FindStringSubmatch(after); m != nil && m[2] == "" {
		found, after = relations[m[1]], strings.TrimPrefix(after, m[0])
	}
	// Words before a plain count, as in "over 54 pairs" or "fewer than 400 lots", more often quote the value.
	if p.Percent || p.Decimals > 0 || p.scale.power > 0 {
		p.relation = found
	}
	return before, after
}

func (p Phrase) directionIn(before, after string) (direction int, weak bool) {
	way := func(down bool) int { return map[bool]int{false: +1, true: -1}[down] }
	for arrow, pair := range arrows { // as in a headline's "1.2%↑"; the arrow of "5,000 ▼ 3%" is the next figure's
		rest, ok := strings.CutPrefix(strings.TrimPrefix(after, " "), arrow)
		if !ok {
			continue
		}
		if next := Find(strings.TrimLeft(rest, " \ufe0f")); len(next) == 0 || next[0].Start > 0 {
			return way(arrow == pair[1]), false
		}
	}
	// A bare count has a direction only with "by" or "of": to drop 283 rows is no fall.
	amount := p.Percent && !strings.HasPrefix(after, " of ") || p.unit.known()
	if m := words().verbBefore.FindStringSubmatch(before); m != nil && (amount || m[3] != "") {
		return way(m[2] != ""), m[2] == "lost" || m[2] == "cut"
	}
	if m := words().nounBefore.FindStringSubmatch(before); m != nil {
		return way(m[2] != ""), false
	}
	if !amount {
		return 0, false
	}
	if m := words().verbAfter.FindStringSubmatch(after); m != nil {
		return way(m[2] != ""), m[2] == "빠졌"
	}
	if m := words().comparativeAfter.FindStringSubmatch(after); m != nil && m[3] == "" {
		return way(m[2] != ""), true
	}
	if m := words().nounAfter.FindStringSubmatch(after); m != nil && words().article.MatchString(before) {
		return way(m[2] != ""), false
	}
	return 0, false
}

// Directed reports whether the phrase says "up" or "down", by a word or by a sign.
func (p Phrase) Directed() bool { return p.direction != 0 || p.Number < 0 || p.sign.up != "" }

// Worded reports whether a word gives the direction, so that no new figure can change it.
func (p Phrase) Worded() bool { return p.direction != 0 }

// Compares reports whether the figure is a limit on the value, as in "p < 0.05".
func (p Phrase) Compares() bool { return p.relation.side != 0 }

// Quoted returns the phrase without its comparison.
func (p Phrase) Quoted() Phrase { p.relation = relation{}; return p }

// orientation is -1 if the figure is the size of a fall, as in "fell 3%". It is
// 0 if the phrase contradicts itself, as "rose -3%" does.
func (p Phrase) orientation() float64 {
	switch {
	case p.sign.conflict, p.direction > 0 && p.Number < 0, p.direction < 0 && p.Number > 0 && p.sign.up != "":
		return 0
	case p.direction < 0 && p.Number >= 0:
		return -1
	}
	return +1
}
