package question

import (
	_ "embed"
	"iter"
	"strings"
	"sync"
	"unicode/utf8"
)

var (
	//go:embed names.txt
	everydayNames string
	//go:embed words.txt
	vocabulary string

	// endings are the syllables of the first section, up to its empty line.
	endings = sync.OnceValue(func() string {
		return strings.Join(strings.Fields(strings.Split(strings.Split(vocabulary, "\n[endings]")[1], "\n\n")[0]), "")
	})
)

// lines yields the lines of a list of words, each with the heading that it stands under.
func lines(file string) iter.Seq2[string, string] {
	return func(yield func(heading, line string) bool) {
		var heading string
		for line := range strings.Lines(file) {
			if line = strings.TrimSpace(line); strings.HasPrefix(line, "[") {
				heading = strings.Trim(line, "[]")
			} else if line != "" && line[0] != '#' && !yield(heading, line) {
				return
			}
		}
	}
}

// A Hangul syllable is 가 + 28*(21*initial + vowel) + final. These are the numbers of some vowels and finals.
const (
	vowelAe, vowelE, vowelYeo, vowelO, vowelWa, vowelU, vowelWo, vowelI = 1, 5, 6, 8, 9, 13, 14, 20
	finalN, finalL, finalM, finalB, finalS, finalSs                     = 4, 8, 16, 17, 19, 20
)

func vowel(r rune) rune { return (r - '가') / 28 % 21 }
func final(r rune) rune { return (r - '가') % 28 }

// forms returns a word of words.txt and, for a stem such as 나오-, what its last syllable
// becomes before an ending: 나온, 나올, 나옴, 나옵, 나와 and 나왔.
func forms(word string) []string {
	stem, isStem := strings.CutSuffix(word, "-")
	all := []string{stem}
	if last, size := utf8.DecodeLastRuneInString(stem); isStem {
		joined := last
		if to, changes := map[rune]rune{vowelO: vowelWa, vowelU: vowelWo, vowelI: vowelYeo}[vowel(last)]; changes {
			joined += 28 * (to - vowel(last))
		}
		for _, r := range []rune{last + finalN, last + finalL, last + finalM, last + finalB, joined, joined + finalSs} {
			all = append(all, stem[:len(stem)-size]+string(r))
		}
	}
	return all
}

// joiners may stand inside a name or a phrase, or be left out.
const joiners = " -'"

// key returns the form under which a normalized word is looked up. From two syllables on it
// has ㅐ for ㅔ and a final ㅅ for ㅆ, which sound alike and are often swapped: 시새, 나왓.
func key(word string) string {
	isLong := utf8.RuneCountInString(word) > 1
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(joiners, r) {
			return -1
		}
		if isLong && isHangul(r) && vowel(r) == vowelE {
			r -= 28 * (vowelE - vowelAe)
		}
		if isLong && isHangul(r) && final(r) == finalSs {
			r -= finalSs - finalS
		}
		return r
	}, word)
}
