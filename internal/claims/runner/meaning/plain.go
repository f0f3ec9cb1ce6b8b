package meaning

import (
	_ "embed"
	"strings"
	"sync"
	"unicode/utf8"

	"example.org/assay/internal/claims/internal/figure"
)

//go:embed plain.txt
var plainText string

// plain is the words and the endings that say nothing more of a number.
var plain = sync.OnceValue(func() map[string]bool {
	all := map[string]bool{}
	for line := range strings.Lines(plainText) {
		words, _, _ := strings.Cut(line, "#")
		for word := range strings.FieldsSeq(words) {
			all[word] = true
		}
	}
	for _, spelling := range figure.Vocabulary() {
		all[strings.ToLower(spelling)] = true
	}
	return all
})

// longestWord bounds the ways to split a word, in bytes.
const longestWord = 36

// isPlain reports whether a word is made of plain ones and endings. One that continues a name or a figure may start with an ending.
func isPlain(word string, continues bool) bool {
	if len(word) > longestWord {
		return false
	}
	isHead := func(head string) bool { return plain()[head] || continues && plain()["-"+head] }
	for at := range word {
		switch head, tail := word[:at], word[at:]; {
		case at == 0:
		case word[0] < utf8.RuneSelf && plain()["-"+tail] && (plain()[head] || plain()[head+"e"]),
			word[0] >= utf8.RuneSelf && isHead(head) && isPlain(tail, true):
			return true
		}
	}
	return isHead(word)
}
