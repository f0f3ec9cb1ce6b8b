package figure

import (
	"slices"
	"strings"

	"example.org/assay/internal/lazy"
)

// A signStyle is how a figure shows its sign.
type signStyle struct {
	up, down string // what stands before a positive and a negative number; "-" if down is empty
	gap      string // a space after the sign
	currency string // between the sign and the digits
}

// arrows are pairs of up and down. △ is not among them, since Korean statistics use it for a minus.
var arrows = []string{"▲", "▼", "▲", "▽", "▴", "▾", "↑", "↓", "↗", "↘", "⬆", "⬇", "🔺", "🔻", "↗\ufe0f", "↘\ufe0f", "⬆\ufe0f", "⬇\ufe0f"}

var (
	// sign matches the end of the text before some digits. A dash is a sign only where it touches them.
	sign = lazy.Regexp(`(?:(` + strings.Join(arrows, "|") + `|[+＋−]|마이너스|\b(?i:minus|negative|plus))( ?)|([-‐‑‒–—﹣－]))?((?:US)?\$|[₩￦€£])?$`)
	// operand matches what makes a sign that touches it join two things: 18-27, 5원-7원, top-3.
	operand = lazy.Regexp(`(?:[\dA-Za-z%` + Mark + `]|[\d` + Mark + `]\p{Hangul}+)$`)
	// sum matches what makes a sign between spaces an operator.
	sum = lazy.Regexp(`[\d%` + Mark + `] $`)
)

// readSign widens a span to the sign that ends the text before it.
func (s *Span) readSign(text string) {
	before := ending(text[:s.Start], 40)
	m := sign().FindStringSubmatch(before)
	mark, arrow := m[1]+m[3], slices.Index(arrows, m[1])
	before = strings.TrimSuffix(before, m[0])
	s.sign.currency, s.Start = m[4], s.Start-len(m[4])
	isPause := mark == "—" && before != "" && strings.TrimRight(before, " (|"+Break) == before // as in "one—3%—fell"
	if mark == "" || isPause || arrow < 0 && (operand().MatchString(before) || m[2] != "" && sum().MatchString(before)) {
		return
	}
	s.Start, s.sign.gap = s.Start-len(mark+m[2]), m[2]
	switch {
	case arrow >= 0:
		s.sign.up, s.sign.down = arrows[arrow&^1], arrows[arrow|1]
	case slices.Contains([]string{"+", "＋", "plus"}, strings.ToLower(mark)):
		s.sign.up = mark
	default:
		s.sign.down = mark
	}
	if mark == s.sign.down && s.Number != 0 {
		s.Number = -s.Number
	}
}

func (s signStyle) print(x float64) string {
	switch {
	case x < 0 && s.down == "":
		return "-" + s.currency
	case x < 0:
		return s.down + s.gap + s.currency
	case x > 0 && s.up != "":
		return s.up + s.gap + s.currency
	}
	return s.currency
}

// ShowsDirection reports whether the figure's style has a sign for a rise, such as + or ▲.
func (f Figure) ShowsDirection() bool { return f.sign.up != "" }

func (s signStyle) isArrow() bool { return slices.Contains(arrows, s.up) }

// ending returns the last bytes of a text.
func ending(text string, size int) string { return text[max(0, len(text)-size):] }
