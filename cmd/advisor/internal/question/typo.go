package question

import (
	"reflect"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// A shorter name than this, in syllables, is one letter away from too many real words.
const minTypoName = 4

var hangulWord = pattern(`[가-힣]+`)

// correctTypos respells a long name of goods that has one wrong letter, as 샤인머스킷 has.
func (t *text) correctTypos(l *Lexicon) {
	for _, at := range hangulWord().FindAllStringIndex(t.s, -1) {
		from := at[0]
		if m, ok := t.nameAt(l, from); ok && m.wholeWord {
			continue
		}
		for to := from + minTypoName*syllable; to <= min(at[1], from+l.longest); to += syllable {
			// A name and one more syllable is another word, and no typo: 고구마술.
			if _, compound := l.lookup(t.s[from : to-syllable]); compound || !fitsAfter.matches(t.s[to:]) {
				continue
			}
			if name := l.respell(t.s[from:to]); name != "" {
				t.s = t.s[:from] + name + t.s[to:]
				break
			}
		}
	}
}

// respell returns a name of goods that differs from a word in one letter, if all
// such names mean the same.
func (l *Lexicon) respell(word string) (name string) {
	for key, e := range l.entries {
		if !e.isGoods() || !oneLetterApart(word, key) {
			continue
		}
		if name != "" && !reflect.DeepEqual(e, l.entries[name]) {
			return ""
		}
		name = key
	}
	return name
}

// oneLetterApart reports whether two words differ in one letter of one syllable.
func oneLetterApart(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for at := 0; at < len(a); at += syllable {
		if end := at + syllable; a[at:end] != b[at:end] {
			return a[end:] == b[end:] && levenshtein.ComputeDistance(norm.NFD.String(a[at:end]), norm.NFD.String(b[at:end])) == 1
		}
	}
	return false
}
