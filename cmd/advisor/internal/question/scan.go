package question

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A word is a piece of the question, with its meaning.
type word struct {
	entry
	also     entry  // its second meaning, if it has one: 여주 is a gourd and a town
	from, to int    // its bytes in the text, with its endings
	typed    string // without them
	endings  string
	unsure   bool // it touches something unknown, as 포도 does in 포도즙
}

type words []word

// at returns a word, or one with no role past either end.
func (ws words) at(i int) word {
	if i < 0 || i >= len(ws) {
		return word{}
	}
	return ws[i]
}

// next returns the first word after i that has none of some roles.
func (ws words) next(i int, skip role) word {
	for i++; ws.at(i).has(skip); {
		i++
	}
	return ws.at(i)
}

func (ws words) roles() (all role) {
	for _, w := range ws {
		all |= w.role
	}
	return all
}

// What each piece of a reading costs. Korean attaches endings and often drops the
// spaces, so the text is read in the way that costs least: the fewest words, and
// nothing unknown. That keeps 배 out of 배추 and 배송, and finds it in 배추천해줘.
const (
	endingCost  = 6 // a syllable
	wordCost    = 10
	spaceCost   = 3 // inside a word
	unknownCost = 100
)

// A step is the first piece of the cheapest reading from some position on.
type step struct {
	to, cost int
	meanings []entry // none for an ending, or for what parts words
}

// words splits the text into words.
func (t *text) words(l *Lexicon) (ws words) {
	steps := make([]step, len(t.s)+1)
	for i := len(t.s) - 1; i >= 0; i-- {
		if utf8.RuneStart(t.s[i]) {
			steps[i] = slices.MinFunc(t.stepsAt(l, i), func(a, b step) int { return a.cost + steps[a.to].cost - b.cost - steps[b.to].cost })
			steps[i].cost += steps[steps[i].to].cost
		}
	}
	for i := 0; i < len(t.s); i = steps[i].to {
		s, last := steps[i], len(ws)-1
		touches := last >= 0 && ws[last].to == i
		// A particle may also be typed as a word of its own, and so be found as one.
		isEnding := strings.Trim(t.s[i:s.to], endings()) == "" && (s.meanings == nil || s.meanings[0].has(filler|plain|link|sell|cheap|habit))
		if touches && isEnding {
			ws[last].endings, ws[last].to = ws[last].endings+t.s[i:s.to], s.to
		}
		if touches && isEnding || s.meanings == nil {
			continue
		}
		w := word{entry: s.meanings[0], also: append(slices.Clip(s.meanings), entry{})[1], from: i, to: s.to, typed: t.typed[i:s.to]}
		if touches && ws[last].endings == "" {
			w.unsure, ws[last].unsure = ws[last].has(unknown), ws[last].unsure || w.has(unknown)
		}
		ws = append(ws, w)
	}
	return ws
}

// stepsAt returns every piece that can start at a position.
func (t *text) stepsAt(l *Lexicon, i int) []step {
	r, size := utf8.DecodeRuneInString(t.s[i:])
	if role, marked := markRoles[t.s[i]]; marked {
		return []step{{len(t.s) - len(strings.TrimLeft(t.s[i:], string(r))), 0, []entry{{role: role}}}}
	} else if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
		return []step{{to: i + size}}
	}
	steps := []step{{max(i+size, len(t.s)-len(strings.TrimLeftFunc(t.s[i:], isAlphanumeric))), unknownCost, []entry{{role: unknown | unread}}}}
	before, _ := utf8.DecodeLastRuneInString(t.s[:i])
	inWord := unicode.IsLetter(before) || before < ' ' || before == ')'
	if inWord && strings.ContainsRune(endings(), r) {
		steps = append(steps, step{to: i + size, cost: endingCost})
	}
	for n, r := range t.s[i:] {
		to := i + n + utf8.RuneLen(r)
		if to > min(len(t.s), i+l.longest) || r < ' ' {
			break
		} else if strings.ContainsRune(joiners, r) || to < len(t.s) && isAlphanumeric(r) && isAlphanumeric(rune(t.s[to])) {
			continue
		}
		if meanings := l.lookup(t.s[i:to]); meanings != nil {
			// One word's end and the next one's start seldom make a third: 가장 is not in 어디가 장수.
			if first, _, spans := strings.Cut(t.s[i:to], " "); !spans {
				steps = append(steps, step{to, wordCost, meanings})
			} else if !inWord || !meanings[0].has(filler|plain) && strings.Trim(first, endings()) != "" {
				steps = append(steps, step{to, wordCost + spaceCost, meanings})
			}
		} else if meanings := l.respell(t.s[i:to]); meanings != nil {
			steps = append(steps, step{to, unknownCost - 1, meanings})
		}
	}
	return steps
}
