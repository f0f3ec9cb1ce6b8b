package fetch

import (
	"cmp"
	"maps"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// nearDays is how far before and after a day the store is asked who trades.
const nearDays = 14

// garak has about a quarter of all lots. A settled feed is asked market by
// market, and answers for a missing one as for a closed one, so this one is
// expected there even by an empty store.
var garak = lots.Venue{Market: "서울가락", MarketCode: "110001"}

// awaited returns the markets and auction houses that are expected on a day and
// are not among those present. What earlier looks awaited stays awaited until it
// comes, and once the owner has ended the wait nothing is added.
//
// The result goes into the manifest, so that judging a day needs no other day.
func (c *Client) awaited(date lots.Date, present venues, past history, before []store.Judged) []lots.Venue {
	awaited := stillAwaited(before, present)
	if !date.IsDayOff() && !slices.ContainsFunc(before, func(j store.Judged) bool { return j.Accepted.Absence }) {
		awaited = append(awaited, c.expected(date, past)...)
	}
	awaited = slices.DeleteFunc(awaited, func(v lots.Venue) bool {
		return present.has(v) || !v.WholeMarket() && !present.has(lots.Venue{MarketCode: v.MarketCode}) // its market stands for it
	})
	slices.SortStableFunc(awaited, func(a, b lots.Venue) int {
		return cmp.Or(cmp.Compare(a.MarketCode, b.MarketCode), cmp.Compare(a.HouseCode, b.HouseCode))
	})
	return slices.CompactFunc(awaited, func(a, b lots.Venue) bool { return idOf(a) == idOf(b) })
}

// stillAwaited returns those that the last look awaited, and that are not present.
func stillAwaited(before []store.Judged, present venues) []lots.Venue {
	if len(before) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(before[len(before)-1].Awaited), present.has)
}

// expected returns the venues that traded on at least two, and at least two
// thirds, of the working days near a date. It leaves out those that never traded
// on that day of the week.
func (c *Client) expected(date lots.Date, past history) (expected []lots.Venue) {
	type neighbour struct {
		store.Judged
		venues
	}
	var near []neighbour
	known := venues{}
	for i := -nearDays; i <= nearDays; i++ {
		snap, ok := past.newest(date.AddDays(i), realDay)
		if !ok || i == 0 || snap.Rows == 0 || snap.Date.IsDayOff() {
			continue
		}
		if traded, err := c.venuesOf(snap.Snapshot); err == nil { // damage is reported with its own day
			near = append(near, neighbour{snap, traded})
			maps.Copy(known, traded)
		}
	}
	for id, v := range known {
		var all, sameWeekday struct{ traded, of int }
		for _, n := range near {
			// Where it may still arrive, its absence says nothing.
			if n.Revisable() && slices.ContainsFunc(n.Awaited, func(a lots.Venue) bool { return idOf(a) == id || idOf(a) == venueID{market: id.market} }) {
				continue
			}
			traded := min(1, n.venues[id].rows)
			all.traded, all.of = all.traded+traded, all.of+1
			if n.Date.Time().Weekday() == date.Time().Weekday() {
				sameWeekday.traded, sameWeekday.of = sameWeekday.traded+traded, sameWeekday.of+1
			}
		}
		if all.traded >= 2 && 3*all.traded >= 2*all.of && (sameWeekday.of < 2 || sameWeekday.traded > 0) {
			expected = append(expected, v.Venue)
		}
	}
	if c.options.Feed.IsSettled() {
		expected = append(expected, garak)
	}
	if c.options.Feed == lots.Totals {
		expected = append(expected, c.withLots(date)...)
	}
	return expected
}

// withLots returns the venues of a day's real lots. They traded, so they will settle.
func (c *Client) withLots(date lots.Date) (traded []lots.Venue) {
	held, _ := c.store.List(store.Filter{From: date, To: date}) // damage is reported with its own feed
	for _, j := range held {
		if j.Feed == lots.Totals || j.Synthetic || !answers(j) {
			continue
		}
		all, _ := c.venuesOf(j.Snapshot)
		for _, v := range all {
			traded = append(traded, v.Venue)
		}
	}
	return traded
}
