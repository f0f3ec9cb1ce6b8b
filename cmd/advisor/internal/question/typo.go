package question

import (
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A shorter word than these is one letter away from too many others.
const (
	minTypoSyllables = 3
	minTypoLetters   = 5
	maxTypoBytes     = 18 // six syllables
)

// typoKeys returns a word, and each way to leave one letter out of it. Two words that
// share one differ by a letter that is wrong, missing, added or swapped.
func typoKeys(word string) (keys []string) {
	n := utf8.RuneCountInString(word)
	if strings.ContainsAny(word, joiners+"0123456789") || n < minTypoSyllables || n == len(word) && n < minTypoLetters {
		return nil
	}
	letters := norm.NFD.String(word)
	for i, r := range letters {
		if i > 0 { // the first letter is seldom the wrong one
			keys = append(keys, letters[:i]+letters[i+utf8.RuneLen(r):])
		}
	}
	return append(keys, letters)
}

// respell returns the meanings of a word with one wrong letter, as 샤인머스킷 has. All the words that
// near must mean the same, though a name wins over other words.
func (l *Lexicon) respell(word string) (meanings []entry) {
	if last, size := utf8.DecodeLastRuneInString(word); len(word) > maxTypoBytes || isHangul(last) && l.lookup(word[:len(word)-size]) != nil {
		return nil // a word and one more syllable is another word: 고구마술
	}
	var near [][]entry
	for _, key := range append(typoKeys(word), typoKeys(strings.TrimSuffix(word, "s"))...) {
		for _, known := range l.typos[key] {
			near = append(near, l.entries[known])
		}
	}
	hasName := slices.ContainsFunc(near, func(e []entry) bool { return e[0].has(goods | place) })
	for _, e := range near {
		if hasName && !e[0].has(goods|place) {
			continue
		} else if meanings != nil && !reflect.DeepEqual(meanings, e) {
			return nil
		}
		meanings = e
	}
	return meanings
}
