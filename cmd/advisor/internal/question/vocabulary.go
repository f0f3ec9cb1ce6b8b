package question

import (
	_ "embed"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var (
	//go:embed names.txt
	namesFile string
	//go:embed words.txt
	wordsFile string
	//go:embed forms.txt
	formsFile string
)

// lines yields the lines of one of those files, each with the heading that it stands under.
func lines(file string) iter.Seq2[string, string] {
	return func(yield func(heading, line string) bool) {
		var heading string
		for line := range strings.Lines(file) {
			if line = strings.TrimSpace(line); len(line) > 2 && line[0] == '[' && isLatin(rune(line[1])) {
				heading = strings.Trim(line, "[]")
			} else if line != "" && line[0] != '#' && !yield(heading, line) {
				return
			}
		}
	}
}

func rolesOf(heading string) (r role) {
	for name := range strings.FieldsSeq(heading) {
		r |= roleNames[name]
	}
	return r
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

// A Hangul syllable is 가 + 28*(21*initial + vowel) + final. These are the numbers of some vowels and finals.
const (
	vowelAe, vowelE, vowelYeo, vowelO, vowelWa, vowelU, vowelWo, vowelI = 1, 5, 6, 8, 9, 13, 14, 20
	finalN, finalL, finalM, finalB, finalS, finalSs                     = 4, 8, 16, 17, 19, 20
)

func vowel(r rune) rune { return (r - '가') / 28 % 21 }
func final(r rune) rune { return (r - '가') % 28 }

// conjugate returns what a stem such as 나오 becomes before an ending: 나온, 나옴,
// 나옵, 나와 and 나왔, and 나올, which looks ahead.
func conjugate(stem string) (shapes []string, future string) {
	last, size := utf8.DecodeLastRuneInString(stem)
	start, joined := stem[:len(stem)-size], last
	if to, changes := map[rune]rune{vowelO: vowelWa, vowelU: vowelWo, vowelI: vowelYeo}[vowel(last)]; changes {
		joined += 28 * (to - vowel(last))
	} else if last == '하' {
		joined = '해'
	}
	for _, r := range []rune{last, last + finalN, last + finalM, last + finalB, joined, joined + finalSs} {
		shapes = append(shapes, start+string(r))
	}
	return shapes, start + string(last+finalL)
}

// joiners may stand inside a name or a phrase, or be left out.
const joiners = " -'"

var sameKey = strings.NewReplacer(" ", "", "-", "", "'", "", "eo", "u", "oo", "u")

// key returns the form under which a normalized word is looked up. It merges what sounds alike and is often
// swapped: Hyoseong and Hyosung and, from two syllables on, ㅔ and ㅐ (시새) and a final ㅆ and ㅅ (나왓).
func key(word string) string {
	if utf8.RuneCountInString(word) == 1 {
		return word
	}
	return strings.Map(func(r rune) rune {
		if isHangul(r) && vowel(r) == vowelE {
			r -= 28 * (vowelE - vowelAe)
		}
		if isHangul(r) && final(r) == finalSs {
			r -= finalSs - finalS
		}
		return r
	}, sameKey.Replace(word))
}
