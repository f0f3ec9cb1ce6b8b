package meaning

import (
	"slices"
	"strings"
	"unicode"

	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/lazy"
)

// A number is one of a sentence's, or a name, with the words up to its neighbours.
type number struct {
	*sentence
	document.Number
	index       int
	start, end  int    // where the last number ends, and the next starts
	left, right string // in lower case
	anyPeriod   bool   // so that each day and each week is as likely as another
}

func (s *sentence) number(i int) number {
	n := s.stretch(s.Numbers[i].From, s.Numbers[i].To)
	n.Number, n.index = s.Numbers[i], i
	return n
}

func (s *sentence) stretch(from, to int) number {
	n := number{sentence: s, Number: document.Number{From: from, To: to}, end: len(s.Text)}
	for _, other := range s.Numbers {
		if isDivisor().MatchString(s.Text[other.To:]) && other.Measure() == "mass" && other.From != from {
			continue
		}
		if other.To <= from {
			n.start = other.To
		} else if other.From >= to {
			n.end = min(n.end, other.From)
		}
	}
	n.left, n.right = strings.ToLower(s.Text[n.start:from]), strings.ToLower(s.Text[to:n.end])
	return n
}

var (
	isDivisor = lazy.Regexp(`^ ?(?:kg|㎏|킬로)(?: ?당|에)`)
	// ownWords matches the words after a number that still belong to it, up to the end of its clause.
	ownWords = lazy.Regexp(`^(?:[^,;:()]*?(?: and | while | but | against | to $| from $|[고며로] |에서 )|[^,;:()]*)`)
	fromThen = lazy.Regexp(`(?:from|against|versus|than|compared with)(?: (?:about|around|the|last|previous|week's|just|only))* ₩?$`)
	thenTo   = lazy.Regexp(`^ ?[^ ,;]{0,5}?\)? ?(?:에서|보다|대비|에 ?(?:비해|견줘))`)
	toLevel  = lazy.Regexp(`^[^,;]{0,24}\bto (?:an? \w+ of |about |just )?₩?$|^(?:[^,;]{0,12}(?:[른린한든난진은]|[해어라려져]) )$`)
)

// clauseEnd returns where the words that follow the number end.
func (n number) clauseEnd() int { return n.To + len(ownWords().FindString(n.right)) }

// nearest gives a cost to each mention of some kinds: least to one in the number's own clause after it, where a
// preposition ties it to the number, or else to the last before it.
func (n number) nearest(kinds ...kind) (found choices[mention]) {
	cost := 0.0
	for _, m := range n.between(n.To, n.clauseEnd(), kinds...) {
		if tied := strings.ToLower(n.sentence.Text[n.To:m.from]); !n.isRival(m) && tiedAfter().MatchString(tied) && len(found) == 0 {
			found.add(m, 0)
			cost = 1.5
		}
	}
	for _, m := range slices.Backward(n.between(0, n.From, kinds...)) {
		switch inBrackets := strings.HasSuffix(n.sentence.Text[:n.From], "(") && m.from >= n.start; {
		case n.isRival(m) && (inBrackets || m.from >= n.start && !n.Percent && !n.Directed() && !rivalAfter().MatchString(n.sentence.Text[m.to:])):
			found.add(m, cost)
			cost += 1.5
		case n.isRival(m):
			found.add(m, cost+2)
		default:
			found.add(m, cost)
			cost += 1.5
		}
	}
	for _, m := range n.between(n.To, len(n.sentence.Text), kinds...) {
		found.add(m, cost+1.5)
	}
	return found
}

// own returns the one name of some kinds that the number's own clause has, if it has just one.
func (n number) own(kinds ...kind) (mention, bool) {
	said := n.between(n.start, n.From, kinds...)
	if len(said) != 1 || n.isRival(said[0]) || len(n.between(n.To, n.clauseEnd(), kinds...)) > 0 && !strings.HasSuffix(n.sentence.Text[:n.clauseEnd()], "and ") {
		return mention{}, false
	}
	return said[0], true
}

var tiedAfter = lazy.Regexp(`\b(?:in|at|for|of|from|by|to)(?: the| all)? $|^[^ ]*[인던의] $|^[^ ]* [^ ]*[한된든난른린진] $`)

func (s *sentence) isKorean() bool {
	return strings.ContainsFunc(s.Text, func(r rune) bool { return unicode.Is(unicode.Hangul, r) })
}

// direction returns the way that the nearest word for one in the number's clause goes, or 0.
func (n number) direction() int {
	after := figure.Directions(n.sentence.Text[n.To:n.end])
	if before := figure.Directions(n.sentence.Text[n.start:n.From]); len(before) > 0 && (!n.isKorean() || len(after) == 0) {
		return before[len(before)-1]
	}
	if len(after) > 0 && (n.isKorean() || len(figure.Directions(n.sentence.Text[n.To:n.clauseEnd()])) > 0) {
		return after[0]
	}
	return 0
}
