package question

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/datasets/lots"
)

// An Intent is what a question asks for.
type Intent string

// The intents.
const (
	Ranking Intent = "ranking" // what the markets paid on one day
	Gaps    Intent = "gaps"    // which market paid more for the same goods, over two weeks
	Trend   Intent = "trend"   // whether the price rose or fell, over two weeks
	Volume  Intent = "volume"  // how much was traded
	Houses  Intent = "houses"  // what the auction houses paid
)

// Intents returns them all.
func Intents() []Intent { return []Intent{Ranking, Gaps, Trend, Volume, Houses} }

// As returns the question with another intent, and without what that has no use for.
func (q Question) As(intent Intent) Question {
	q.Recent = intent == Gaps || intent == Trend || intent != Ranking && q.Recent && (q.Intent == intent || q.Intent == "")
	q.Level, q.ByHouse = q.Level && intent == Ranking, q.ByHouse && intent == Volume
	q.From, q.Lowest = lots.Date(when(q.Recent, string(q.From))), q.Lowest && !q.Recent && (intent == Ranking || intent == Houses)
	if q.Intent = intent; intent == Ranking || intent == Gaps {
		q.Houses = nil
	}
	return q
}

// isGuess finds the endings that make a verb a guess at the future: 오르겠나, 나올까.
var isGuess = pattern(norm.NFD.String("겠|겟|겄|려나|\u11af(까|라나|란가|런지)"))

// resolve settles the words whose role depends on their neighbours.
func (ws words) resolve() {
	for i := range ws {
		w, next := &ws[i], ws.at(i+1)
		switch {
		case w.has(which) && next.has(goods|kind|box), w.has(most|good|compare) && next.has(kind) && w.endings == "":
			w.role = other // 어느 품종, best day
		case w.has(which):
			w.role = where
		case w.has(howMuch|most|more) && next.has(goods) && isLatin(rune(w.typed[0])) && !w.has(good|price):
			w.role |= much // how much watermelon, the most grapes
		case (w.has(change|volume|traded) || w.has(good) && !ws.roles().has(where|which|compare|market|house|place)) && isGuess.matches(norm.NFD.String(w.typed+w.endings)):
			w.role |= will
		case w.has(earlier) && (isAnd.matches(w.endings) || ws.at(i-1).typed == "to" || ws.at(i-1).typed == "with"):
			w.role |= than // 일주일 전이랑 비교, compared to a week ago
		case w.typed == "받" && ws.at(i-1).has(much|volume) && ws[:i].roles().has(volume), w.has(change) && ws.at(i-1).has(much) && strings.HasPrefix(ws[i-1].typed, "몇"):
			w.role = traded // 물량 많이 받는, 몇 키로 올라갔어
		case w.has(from) && !next.has(place|day|earlier|lately), w.has(grown) && !ws.at(i-1).has(place), w.has(pack) && movesDate.matches(w.endings),
			w.has(cheap) && ws[i+1:].roles().has(pay|good|send|sell): // 값이 싸네 어디가 비싸
			w.role = unread
		}
	}
}

// endOfBackground ends a clause that only leads up to the question: 값이 떨어졌는데, I have 50 boxes.
var endOfBackground = pattern(`([는은인한건던싼텐런낸온운른][데디대]요?|거든요?|더니|니까|니다|[아어여해돼와워라져가]서)$`)

// asking returns the part of the question that asks: its last clause that could
// stand alone as a question, or else all of it.
func (ws words) asking(t *text) words {
	for i := len(ws) - 1; i > 0; i-- {
		between, rest := t.s[ws[i-1].to:ws[i].from], ws[i:].roles()
		ends := endOfBackground.matches(t.s[:ws[i-1].to]) || strings.ContainsAny(between, ".!;") || ws[i].typed == "so" || ws[i].typed == "but" ||
			strings.Contains(between, ",") && ws[0].has(here) || ws[0].typed == "i" && ws[i].has(where)
		twoMarkets := slices.IndexFunc(ws[i:], func(w word) bool { return w.markets != nil }) < len(ws[i:])-1 && ws[len(ws)-1].markets != nil
		stands := rest.has(volume|change|price|house) || rest.has(where) && rest.has(send|sell|pay|good) || twoMarkets
		if ends && stands && !strings.Contains(t.s[:ws[i].from], "?") {
			for n := range i {
				if ws[n].has(volume | change) { // it is passed over, and the asker is told
					ws[n].role = unread
				}
			}
			return ws[i:]
		}
	}
	return ws
}

// conditions are the roles that say what a question is about, and ask for nothing.
var conditions = goods | place | day | pack | plain | link | at | within | box | here | from | grown | now | market | hall

// intents returns the readings of a question whose words have the roles r. Each needs
// positive evidence, so a question with none has no reading.
func (q *Question) intents(r role, p places) []Intent {
	choice := r.has(where|compare) || p.named > 1 || r.has(market) && r.has(pay|good|most|much) || len(p.markets) > 1 && r.has(more|within|cheap) || r.has(market) && r.has(cheap) && r.has(most)
	ofMoney := r.has(price | pay | what)
	isAmount := r.has(much) && (!r.has(sell) || r.has(howMuch|most)) || r.has(howMuch|most) && r.has(traded)
	ofVolume := r.has(volume) || isAmount && !ofMoney && !r.has(good|change|send|farm|kind|gap)
	ofHouses := r.has(house) || r.has(hall) && choice
	ofChange := r.has(change) || r.has(earlier) && r.has(than|lately) || r.has(lately) && r.has(how|more) && !r.has(than) && !choice && !ofHouses && !ofVolume
	// A price is asked for in so many words, or by a choice of the better, or by leaving all else out.
	ofPrice := ofMoney || choice && r.has(good|cheap|more|most|send|sell|compare|how|than|usually|same) || r.has(howMuch) && !r.has(send|context|traded) ||
		r.has(how) && r.has(day) || r.has(than) && r.has(cheap|more) && p.named > 0 || r.has(than) && r.has(good) || p.named+len(q.Houses) > 1 && r&^(conditions|house|filler|context) == 0 ||
		r&^(conditions|where|house|lately|usually|same|habit|than) == 0
	q.Recent = r.has(lately|usually|same) || q.Date == "" && !ofVolume && (r.has(gap) || r.has(habit) && p.named+len(q.Houses) > 1) || ofVolume && ofChange
	q.Lowest = r.has(cheap) && !q.Recent && !ofVolume && !r.has(good|send|sell) && (choice && len(p.markets) != 1 || ofHouses)
	ranking := Ranking
	if q.Recent {
		ranking = Gaps
	}
	switch {
	case r.has(change) && (r.has(gap) || r.has(kind|farm) && !ofMoney):
		return nil // something else has changed: 농가 줄었나
	case ofVolume && ofChange && (r.has(price|pay|what|where) || ofHouses && len(q.Houses) != 1):
		return []Intent{Volume, Trend}
	case ofVolume && r.has(price|pay), r.has(howMuch) && r.has(traded) && r.has(where) && r.has(price|pay) && !r.has(more):
		return []Intent{Volume, ranking}
	case ofVolume:
		q.ByHouse = ofHouses && len(q.Houses) != 1
		return []Intent{Volume}
	case ofChange && (r.has(where) || p.named > 1 && r.has(than|compare|more|within) || ofHouses && len(q.Houses) != 1):
		return []Intent{Trend, Gaps}
	case ofChange:
		return []Intent{Trend}
	case ofHouses && (ofPrice || r.has(where|good|cheap|how|more)):
		return []Intent{Houses}
	case !ofPrice, r.has(farm|much) && !ofMoney && !r.has(good|cheap|gap), r.has(farm) && !r.has(send|sell|market|price|pay|what|cheap):
		return nil
	case len(p.markets) == 1 && r.has(where) && !r.has(market|than):
		if p.inside { // 가락에서 포도 어디가 더 줘
			return []Intent{Houses}
		}
		return []Intent{Houses, ranking}
	case choice && q.From != "" && p.named < 2 && !r.has(usually|same|gap|than):
		return []Intent{Gaps, Trend} // over a run of days no market is the dearest, but for the same goods
	case choice || len(p.markets) == 1 && r.has(than|most) && r.has(pay|good) && !r.has(what|howMuch|price):
		return []Intent{ranking}
	case r.has(most | more | than):
		return nil // the dearest lot is no median
	case q.Recent && !r.has(what|howMuch):
		return []Intent{Trend, Gaps, Ranking}
	}
	q.Level = ofMoney || r.has(howMuch|how)
	return []Intent{Ranking}
}

// unused returns the roles that a reading cannot account for. A cheap price is the other end
// of a comparison, or a fall. A buyer asks about wholesale prices only by naming markets.
func (q Question) unused(reading Intent, r role, p places) role {
	unused := other | unread
	if !q.Lowest && reading != Trend && (!q.Recent || p.named+len(q.Houses) < 2 || reading == Volume) {
		unused |= cheap
	}
	if !r.has(market|house) && p.named < 2 || !r.has(cheap|price|pay) {
		unused |= buy
	}
	return unused
}
