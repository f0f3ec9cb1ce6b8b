package figure

import (
	"cmp"
	"math"
	"strings"

	"example.org/assay/internal/lazy"
)

// A scaleStyle is the words that multiply a figure's digits: "1.2억", "5 million",
// or several groups, as in "4만 1,394".
type scaleStyle struct {
	word  string // after the last group
	power int    // of ten, for that word
	// smallest is the power of the group before the last, or 0 if there is only one.
	smallest int
	gap      string // between groups
}

var (
	powers = map[string]int{
		"십": 1, "백": 2, "천": 3, "만": 4, "억": 8, "조": 12,
		"k": 3, "m": 6, "mn": 6, "bn": 9, "thousand": 3, "million": 6, "billion": 9, "trillion": 12,
	}
	// The first words only look like scales.
	scaleWord = lazy.Regexp(`^(?:만큼|조[각건사합]|천안|억제|([십백천]?)([만억조])|(천)|[ -]?((?i:thousand|[mb]illion|trillion|[mb]n))\b|( ?[kKM]|m)\b)`)
	// A Korean scale may stand apart from its digits, if a unit follows.
	scaleApart = lazy.Regexp(`^ (?:[십백천]?[만억조]|천) ?(?:원|톤|건|달러)`)
	nextGroup  = lazy.Regexp(`^( ?)(` + wholeNumber + `)(?:\.(\d+))?([%년월일])?`)
)

// scaleAt returns the word of scale that starts a text, and its power of ten.
func scaleAt(text string) (word string, power int, korean bool) {
	if scaleApart().MatchString(text) {
		word, text = " ", text[1:]
	}
	m := scaleWord().FindStringSubmatch(text)
	for i := 1; i < len(m); i++ {
		power += powers[strings.ToLower(strings.TrimSpace(m[i]))]
	}
	if power == 0 {
		return "", 0, false
	}
	return word + m[0], power, m[4]+m[5] == ""
}

// readScale widens a span over the scale after it, and over the smaller groups that follow.
func (s *Span) readScale(text string) {
	word, power, korean := scaleAt(text[s.End:])
	s.scale = scaleStyle{word: word, power: power}
	s.Number, s.End = s.Number*math.Pow10(power), s.End+len(word)
	for korean && s.Decimals == 0 {
		m := nextGroup().FindStringSubmatch(text[s.End:])
		if m == nil || m[4] != "" || len(m[2]+m[3]) > maxDigits {
			return
		}
		word, power, korean = scaleAt(text[s.End+len(m[0]):])
		part := number(m[2]+"."+m[3]) * math.Pow10(power)
		if thousands := math.Mod(s.Number, 1e4); s.scale.word == "천" && korean && power > 3 && len(m[2]) < 4 { // "7천604만" is one group
			s.Number, part, s.scale.power = s.Number-thousands, part+thousands*math.Pow10(power), cmp.Or(s.scale.smallest, power+4)
		}
		if part >= math.Pow10(s.scale.power) || power >= s.scale.power || word != "" && !korean {
			return
		}
		s.scale = scaleStyle{word, power, s.scale.power, m[1]}
		s.Number, s.Decimals, s.End = s.Number+part, len(m[3]), s.End+len(m[0])+len(word)
		s.ungrouped = s.ungrouped || isUngrouped(m[2])
	}
}

// scaled prints a size in the figure's groups. It leaves out those that are zero.
func (f Figure) scaled(size float64) string {
	var groups []string
	for _, word := range []string{"조", "억", "만", "천"} {
		unit := math.Pow10(powers[word])
		if f.scale.smallest > 0 && powers[word] > f.scale.power && powers[word] >= min(f.scale.smallest, powers["만"]) && size >= unit {
			groups, size = append(groups, f.digits(math.Floor(size/unit), 0)+word), math.Mod(size, unit)
		}
	}
	if size > 0 || groups == nil {
		groups = append(groups, f.digits(size/math.Pow10(f.scale.power), f.Decimals)+f.scale.word)
	}
	return strings.Join(groups, f.scale.gap)
}
