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
