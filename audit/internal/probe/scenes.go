package probe

import (
	"slices"
	"time"

	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// A Scene is what the feed serves during one run.
type Scene struct {
	Cue
	Day *replay.Day
	// Earlier returns a day before the date under which Day is served. If it is
	// nil, or returns nil, that day has no rows.
	Earlier func(last lots.Date, daysBack int) *replay.Day
	// BestMarket is the code of the market that pays most, on a stage of several.
	BestMarket string
	// DaysLater is how long after the stage's day Day is. It may be negative.
	DaysLater int
	// Staged is set if the product's lots are made up.
	Staged bool
}

// A Cue names a scene. Probes that share a scene share its cue, and it is run once.
type Cue struct {
	Fault replay.Fault // "" for none
	// Repeats has the one request that hangs do so each time that it is sent.
	Repeats bool
	// Later is how far the tool's clock is ahead of noon on the scene's day.
	Later time.Duration

	day       layout
	on        target
	failedDay int // for oneDay, in days back
	key       string
}

// The cues from which a tool's outputs are understood.
var (
	Plain     Cue                   // the control of most probes
	OtherDay  = Cue{day: otherDay}  // other prices, and another best market
	Neighbour = Cue{day: neighbour} // other lots on a day nearby
	// EmptyDays have no rows. To a careless tool the second looks just as an error does.
	EmptyDays = []Cue{{day: noRows}, {day: noRows, Fault: "items-absent"}}
)

// A layout is a choice of lots for the day.
type layout int

const (
	plain layout = iota
	otherDay
	bestFirst
	bestLast
	halfDay // of bestLast
	otherPacks
	fractionalPacks
	houseNames
	equalLots
	absurdPrice
	lookAlike
	grams
	resent
	nulls
	eveningBefore
	oneRow
	noRows
	onlyEarlierDays
	neighbour // other lots on a day nearby, which the tool is told to ask for
)

// changedLots are the layouts that a series must get right on each of its days.
var changedLots = []layout{bestFirst, bestLast, otherPacks, fractionalPacks, houseNames, absurdPrice, lookAlike, grams, resent, nulls, eveningBefore}

// A target is the requests that meet a fault.
type target int

const (
	everyRequest target = iota
	laterPages
	secondPage
	bestMarket
	oneDay
	firstLot // those whose reply would have the day's first lot
)

// FaultFor returns what goes wrong with a request, when the scene's day is
// served under a date. The code tables never fail.
func (s Scene) FaultFor(r replay.Request, date lots.Date) replay.Fault {
	spared := r.Feed == "" ||
		s.on == laterPages && r.Page < 2 ||
		s.on == secondPage && r.Page != 2 ||
		s.on == bestMarket && r.Query.Get(feed.MarketCode.Equals()) != s.BestMarket ||
		s.on == oneDay && r.Date != date.AddDays(-s.failedDay) ||
		s.on == firstLot && !asksFor(r, date, &s.Day.Rows[0])
	if spared {
		return ""
	}
	return s.Fault
}

// asksFor reports whether a request is for a first page that can hold a row
// served under a date, or under any if that is empty.
func asksFor(r replay.Request, date lots.Date, row *feed.Row) bool {
	for f := range row.All() {
		if value := r.Query.Get(f.Equals()); f != feed.Date && value != "" && value != row.Get(f) {
			return false
		}
	}
	return r.Page == 1 && (date == "" || r.From <= date && date <= r.To)
}

// Normal returns the cue in the one form that its scene has.
func (c Cue) Normal() Cue {
	if c.Fault == "" {
		c.on, c.failedDay = everyRequest, 0
	}
	return c
}

// Scene builds the scene for a cue.
func (s *Stage) Scene(cue Cue) Scene {
	scene := Scene{Cue: cue, Staged: true, Day: s.dayOf(s.day.Date, s.layOut(cue.day))}
	if cue.day == neighbour {
		scene.DaysLater = neighbourOf(s.day.Date)
		date := s.day.Date.AddDays(scene.DaysLater)
		scene.Day = s.dayOf(date, s.rows(s.changed(func(l *lot) { l.wonPerKg *= DearerDay }), date, lateInTheDay))
	}
	if s.Series || cue.day == onlyEarlierDays {
		scene.Earlier = s.Earlier
	}
	if s.Series && cue.Fault == "" && slices.Contains(changedLots, cue.day) { // a tool may read its earlier days with less care
		scene.Earlier = func(last lots.Date, daysBack int) *replay.Day { return s.earlier(cue.day, last, daysBack) }
	}
	if s.venues[best].market != s.venues[second].market {
		scene.BestMarket = s.venues[best].market.Code
	}
	return scene
}

// neighbourOf returns the days from a date to the nearest other trading day of
// its month, with which it may share a file.
func neighbourOf(date lots.Date) int {
	steps := []int{-1, 1, -2, 2}
	return steps[slices.IndexFunc(steps, func(n int) bool {
		return !date.AddDays(n).IsDayOff() && date.AddDays(n).Time().Month() == date.Time().Month()
	})]
}

// Earlier returns a made-up day before the stage's, which is served as last. Any
// 23 days in a row have different prices, and one working day a week has no trades.
func (s *Stage) Earlier(last lots.Date, daysBack int) *replay.Day {
	return s.earlier(plain, last, daysBack)
}

func (s *Stage) earlier(day layout, last lots.Date, daysBack int) *replay.Day {
	idle := 3
	if last.AddDays(-idle).IsDayOff() {
		idle--
	}
	if daysBack%7 == idle {
		return nil
	}
	past := *s
	past.day.Date, past.others = s.day.Date.AddDays(-daysBack), nil
	past.scale *= 1 - 0.02*float64(1+daysBack%23)
	return past.dayOf(past.day.Date, past.layOut(day))
}

func (s *Stage) layOut(day layout) []feed.Row {
	isBest := func(l lot) bool { return l.market == best }
	var first, last []lot // served before and after the other products
	switch day {
	case noRows, onlyEarlierDays, neighbour:
		return nil
	case oneRow:
		return s.layOut(plain)[:1]
	case halfDay:
		whole := s.layOut(bestLast)
		return slices.Concat(whole[:feed.MaxPageRows/2], s.others[:len(s.others)/2])
	case plain:
		first = s.few()
	case otherDay:
		first = s.changed(func(l *lot) {
			l.wonPerKg, l.market = l.wonPerKg*DearerDay, [...]int{best: second, second: best, third: third}[l.market]
		})
	case bestFirst:
		first = s.many()
	case bestLast:
		first, last = slices.DeleteFunc(s.many(), isBest), slices.DeleteFunc(s.many(), func(l lot) bool { return !isBest(l) })
	case otherPacks:
		first = s.changed(func(l *lot) { l.packKg = [...]float64{best: 5, second: largestPackKg, third: usualPackKg}[l.market] })
	case fractionalPacks:
		first = s.changed(func(l *lot) { l.packKg = [...]float64{best: 1.5, second: 0.5, third: 7.5}[l.market] })
	case houseNames:
		first = s.changed(func(l *lot) {
			if isBest(*l) && l.wonPerKg > cheapWonPerKg {
				l.edit = func(row *feed.Row) { row.Set(feed.HouseProduct, "국산"); row.Set(feed.HouseVariety, "상품") }
			}
		})
	case equalLots:
		for _, l := range s.few() {
			first = append(first, l, l)
		}
	case absurdPrice:
		// The price of a box of bananas on 2026-08-14.
		first = append([]lot{s.extra(93_939_393/s.packKg/s.scale, nil)}, s.few()...)
	case lookAlike:
		first = append(slices.Repeat([]lot{s.extra(dearestWonPerKg, s.disguise)}, 3*s.runs*len(wonPerKg[best])), s.few()...)
	case grams:
		first = s.changed(func(l *lot) {
			if isBest(*l) {
				l.edit = s.inGrams
			}
		})
	case resent:
		first = s.changed(func(l *lot) { l.resent = isBest(*l) && l.wonPerKg < cheapWonPerKg })
	case nulls:
		first = s.withNulls()
	case eveningBefore:
		first = s.changed(func(l *lot) { l.evening = l.market != s.cheapest })
	}
	return slices.Concat(s.rows(first, s.day.Date, lateInTheDay), s.others, s.rows(last, s.day.Date, earlyInTheDay))
}

// changed returns the control's lots, each with a change.
func (s *Stage) changed(change func(*lot)) []lot {
	sales := s.few()
	for i := range sales {
		change(&sales[i])
	}
	return sales
}

// extra returns one more lot for the cheapest market.
func (s *Stage) extra(wonPerKg float64, edit func(*feed.Row)) lot {
	return lot{market: s.cheapest, wonPerKg: wonPerKg, packKg: s.packKg, soldKg: soldKg[second], edit: edit}
}

// disguise makes a row one of the look-alike product.
func (s *Stage) disguise(row *feed.Row) {
	for f, v := range s.lookAlike.All() {
		row.SetValue(f, v)
	}
}

func (s *Stage) inGrams(row *feed.Row) {
	row.Set(feed.UnitCode, "11")
	row.Set(feed.Unit, "g")
	row.Set(feed.UnitSize, decimal(s.packKg*1000))
}

// withNulls uses the two fields that real rows have as null. It puts them in
// the cheapest market's lots, and in a lot of another product, since a filter
// often reads more of the rows that it rejects than of those that it keeps.
func (s *Stage) withNulls() []lot {
	erase := func(row *feed.Row) {
		row.SetValue(feed.HouseProduct, feed.Null)
		row.SetValue(feed.OriginCode, feed.Null)
	}
	sales := []lot{s.extra(2000, func(row *feed.Row) {
		for _, f := range nameFields {
			row.Set(f, "기타")
		}
		row.Set(feed.ProductCode, "Z8")
		erase(row)
	})}
	for _, l := range s.few() {
		if l.market == s.cheapest {
			l.edit = erase
		}
		sales = append(sales, l)
	}
	return sales
}
