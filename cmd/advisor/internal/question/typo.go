package question

import (
	"reflect"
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

// respell returns the known word that is one letter away, as 샤인머스캣 is from 샤인머스킷, if all that are mean the same.
func (l *Lexicon) respell(text string) (near word) {
	if last, size := utf8.DecodeLastRuneInString(text); len(text) > maxTypoBytes || isHangul(last) && l.lookup(text[:len(text)-size]).role != 0 {
		return word{} // a word and one more syllable is another word: 고구마술
	}
	for _, key := range append(typoKeys(text), typoKeys(strings.TrimSuffix(text, "s"))...) {
		for _, known := range l.typos[key] {
			if near.role != 0 && !reflect.DeepEqual(near, l.entries[known]) {
				return word{}
			}
			near = l.entries[known]
		}
	}
	return near
}
