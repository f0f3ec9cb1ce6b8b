package question

import (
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
	q.From, q.Lowest = lots.Date(when(q.Recent, string(q.From))), q.Lowest && intent != Trend
	if q.Intent = intent; intent == Ranking || intent == Gaps {
		q.Houses = nil
	}
	return q
}

// A request is what a question asks for. It can be answered if it has exactly one intent.
type request struct {
	intents                                  []Intent
	ofChange, recent, lowest, level, byHouse bool
	forecast, negation                       bool
	unread                                   []string
}

// ask decides what the words ask for. An intent needs words that ask for it, and no word left over that could change it.
func (ws words) ask(p places, hasFiller bool) request {
	start, isDated := ws.asking(), ws.roles().has(day|weekday)
	r := ws[start:].roles()
	for _, w := range ws[:start] { // where and when hold for the whole question
		if r |= w.role & (house | place | span); !isDated || w.has(times) {
			r |= w.role & (lately | habit)
		}
		if w.has(change) && w.has(than) {
			r |= change
		}
	}
	a, isChoice := weigh(r, p, isDated, !hasFiller && !r.has(^(conditions|particles|where|which|house|lately|recent|habit)))
	if single(a.intents) == Trend && !ws.asksOverTime(start) {
		a.intents = []Intent{Trend, Ranking, Gaps}
	}

	// An intent that no word names outright is what is left when one is missed, so then every word must be known.
	isSure := map[Intent]bool{Ranking: isChoice && isDated, Gaps: true, Houses: r.has(price | pay | good | cheap | compare | sell), Trend: r.has(change), Volume: r.has(volume)}[single(a.intents)]
	leftOver := other
	if !a.lowest && !a.ofChange && !r.has(volume) && (!isChoice || p.markets == nil) {
		leftOver |= cheap
	}
	if !isChoice && !a.ofChange || !r.has(market|house|place|change) { // a buyer may mean a shop
		leftOver |= buy
	}
	for i, w := range ws {
		a.forecast = a.forecast || w.has(forecast) || i >= start && w.has(will) && (w.has(change) || !isChoice && !w.has(sell|pay|place|goods|unknown))
		a.negation = a.negation || w.has(without) && !w.has(lately|habit|unknown)
		stops := w.has(other) || i >= start && (w.has(leftOver) || w.has(unknown) && (!isSure || ws.couldMatter(i)))
		stops = stops || i < start && w.houses != nil && single(a.intents) != Houses // it may only say where the asker works
		if stops || w.has(unknown) || w.role&^r&(volume|change|cheap|lately) != 0 {
			a.unread = appendNew(a.unread, w.typed)
		}
		if stops {
			a.intents = nil
		}
	}
	return a
}

// asking returns where the part that asks begins: at the last clause that could stand alone
// as a question. What comes before only leads up to it: 값이 떨어졌는데, I have 50 boxes.
func (ws words) asking() int {
	for i := len(ws) - 1; i > 0; i-- {
		rest := ws[i:].roles()
		twoMarkets := ws[len(ws)-1].has(place) && ws[i:len(ws)-1].roles().has(place)
		if ws[i-1].has(pause) && (rest.has(volume|change|price|house) || rest.has(where) && rest.has(sell|pay|good) || rest.has(what) && rest.has(goods|place) || twoMarkets) {
			return i
		}
	}
	return 0
}

// asksOverTime reports whether the part that asks sets a price against its own past. A word of change is not enough, since
// most also tell where goods go, what they fetched or how a market stands: 가락에 올라가면, 몇 원에 떨어졌나, 딴 데보다 빠지나.
// So the time that it is measured from must be named, or nothing else may be asked.
func (ws words) asksOverTime(start int) bool {
	var ofChange, hasStart, asksMore bool
	for i, w := range ws {
		isTime, next := w.has(times|lately), ws.at(i+1)
		switch {
		case isTime && w.has(than|since|from|change):
			hasStart = true
		case i < start && !w.has(recent):
			continue
		case w.has(than):
			return false
		case w.has(pay | good | sell), w.has(place) && w.has(to), w.has(lately) && !w.has(recent),
			w.has(what) && (w.has(to) || !next.has(change)): // 얼마 올랐나 asks for the size of the change
			asksMore = true
		}
		ofChange = ofChange || w.has(change) && (!w.has(direction) || next.role == 0 || next.has(times|lately|change)) ||
			w.has(recent) && ws[start:].roles().has(how|more)
	}
	return hasStart || ofChange && !asksMore
}

// couldMatter reports whether an unknown word could change a question that is whole without it. A verb cannot.
// Anything else can if it may be a place, or stands beside the goods or a word that asks: 블랙사파이어 포도, 포도 봉지값.
func (ws words) couldMatter(i int) bool {
	asks := goods | pack | price | pay | what | volume | much | change | good | cheap | most | which
	w, before, next := ws[i], ws.at(i-1), ws.at(i+1)
	isBeside := next.has(asks|market|hall|unknown) || next.has(and|than) && !next.isKorean() || before.has(asks) && !before.has(verb|pause)
	return !w.has(pause) && (next.has(goods) || !w.has(verb) && (isBeside || w.has(at|to|from|and)))
}

// weigh returns what the roles r are evidence for. A question is about a price or a volume, and asks for its level,
// for its change, or for a choice among markets or houses. A terse one has nothing but conditions.
func weigh(r role, p places, isDated, isTerse bool) (a request, isChoice bool) {
	isSeveral, judges := p.named > 1 || len(p.houses) > 1, r.has(good|cheap|pay|more|most)
	amongMarkets := r.has(market|hall|house) && (judges || r.has(much)) && (p.named == 0 || r.has(house|than))
	againstOthers := p.markets != nil && !r.has(change) && (r.has(than) || judges && (len(p.markets) > 1 || r.has(habit) || r.has(most|lately) && !r.has(price|what|howMuch)))
	isChoice = r.has(where|compare) || isSeveral || amongMarkets || againstOthers

	ofMoney := r.has(price | pay | what)
	isAmount := r.has(much) && r.has(traded|sell|place|market|times|lately) && (!r.has(compare) || !r.has(habit)) || r.has(howMuch|most) && r.has(traded) && !r.has(more|cheap|compare)
	ofVolume := r.has(volume) || isAmount && !ofMoney && !r.has(good|change|farm) && (!r.has(sell) || !r.has(where) || r.has(most))
	ofPrice := ofMoney || isTerse || isSeveral || r.has(compare) || isChoice && (judges || r.has(sell|how|lately)) ||
		r.has(howMuch) && !r.has(sell) || r.has(how) && (isDated || r.has(place))
	ofHouses := r.has(house) && (len(p.houses) != 1 || !ofVolume && !r.has(change)) || r.has(hall) && isChoice

	a.ofChange = r.has(change) || r.has(lately) && (r.has(how) || r.has(more) && r.has(price|pay|good|cheap)) && !r.has(sell) && !isChoice && !ofHouses && !ofVolume
	a.recent = a.ofChange || r.has(lately) || r.has(habit) && isChoice && !isDated && !ofVolume
	a.lowest = r.has(cheap) && !r.has(good|change) && (!r.has(sell) || r.has(market|house|most)) && (isChoice || ofHouses)
	a.byHouse, a.level = ofHouses, !isChoice && (ofMoney || r.has(howMuch|how))
	ranking := Ranking
	if a.recent {
		ranking = Gaps
	}
	switch {
	case r.has(farm) && !ofMoney && (r.has(change) || !r.has(volume|sell|place|market|house|traded)): // 농가 줄었나, who grows the most
	case ofVolume && r.has(price|pay):
		a.intents = []Intent{Volume, ranking}
	case ofVolume && a.ofChange && (r.has(what) || r.has(where|compare) && !r.has(than)):
		a.intents = []Intent{Volume, Trend}
	case ofVolume:
		a.intents = []Intent{Volume}
	case a.ofChange && (ofHouses || r.has(house) && r.has(sell)):
		a.intents = []Intent{Trend, Houses}
	case a.ofChange && (r.has(where) || isSeveral && r.has(than|more) || r.has(compare) && (isSeveral || !r.has(than))), // a change, and a choice too
		!a.recent && r.has(now) && isDated: // two times
		a.intents = []Intent{Trend, ranking}
	case a.ofChange:
		a.intents = []Intent{Trend}
	case !ofPrice:
	case ofHouses, p.inside && r.has(where) && !r.has(market|than): // 가락에서 포도 어디가 더 줘
		a.intents = []Intent{Houses}
	case len(p.markets) == 1 && r.has(where) && !r.has(market|than|compare):
		a.intents = []Intent{Houses, ranking}
	case isChoice:
		a.intents = []Intent{ranking}
	case r.has(most | more | than): // the dearest lot is no median
	case r.has(lately) && !r.has(what|howMuch):
		a.intents = []Intent{Trend, Gaps, Ranking}
	default:
		a.intents = []Intent{Ranking}
	}
	return a, isChoice
}
