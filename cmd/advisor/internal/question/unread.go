package question

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"
)

//go:embed harmless.txt
var harmlessWords string

// harmless matches a word that cannot change what is asked: one or more of the
// words of harmless.txt, each with what may end it. A word that follows a mark
// with no space between begins with the mark.
var harmless lazyPattern = sync.OnceValue(func() *regexp.Regexp {
	anyOf := func(heading string) string {
		return "(?:" + strings.Join(slices.Concat(slices.Collect(section(harmlessWords, heading))...), "|") + ")"
	}
	part := anyOf("nouns") + particles + "*|" + anyOf("verbs") + anyOf("endings") + "+|" + anyOf("words")
	return regexp.MustCompile(`^(?:(?:[\x01-\x05]` + particles + `*)?(?:` + part + `)*|` + particles + `|[\x01-\x05]?` + anyOf("alone") + `)$`)
})

// otherTopic finds the phrases that ask for what no answer gives, though each of
// their words is harmless or understood.
var otherTopic = pattern(strings.Join([]string{
	// Something other than markets is to be compared.
	`(어느|어떤|무슨) ?(품종|품목|포장|박스|상자|무게|날짜?|때|농가|농장|\x02+)|(품종|품목|포장|박스|상자|무게|키로|킬로|날짜|농가|농장) ?(별|비교|순위|추천)`,
	`\b(which|what|best|by|each) (day|date|pack|box|crate|farm|farmer|grower)(e?s)?\b|\bwhich \x02+`,
	// A count, a turnover or a cost.
	`몇 ?(박스|상자|팩|키로|킬로|kg)|많이 ?(팔[리렸린]|거래)[가-힣]*|(총|거래|판매) ?금액|(배송|트럭) ?(값|가격|금액|단가|얼마)`,
	`\bhow many\b|\bshipping (cost|price|rate)s?\b|\bcost (of shipping|to ship|to send)\b`,
	// A bound, and a grade in English.
	`\b(over|than) \d([\d,.]*\d)? ?(` + weights + `)?|\d[\d.]* ?(` + weights + `) ?(부터|까지|보다)|\b\d` + ordinal + ` (grade|class|choice)\b`,
}, "|"))

// takeOtherTopics marks those phrases, and returns them as they were typed.
func (t *text) takeOtherTopics() (phrases []string) {
	t.take(otherTopic, otherMark, func(m match) bool {
		s := m.span()
		phrases = appendNew(phrases, strings.TrimSpace(t.typed[s.from:s.to]))
		return true
	})
	return phrases
}

var word = pattern(`[\x01-\x05]?[\pL\d](?:[\pL\d%]|[.,]\d)*`)

// unreadWords returns the words that had no effect and are not known to be harmless.
func (t *text) unreadWords() (unread []string) {
	left := []byte(t.s)
	for _, s := range t.unused {
		copy(left[s.from:], t.typed[s.from:s.to])
	}
	for i := range left {
		if t.typed[i] == ' ' { // a mark that took the space after it must not join the next word
			left[i] = ' '
		}
	}
	for _, w := range word().FindAllString(string(left), -1) {
		if !harmless.matches(w) {
			unread = appendNew(unread, strings.TrimLeft(w, "\x01\x02\x03\x04\x05"))
		}
	}
	return unread
}
