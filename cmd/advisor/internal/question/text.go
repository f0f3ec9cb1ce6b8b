package question

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A text is a question being read. Dates and amounts are found by patterns, and
// their bytes are overwritten with a mark, so that offsets stay valid.
type text struct {
	s     string
	typed string // s before any mark
}

// The marks, and the role of each.
const (
	dateMark  byte = iota + 1
	packMark       // 2kg
	countMark      // 300포기
	rankMark       // top 3
	rateMark       // 1kg당
	traitMark      // 15브릭스, which nothing can narrow by
	spanMark       // 지난주, since Aug 5
	thanMark       // 어제보다
)

var markRoles = map[byte]role{dateMark: day, packMark: pack, countMark: plain, rankMark: compare, rateMark: price, traitMark: unread, spanMark: lately, thanMark: lately | change}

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
		case r == '’':
			return '\''
		}
		return r
	}, s)
	return strings.Join(strings.Fields(strings.ToLower(norm.NFKC.String(s))), " ")
}

func isHangul(r rune) bool       { return r >= '가' && r <= '힣' }
func isLatin(r rune) bool        { return r >= 'a' && r <= 'z' }
func isAlphanumeric(r rune) bool { return isLatin(r) || r >= '0' && r <= '9' }

// A lazyPattern is compiled when first used, so that the program starts at once.
type lazyPattern func() *regexp.Regexp

func pattern(expr string) lazyPattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

func (p lazyPattern) matches(s string) bool { return p().MatchString(s) }

// A match is a pattern's text, its named groups, and the text on either side.
type match struct {
	text, before, after string
	group               map[string]string
}

// take gives each match of a pattern the mark that read returns for it, unless that is 0.
func (t *text) take(p lazyPattern, read func(match) byte) {
	for _, at := range p().FindAllStringSubmatchIndex(t.s, -1) {
		from, to := at[0], at[1]
		m := match{t.s[from:to], t.s[:from], t.s[to:], map[string]string{}}
		for i, name := range p().SubexpNames() {
			if at[2*i] >= 0 {
				m.group[name] = t.s[at[2*i]:at[2*i+1]]
			}
		}
		if mark := read(m); mark != 0 {
			t.s = t.s[:from] + strings.Repeat(string(rune(mark)), to-from) + t.s[to:]
		}
	}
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
