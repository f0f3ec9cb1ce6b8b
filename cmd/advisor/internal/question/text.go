package question

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A text is a question being parsed. Each pass overwrites the bytes that it
// understood with a mark, so offsets stay valid and later patterns can match marks.
type text struct {
	s      string
	typed  string // s before any mark
	unused []span // marked, and yet of no effect on the question
}

// A span is a range of bytes in a text.
type span struct{ from, to int }

// The marks. Patterns write them as \x01 to \x05.
const (
	dateMark byte = iota + 1
	goodsMark
	placeMark
	packMark
	otherMark
)

func newText(asked string) *text {
	s := normalize(asked)
	return &text{s: s, typed: s}
}

// normalize gives the many ways of typing a word one form: composed, of plain width,
// in lower case, with single spaces and with nothing invisible.
func normalize(s string) string {
	s = strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r):
			return -1
		case unicode.IsControl(r), r >= 'ㄱ' && r <= 'ㅣ': // lone letters, as in ㅠㅠ, would join their neighbours
			return ' '
		case unicode.Is(unicode.Pd, r):
			return '-'
		}
		return r
	}, s)
	return strings.Join(strings.Fields(strings.ToLower(norm.NFKC.String(s))), " ")
}

// syllable is the length of a Hangul syllable in bytes.
const syllable = len("가")

func isHangul(r rune) bool { return r >= '가' && r <= '힣' }
func isLatin(r rune) bool  { return r >= 'a' && r <= 'z' }

// A lazyPattern is compiled when first used, so that the program starts at once.
type lazyPattern func() *regexp.Regexp

func pattern(expr string) lazyPattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

func (p lazyPattern) matches(s string) bool { return p().MatchString(s) }

func (t *text) has(p lazyPattern) bool { return p.matches(t.s) }

// A match is a pattern's groups, and the text on either side.
type match struct {
	group         []string
	before, after string
}

// take marks each match of a pattern that accept agrees to.
func (t *text) take(p lazyPattern, mark byte, accept func(match) bool) {
	for _, at := range p().FindAllStringSubmatchIndex(t.s, -1) {
		m := match{group: make([]string, len(at)/2), before: t.s[:at[0]], after: t.s[at[1]:]}
		for i := range m.group {
			if at[2*i] >= 0 {
				m.group[i] = t.s[at[2*i]:at[2*i+1]]
			}
		}
		if accept(m) {
			t.mark(at[0], at[1], mark)
		}
	}
}

// takeAll marks every match of a pattern, and reports whether there was one.
func (t *text) takeAll(p lazyPattern, mark byte) (found bool) {
	t.take(p, mark, func(match) bool { found = true; return true })
	return found
}

func (m match) span() span { return span{len(m.before), len(m.before) + len(m.group[0])} }

func (t *text) mark(from, to int, mark byte) {
	t.s = t.s[:from] + strings.Repeat(string(rune(mark)), to-from) + t.s[to:]
}

// isEnglish judges by the words that no pass took, since an English question
// may well name its product in Korean.
func (t *text) isEnglish() bool {
	count := func(in func(rune) bool) int {
		return len(strings.FieldsFunc(t.s, func(r rune) bool { return !in(r) }))
	}
	return !strings.ContainsFunc(t.typed, isHangul) && strings.ContainsAny(t.s, "\x02abcdefghijklmnopqrstuvwxyz") || count(isLatin) > count(isHangul)
}

// appendNew appends the values that a list lacks.
func appendNew[T comparable](list []T, values ...T) []T {
	for _, v := range values {
		if !slices.Contains(list, v) {
			list = append(list, v)
		}
	}
	return list
}
