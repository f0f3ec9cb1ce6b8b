package question

import (
	"slices"
	"strings"
)

// A word is a piece of the question, with its meaning. Its roles include those of its particles.
type word struct {
	entry
	also   entry              // its second meaning, if it has one: 여주 is a gourd and a town
	parts  map[string]float64 // of a date or an amount
	stem   string             // as it was typed
	typed  string             // the same, with all that is attached to it
	unsure bool               // it touches something unknown, as 포도 does in 포도즙
}

type words []word

// at returns a word, or one with no role past either end.
func (ws words) at(i int) word {
	if i < 0 || i >= len(ws) {
		return word{}
	}
	return ws[i]
}

func (ws words) roles() (all role) {
	for _, w := range ws {
		all |= w.role
	}
	return all
}

func (w word) isKorean() bool { return strings.ContainsFunc(w.stem, isHangul) }

// isHarmless reports whether a word does nothing but carry its particles.
func (w word) isHarmless() bool { return w.has(filler|plain) && !w.has(kind) }

// meaningful returns the words that are not harmless. What follows a harmless one, as in 내는 거보다, goes to the word before.
func (ws words) meaningful() (kept words) {
	for i, w := range ws {
		if w.has(howMuch|most|more) && !w.has(good|cheap|price) && !w.isKorean() && ws.at(i+1).has(goods) {
			w.role |= much // "how much watermelon" is an amount only with no word between
		}
		if !w.isHarmless() {
			kept = append(kept, w)
		} else if kept != nil {
			kept[len(kept)-1].role |= w.role & (pause | than | since | until | without)
		}
	}
	return kept
}

// corrected leaves out a word that is taken back for a later one of its kind: 거봉 말고 캠벨, 값은 됐고 물량.
func (ws words) corrected() (kept words) {
	asks := price | volume | change | forecast
	for i, w := range ws {
		replaces := func(later word) bool {
			return w.has(asks) && later.has(asks) || w.has(later.role&(day|pack)) || single(w.kinds).name != "" && single(later.kinds).name != ""
		}
		if !w.has(without) || !slices.ContainsFunc(ws[i+1:], replaces) {
			kept = append(kept, w)
		}
	}
	return kept
}

// resolve settles the words whose role depends on their neighbours.
func (ws words) resolve() {
	all := ws.roles()
	for i := range ws {
		w, before, next := &ws[i], ws.at(i-1), ws.at(i+1)
		switch {
		case w.has(which) && next.has(goods|kind), w.has(most|good) && next.has(kind) && !next.has(plain):
			w.role = other // 어느 품종, best variety
		case w.has(pack) && w.has(since), w.has(pack|place) && w.has(until) && w.isKorean() && !all.has(where|compare|than):
			w.role = other // 2kg부터, 가락까지
		case w.has(cheap) && ws[i+1:].roles().has(pay|good) && all.has(where), w.has(and) && w.has(where|which|howMuch|how) && !w.isKorean():
			w.role = other // two questions: 값 싸네 어디가 비싸, and how much was sold
		case w.has(place) && w.also.houses != nil && (w.has(and) && next.houses != nil || before.houses != nil && !before.has(particles&^and)):
			w.entry = w.also // 중앙하고 서울 중에 어느 청과
		case w.has(which):
			w.role |= where
		case w.has(times) && w.has(and) && all.has(compare), w.has(times|lately) && w.has(than):
			w.role |= change | than // 지난주랑 비교, 어제보다
		case w.has(span), w.has(times) && w.has(since|until):
			w.role |= lately | recent
		case w.has(pay) && w.has(traded) && all.has(volume) && !all.has(price|what|good|more):
			w.role &^= pay // 몇 톤 받았어
		}
	}
}
