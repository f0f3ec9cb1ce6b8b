package figure

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/assay/internal/lazy"
)

// A Phrase is a figure in a plain text, with all that touches it: its unit, its direction, a
// comparison, and what was not understood.
type Phrase struct {
	Span
	// Whole is the number that follows, as in "13 of 54" with a marker after the 13, or else 0.
	Whole float64

	tail      string // the end of the figure, which follows its marker or the other end of its range
	unit      Unit
	rate      Unit // what its sentence has priced things by so far, such as a box
	direction int  // +1 after "rose", -1 before "내렸다"
	reach     reach
	relation  word // a comparison or a preposition, if its side is not 0
	isPart    bool // of something: "21% of last week's"
	// left and right are what touches it and is not understood.
	left, right string
	// previous and next are the words beside it, if they are not known to be harmless.
	previous, next string
	sentence       string // as far as it is near
	crossed        string // the text after it, in which a unit may be known by its spelling
}

// A reach says of which values a word gives the direction.
type reach int

const (
	ofAmounts reach = iota // "dropped 3%", but not "dropped 283 rows"
	ofAny                  // "dropped by 283"
	ofChanges              // the 28 of "fell 13 to 28"
)

// Phrases returns the figures of a plain text, with what touches each.
func Phrases(text string) (all []Phrase) {
	for _, s := range Find(text) {
		all = append(all, read(text, s, s.End))
	}
	return all
}

// Marked returns the phrase of the figure before the [Mark] at an offset of a plain text.
func Marked(text string, at int) (Phrase, bool) {
	from, end := max(0, at-120), len(strings.TrimRight(text[:at], " "))
	spans := Find(text[from:max(from, end)])
	if len(spans) == 0 || from+spans[len(spans)-1].End != end {
		return Phrase{}, false
	}
	s := spans[len(spans)-1]
	s.Start, s.Digits, s.End = from+s.Start, from+s.Digits, end
	// A scale or a percent sign may follow the marker.
	after, _, _ := strings.Cut(beginning(text[at+1:], 120), " of ")
	tail := ""
	if joined := Find(text[s.Start:end] + after); !continues().MatchString(after) && len(joined) > 0 && joined[0].End > end-s.Start {
		s.Figure, tail = joined[0].Figure, after[:joined[0].End-(end-s.Start)]
	}
	p := read(text, s, at+1+len(tail))
	p.tail = tail + p.tail
	return p, true
}

var (
	// continues matches what a reader takes for more digits of the figure before it.
	continues = lazy.Regexp(`^(?:[.,:'’]?\d| \d{3}\b| ?[x×*/+] ?\d[\d.,]*(?:[^\d.,` + Mark + `]|$)| out of)`)
	// continued is the same for the figure after it.
	continued = lazy.Regexp(`(?:\d[.,:'’]|\d ?[x×*/] ?)$`)
	thousands = lazy.Regexp(`(?:^|[^\d.,:-])\d{1,3} $`)
	// rangeAfter and rangeBefore match what joins the ends of a range.
	rangeAfter  = lazy.Regexp(`^(?: ?[-‐‑‒–~∼～] ?| to | (and) |에서 |부터 )`)
	rangeBefore = lazy.Regexp(`\d[%` + Mark + `]*(?:(?: ?\pL+)?(?:[-‐‑‒–]| ?[~∼～] ?| to | and )|(?: ?(?:won|kg|원|톤))? [-‐‑‒–] )$`)
	// joined matches the other signs that may stand between two figures.
	joined      = lazy.Regexp(`[\d%` + Mark + `](?: ?([\pL/]+))? ?(?:[±/×+−<>]|\+/-) ?$|[-=]> ?$`)
	ofWhole     = lazy.Regexp(`^ (?:out )?of (?:the )?(` + wholeNumber + `)(\.\d|[%-])?`)
	wholeBefore = lazy.Regexp(`(` + wholeNumber + `)` + Mark + `? ?\p{Hangul}{0,3}(?: \p{Hangul}{2,6})? ?(?:중|가운데)(?:에서?)? $`) // "54곳 중"
	mirror      = lazy.Regexp(`^ ?([<>]=?|[≤≥≦≧＜＞]) ?[a-z]\b`)                                                                 // "0.01 < p"
	denied      = lazy.Regexp(`^\p{Hangul}*지 ?[않못]`)
)

// read returns the phrase of a figure, whose words go on at an offset.
func read(text string, s Span, rest int) Phrase {
	before, after := ending(text[:s.Start], 120), beginning(text[rest:], 120)
	p := Phrase{Span: s, unit: s.unit()}
	p.readBefore(before)
	p.readAfter(before, after)
	lead, trail := ending(text[:s.Start], 240), beginning(text[rest:], 240)
	lead = lead[min(len(lead), slices.Max(append(SentenceEnds(lead+"A"), 0))):]
	p.sentence = lead + " " + trail[:slices.Min(append(SentenceEnds(trail), len(trail)))]
	p.isPart = p.Percent && (strings.HasPrefix(after, " of ") || strings.HasSuffix(before, "의 "))
	if m := wholeBefore().FindStringSubmatch(before); m != nil && !p.Percent && !p.HasOf {
		p.Whole = number(m[1])
	}
	if !p.Percent {
		p.unit, p.rate = p.unit.withDivisorBefore(before), lastRate(lead)
	}
	return p
}

// unit returns the unit that is part of the figure, if any.
func (f Figure) unit() Unit {
	switch _, w := first(strings.TrimSpace(f.percent)); {
	case w.role == points:
		return inPoints
	case f.Percent:
		return Plain
	}
	return Unit{of: measures()[f.sign.currency], name: f.sign.currency}
}

func (p *Phrase) readBefore(before string) {
	isGroup := p.Start == p.Digits && p.Number/math.Pow10(p.scale.power) >= 100 && p.Number/math.Pow10(p.scale.power) < 1000
	if m := continued().FindString(before); m != "" || isGroup && thousands().MatchString(before) {
		p.left = cmp.Or(m, ending(before, 2))
		return
	}
	if m := joined().FindStringSubmatch(before); m != nil {
		if _, rest := unitAt(m[1]); rest == "" {
			return
		}
	}
	if at := rangeBefore().FindStringIndex(before); at != nil && (p.Number >= 0 || strings.HasSuffix(before, " ")) {
		if spans := Find(before[:at[0]+1]); len(spans) > 0 {
			var low Phrase
			low.readBefore(before[:spans[len(spans)-1].Start])
			p.direction, p.reach = low.direction, ofChanges
		}
		return
	}
	for afterOf, touches := false, true; ; touches = false {
		rest := strings.TrimRight(before, " "+Mark)
		spelling, w := last(rest)
		gap := before[len(rest):]
		before = rest[:len(rest)-len(spelling)]
		r, _ := utf8.DecodeLastRuneInString(spelling)
		isKorean := unicode.Is(unicode.Hangul, r) // a Korean verb follows its figure
		switch lower := strings.ToLower(spelling); {
		case spelling == "" || spelling == Break:
		case w.role == noun && (afterOf || isKorean), w.role == verb && !isKorean:
			if p.direction = w.side; afterOf || isKorean {
				p.reach = ofAny
			}
			if denial, w := last(strings.TrimRight(before, " ")); w.role == altering {
				p.left = denial
			}
		case afterOf:
		case len(spelling) == 3 && spelling == strings.ToUpper(spelling) && measures()[spelling].size == 1 && touches: // "USD 5"
			p.unit = Unit{of: measures()[spelling], name: spelling}
		case lower == "of", w.role == caseMark: // a noun may stand before these
			afterOf = true
			continue
		case lower == "by":
			p.reach = ofAny
			continue
		case w.role == rough && w.side <= 0 && !strings.HasPrefix(spelling, "선"):
			p.Figure, p.side = p.Rough(), cmp.Or(p.side, w.side)
			continue
		case w.role == filler, strings.ContainsRune(`(["'“‘«「『=`, r) && !strings.HasSuffix(before, " "):
			continue
		case (w.role == comparison || w.role == preposition) && !isKorean && p.relation.side == 0:
			p.relation = w
			continue
		case isKorean && w.role != altering, w.role == neutral, unicode.IsDigit(r):
		case w.role == altering:
			p.left = spelling
		case unicode.IsLetter(r) && (gap != "" || !touches) && !strings.HasSuffix(before, `\`):
			if gap == " " { // a word that a marker binds is checked by itself
				p.previous = spelling
			}
		case strings.ContainsRune(`(["'“‘«「『=|:;,—→·•…`, r), gap != "" && strings.ContainsRune(`.!?)]”’»」』%&`, r):
		default:
			p.left = spelling
		}
		return
	}
}

func (p *Phrase) readAfter(before, after string) {
	if p.right = strings.TrimRight(continues().FindString(after), " "+Break); p.right != "" && p.right != " out of" {
		return
	}
	if rest, ok := strings.CutPrefix(after, "여"); ok && !p.Percent { // "4,600여 원"
		p.Figure, after = p.band(), rest
	}
	if p.right, p.crossed = "", after; !p.Percent {
		var u Unit
		switch u, after = unitAt(after); {
		case !p.unit.known():
			p.unit = u
		case u.known() && u.of != p.unit.of: // "$5 won"
			p.right = u.name
		default:
			p.unit.per, p.unit.name = u.per, p.unit.name+" "+u.name
		}
	}
	if m := ofWhole().FindStringSubmatch(after); m != nil && m[2] == "" && !p.Percent && !p.HasOf {
		p.Whole = number(m[1])
	}
	if m := mirror().FindStringSubmatch(after); m != nil {
		p.relation = words()[m[1]]
		p.relation.side = -p.relation.side
		return
	}
	if m := rangeAfter().FindStringSubmatch(after); m != nil && (m[1] == "" || strings.HasSuffix(strings.ToLower(before), "between ")) {
		if high := strings.ReplaceAll(after[len(m[0]):], Mark, ""); p.inherit(high) {
			return
		}
	}
	p.readWordsAfter(after)
}

// inherit gives the low end of a range what only the high end spells out, if a text starts with that.
func (p *Phrase) inherit(text string) bool {
	spans := Find(text)
	if len(spans) == 0 || spans[0].Start > 0 {
		return false
	}
	high := Phrase{Span: spans[0], unit: spans[0].unit()}
	high.readAfter("", text[high.End:])
	if p.direction == 0 {
		p.direction, p.reach = high.direction, ofChanges
	}
	if p.Percent || p.HasOf || p.unit.known() {
		return true
	}
	p.unit, p.next, p.right, p.crossed = high.unit, high.next, high.right, high.crossed
	switch {
	case p.scale.word != "" || p.scale.smallest > 0:
	case high.scale.smallest > 0 || high.scale.power > 0 && p.Number*math.Pow10(high.scale.power) > high.Number: // "900 to 1.2 million"
		p.right = text[:high.End]
	default:
		p.Percent, p.percent, p.scale, p.tail = high.Percent, high.percent, high.scale, high.percent+high.scale.word
		p.Number *= math.Pow10(p.scale.power)
	}
	return true
}

func (p *Phrase) readWordsAfter(after string) {
	if strings.HasPrefix(after, " of ") && p.reach == ofAmounts { // "dropped 3% of the rows"
		p.reach = ofChanges
	}
	for {
		rest := strings.TrimLeft(after, " "+Mark)
		spelling, w := first(rest)
		touches := !strings.HasPrefix(after, " ")
		after = rest[len(spelling):]
		r, _ := utf8.DecodeRuneInString(spelling)
		if arrow := slices.Index(arrows, spelling); arrow >= 0 {
			if next := Find(rest); len(next) > 0 && next[0].Start == 0 { // it is the sign of the next figure
				return
			}
			w = word{role: verb, side: 1 - arrow%2*2}
		}
		switch isKorean := unicode.Is(unicode.Hangul, r); {
		case spelling == "" || spelling == Break, w.role == neutral, w.role == particle && touches:
		case w.role == rough && isKorean:
			p.Figure, p.side = p.Rough(), cmp.Or(p.side, w.side)
			after = withoutEnding(after)
			continue
		case w.role == band && touches:
			if p.unit.known() || p.scale.power > 0 { // after a bare number it counts machines
				p.Figure = p.band()
			}
			continue
		case w.role == filler && spelling != "by", w.role == caseMark && touches:
			continue
		case w.role == comparison && (isKorean || strings.HasPrefix(spelling, "or ")) && p.relation.side == 0:
			p.relation, after = w, withoutEnding(after)
			continue
		case w.role == comparison && strings.HasSuffix(spelling, " than"), w.role == comparative, w.role == noun, w.role == verb,
			w.role == preposition && (spelling == "above" || spelling == "below"):
			if p.direction == -w.side || denied().MatchString(after) {
				p.right = spelling
			}
			if w.role == verb && !isKorean && p.direction == 0 && unicode.IsLetter(r) && spelling != "up" && spelling != "down" {
				p.reach = ofChanges // in "24% rose" it is they that rose
			}
			p.direction = w.side
		case w.role == altering, w.role == percent, w.role == points, touches && denied().MatchString(rest):
			p.right = spelling
		case w.role == filler, w.role == rough, w.role == preposition, w.role == comparison, unicode.IsDigit(r) && !touches:
		case isKorean, unicode.IsLetter(r) && !touches:
			if !strings.HasPrefix(after, Mark) { // a word that a marker binds is checked by itself
				p.next = spelling
			}
		case strings.ContainsRune(`.,;:!?()[]"'“”‘’»」』|—–-…·→±/=&†`, r), r == '*' && touches, r != '\\' && !touches && startsAFigure(rest):
		default:
			p.right, _, _ = strings.Cut(rest, " ")
			p.right = strings.TrimRight(p.right, ".,;:!?)"+Break)
			p.right = cmp.Or(p.right, spelling)
		}
		return
	}
}

// withoutEnding returns a text without the rest of the Korean verb that it starts in, unless that is a particle or a denial.
func withoutEnding(text string) string {
	if _, w := first(text); w.role != unknown || denied().MatchString(text) {
		return text
	}
	return strings.TrimLeftFunc(text, func(r rune) bool { return unicode.Is(unicode.Hangul, r) })
}

func startsAFigure(text string) bool {
	spans := Find(text)
	return len(spans) > 0 && spans[0].Start == 0
}

// directionFor returns the direction that the phrase's words or its arrow give to a value of a type, or 0.
func (p Phrase) directionFor(t Type) int {
	switch isRatio := p.unit.of == Plain.of && !p.Percent; {
	case p.direction == 0 && p.sign.isArrow():
		return cmp.Compare(p.Number, 0)
	case t.Directed() || t.Kind == Size, p.reach == ofAny && !isRatio, p.reach == ofAmounts && (p.unit.known() || t.Unit.measured()) && !isRatio:
		return p.direction
	}
	return 0
}

// Compares reports whether the figure is a limit on the value, as in "p < 0.05". Before a plain
// whole number, as in "over 54 pairs", that word more often quotes the value.
func (p Phrase) Compares() bool {
	return p.relation.role == comparison || p.relation.role == preposition && (p.relation.side < 0 || p.Percent || p.Decimals > 0 || p.scale.power > 0 || p.unit.known())
}

func beginning(text string, size int) string { return text[:min(len(text), size)] }

// Readings returns the published figures that the phrase may spell out, each in a plain style: "fell 1.2억"
// may be -1.2억, and 1.2억, -1.2 or 1.2 if the value is a fall or counts in 억.
func (p Phrase) Readings() (all []Figure) {
	whole := p.Figure
	whole.zeros, whole.side, whole.isBand = 0, 0, false
	if whole.sign, whole.percent, whole.of = (signStyle{}), "", ""; p.scale.smallest > 0 && p.scale.power == 0 {
		whole.scale = scaleStyle{}
	}
	all = append(all, whole)
	if bare := whole; p.scale.power > 0 && p.scale.smallest == 0 {
		bare.Number, bare.scale = p.Number/math.Pow10(p.scale.power), scaleStyle{}
		all = append(all, bare)
	}
	for _, f := range all {
		if f.Number = -f.Number; p.direction < 0 || p.sign.isArrow() {
			all = append(all, f)
		}
	}
	return all
}

// Directed reports whether the phrase gives a direction, by a word or by a sign.
func (p Phrase) Directed() bool {
	return p.Number < 0 || p.sign.up != "" || p.direction != 0 && (p.reach != ofChanges || p.Percent) && (p.reach == ofAny || p.unit.known())
}

// Measure returns what the phrase's unit measures, such as "mass" or "won", or "" if it has none. That of a ratio is "number".
func (p Phrase) Measure() string { return p.unit.of.kind }

// LooksMeasured is false for a whole number below 1,000 with no unit.
func (p Phrase) LooksMeasured() bool {
	return p.unit.known() || p.HasOf || p.Decimals > 0 || math.Abs(p.Number) >= 1000
}

// TypeName returns the type that the phrase takes its value to have, as a claim would spell it.
func (p Phrase) TypeName() string {
	var parts []string
	if p.direction != 0 && p.Directed() || p.sign.isArrow() {
		parts = append(parts, string(Change))
	}
	if p.unit.measured() {
		parts = append(parts, p.unit.name)
	}
	return strings.Join(parts, " in ")
}

// CountsThings reports whether a word follows that is not known, and so may be what the figure counts.
func (p Phrase) CountsThings() bool { return p.next != "" }
