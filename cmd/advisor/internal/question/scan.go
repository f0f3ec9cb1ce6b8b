package question

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// What each piece of a reading costs. Korean attaches endings and often drops the
// spaces, so the text is read in the way that costs least: the fewest words, and
// nothing unknown. That keeps 배 out of 배추 and 배송, and finds it in 배추천해줘.
const (
	endingCost   = 6
	wordCost     = 10
	spaceCost    = 4 // more for a word with a space in it
	unknownCost  = 60
	syllableCost = 8 // more for each of an unknown word
)

// A piece is a word, a particle or a gap that ends at some byte of the text.
type piece struct {
	word
	end, cost int
}

// scan splits a normalized text into words, and gives each the roles of its particles.
func (l *Lexicon) scan(text string) (ws words) {
	best := make([]piece, len(text)+1) // the first piece of the cheapest reading from each byte on
	for i := len(text) - 1; i >= 0; i-- {
		if i == 0 || canEnd(text, i) {
			best[i] = slices.MinFunc(l.piecesAt(text, i), func(a, b piece) int { return a.cost + best[a.end].cost - b.cost - best[b.end].cost })
			best[i].cost += best[best[i].end].cost
		}
	}
	var pending role // of prefixes that wait for their word
	var before piece
	for i := 0; i < len(text); before, i = best[i], best[i].end {
		w, last := best[i].word, len(ws)-1
		attached := before.role != 0 && strings.ContainsFunc(text[i:best[i].end], isHangul)
		switch {
		case w.has(prefix):
			pending |= w.role &^ prefix
		case w.has(ending|postfix) || attached && w.isHarmless():
			if last >= 0 {
				ws[last].role |= w.role &^ (ending | postfix | filler | plain | alone)
			}
		case w.role != 0:
			w.stem, w.typed = text[i:best[i].end], around(text, i, best[i].end)
			w.unsure = before.has(unknown) || best[best[i].end].has(unknown)
			if !w.isHarmless() {
				w.role, pending = w.role|pending, 0
			}
			ws = append(ws, w)
		}
	}
	if pending.has(without) { // it has no word, so it may deny any
		ws = append(ws, word{entry: entry{role: without}})
	}
	return ws
}

// piecesAt returns every piece that can start at a byte. Of those that cost the same, the first counts.
func (l *Lexicon) piecesAt(text string, i int) (pieces []piece) {
	add := func(w word, end, cost int) {
		if first, _, spaced := strings.Cut(text[i:end], " "); !spaced {
			pieces = append(pieces, piece{w, end, cost - min(1, len(w.kinds)+len(w.markets))}) // a name wins a tie
		} else if before, _ := utf8.DecodeLastRuneInString(text[:i]); !isHangul(before) || !w.isHarmless() && l.endings[first] == 0 {
			// One word's ending and the next one's start seldom make a third: 가장 is not in 어디가 장수.
			pieces = append(pieces, piece{w, end, cost + spaceCost})
		}
	}
	first, size := utf8.DecodeRuneInString(text[i:])
	if first == ' ' {
		return []piece{{end: i + 1}}
	}
	attached := i > 0 && text[i-1] != ' '
	for end := min(len(text), i+l.longest); end > i && !strings.ContainsRune(joiners, first); end-- {
		if s := text[i:end]; !canEnd(text, end) || strings.ContainsAny(s[len(s)-1:], joiners) {
			continue
		} else if attached && l.endings[s] != 0 {
			add(word{entry: entry{role: l.endings[s]}}, end, endingCost)
		} else if known := l.lookup(s); known.role != 0 && (!known.has(alone) || s == around(text, i, end)) {
			add(known, end, wordCost)
		} else if near := l.respell(s); near.role != 0 {
			add(near, end, unknownCost)
		}
	}
	for _, f := range forms() {
		if n, parts := f.match(text[i:]); n > 0 && canEnd(text, i+n) {
			add(word{entry: entry{role: f.role}, parts: parts}, i+n, wordCost)
		}
	}
	if !unicode.IsLetter(first) && !unicode.IsDigit(first) {
		return append(pieces, piece{end: i + size, cost: len(pieces) * (wordCost + 1)}) // a gap, unless it is a form
	}
	strange := word{entry: entry{role: unknown}}
	if unicode.IsDigit(first) {
		strange.role |= vague // a number that nothing explains could always be a date
	}
	for end := i + size; ; end++ {
		if canEnd(text, end) {
			add(strange, end, unknownCost+syllableCost*utf8.RuneCountInString(text[i:end]))
			if next, _ := utf8.DecodeRuneInString(text[end:]); !isHangul(first) || !isHangul(next) {
				return pieces
			}
		}
	}
}

// around returns some bytes of a text, with the syllables that are attached to them.
func around(text string, from, to int) string {
	return text[len(strings.TrimRightFunc(text[:from], isHangul)) : len(text)-len(strings.TrimLeftFunc(text[to:], isHangul))]
}

// canEnd reports whether a word can end before a byte: not inside a letter, a Latin word or a number.
func canEnd(text string, end int) bool {
	rest, last := text[end:min(len(text), end+2)]+"  ", rune(text[end-1])
	goesOn := unicode.IsDigit(last) && strings.Contains("/.:", rest[:1]) && unicode.IsDigit(rune(rest[1]))
	return utf8.RuneStart(rest[0]) && !goesOn && (!isAlphanumeric(last) || !isAlphanumeric(rune(rest[0])))
}
