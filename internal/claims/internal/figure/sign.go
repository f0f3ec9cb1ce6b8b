package figure

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A signStyle is how a figure shows its sign.
type signStyle struct {
	up, down string // what stands before a positive and a negative number; "-" if down is empty
	gap      string // between the sign and the digits: a space, or emphasis that opens
	// conflict is set for a figure with both signs, as in "▲-3". It states no number.
	conflict bool
}

var (
	signs = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:(` + anyArrow + `)( ?))?([+＋])?(\\?[-‐‑‒–−﹣－]|—|&minus;|&ndash;|&#8722;|\b[Mm]inus |마이너스 ?)?([*_]{0,3})$`)
	})
	// operand matches what makes a dash after it a range or a hyphen: 18-27, 5원-7원, top-3.
	operand = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:[\dA-Za-z%-]|-->|</\w+>|(?:\d|-->)\p{Hangul}+)[*_]*$`)
	})
	// arrows gives each arrow its pair: up, then down. U+FE0F makes an emoji of one.
	arrows = pairs("▲", "▼", "△", "▽", "▴", "▾", "↑", "↓", "↗", "↘", "⬆", "⬇", "🔺", "🔻",
		"↗\ufe0f", "↘\ufe0f", "⬆\ufe0f", "⬇\ufe0f", "&uarr;", "&darr;")
	anyArrow = strings.Join(slices.Sorted(maps.Keys(arrows)), "|")
)

func pairs(upAndDown ...string) map[string][2]string {
	all := map[string][2]string{}
	for pair := range slices.Chunk(upAndDown, 2) {
		all[pair[0]], all[pair[1]] = [2]string(pair), [2]string(pair)
	}
	return all
}

// readSign widens a span to the sign that ends the text before it.
func (s *Span) readSign(text string) {
	before := ending(text[:s.Start], 40)
	m := signs().FindStringSubmatch(before)
	arrow, space, plus, minus, emphasis := m[1], m[2], m[3], m[4], m[5]
	attached := arrow != "" && space == ""
	before = strings.TrimSuffix(before, m[0])
	isPause := minus == "—" && before != "" && strings.TrimRight(before, " \n(|") == before // as in "one—3%—fell"
	if arrow+plus+minus == "" || isPause || !attached && operand().MatchString(before) {
		return
	}
	s.sign = signStyle{up: plus, down: minus, gap: space + emphasis}
	if arrow != "" {
		s.sign.up, s.sign.down = arrows[arrow][0], arrows[arrow][1]
	}
	negative := minus != "" || arrow != "" && arrow == s.sign.down
	s.sign.conflict = negative && (plus != "" || arrow != "" && arrow == s.sign.up)
	if s.Start -= len(m[0]); negative && s.Number != 0 {
		s.Number = -s.Number
	}
}

func (s signStyle) print(x float64) string {
	switch {
	case x < 0:
		return cmp.Or(s.down, "-") + s.gap
	case x > 0 && s.up != "":
		return s.up + s.gap
	}
	return strings.TrimPrefix(s.gap, " ")
}

// ShowsDirection reports whether the figure's style has a sign for a rise, such as + or ▲.
func (f Figure) ShowsDirection() bool { return f.sign.up != "" }

func (s signStyle) isArrow() bool { _, ok := arrows[s.up]; return ok }

// ending returns the last bytes of a text.
func ending(text string, size int) string { return text[max(0, len(text)-size):] }
