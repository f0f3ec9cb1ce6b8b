package measure

import (
	"cmp"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/warn"
)

// A tradeDay is what is known of a product, or of all products together, on one day.
type tradeDay struct {
	date          lots.Date
	sold, settled stats.Sales
	// totals are the snapshots behind settled, and nil unless they are whole.
	totals     []*store.Snapshot
	awaited    []lots.Venue // in the lots
	open       bool         // the feed has rows that day, of any product
	markets    int          // with a row of the product
	lacksHouse bool         // the totals are not whole, for any product
	notes      []note       // on the volumes, if those are from lots
	scope      string       // of all products together: only days of one scope are compared
}

// A note is one of the things that a warning names, with the totals that show it, if any do.
type note struct {
	code   string // of the warning
	about  string
	totals store.Snapshot
}

// A tradePeriod is the days of a period that are known.
type tradePeriod struct {
	start lots.Date
	days  []tradeDay
	sum   stats.Groups // of all of them; see [tradePeriod.groups]
}

// source returns the totals if they are whole on every day. A day off with no lots needs none.
func source(days []tradeDay) stats.Source {
	lacks := func(d tradeDay) bool { return d.totals == nil && (!d.date.IsDayOff() || !d.sold.IsEmpty()) }
	if slices.ContainsFunc(days, lacks) || !slices.ContainsFunc(days, func(d tradeDay) bool { return d.totals != nil }) {
		return stats.FromLots
	}
	return stats.FromTotals
}

// groups sums some of the period's days. The sum of all of them is kept, to serve the next period too.
func (p *tradePeriod) groups(days []tradeDay, from stats.Source) stats.Groups {
	all := len(days) == len(p.days)
	if all && p.sum.Source() == from {
		return p.sum
	}
	var sold, settled []stats.Sales
	for _, d := range days {
		sold, settled = append(sold, d.sold), append(settled, d.settled)
	}
	sum := stats.SumGroups(sold, settled, from)
	if all {
		p.sum = sum
	}
	return sum
}

// A ledger prices one product, or all together, period after period.
type ledger struct {
	product string
	before  *tradePeriod // the last one with any trade, but for a day off
	told    bool         // the groups of before have had their rows as gone
}

// An entry is a period that is summed, and set beside the one before.
type entry struct {
	row     *ProductPeriod // what all its rows share
	groups  stats.Groups
	against stats.Comparison
	totals  []*store.Snapshot // that it rests on
	awaited []lots.Venue
	notes   []note
}

// close sums a period. It reports false if the period has no row to show.
func (l *ledger) close(length Period, now *tradePeriod, grouped bool) (e entry, ok bool) {
	from, before := source(now.days), l.before
	e.row, e.groups = &ProductPeriod{Period: now.start, Product: l.product}, now.groups(now.days, from)
	if ok = e.groups.Len() > 0; ok {
		if length != Daily || !now.start.IsDayOff() { // Monday is compared with Saturday
			l.before, l.told = now, false
		}
	} else if ok = grouped && before != nil && !l.told && slices.ContainsFunc(now.days, func(d tradeDay) bool { return d.open && !d.date.IsDayOff() }); !ok {
		return e, false
	} else {
		l.told = true
	}
	e.restOn(now.days, from)
	if before == nil {
		return e, true
	}
	ours, theirs := length.alike(now.days, before.days)
	unlike := len(ours) == 0
	if unlike {
		ours, theirs = now.days, before.days
	}
	theirSource := from
	if source(theirs) == stats.FromLots {
		theirSource = stats.FromLots
	}
	e.against = stats.Comparison{Now: now.groups(ours, from), Before: before.groups(theirs, theirSource), OnlyPrices: unlike}
	e.row.Before, e.row.DaysCompared, e.row.DaysBefore = before.start, length.count(ours), length.count(theirs)
	e.restOn(theirs, theirSource)
	if !unlike && from == stats.FromLots && source(before.days) == stats.FromTotals {
		e.notes = append(e.notes, note{code: warn.ChangeFromLots.Code, about: string(now.start)})
	}
	e.noteFewMarkets(length, slices.Concat(ours, theirs))
	return e, true
}

// manyMarkets is from how many markets on it means something that a day has under half of them. It was chosen, not derived.
const manyMarkets = 10

// noteFewMarkets notes those of the days compared on which most of the product's markets have no lot.
func (e *entry) noteFewMarkets(length Period, days []tradeDay) {
	most := slices.MaxFunc(days, func(a, b tradeDay) int { return cmp.Compare(a.markets, b.markets) }).markets
	for _, d := range days {
		if most >= manyMarkets && 2*d.markets < most && length.counts(d.date) {
			e.notes = append(e.notes, note{code: warn.FewMarketsCompared.Code, about: string(d.date) + " " + e.row.Product})
		}
	}
}

func (e *entry) restOn(days []tradeDay, from stats.Source) {
	for _, d := range days {
		if from == stats.FromTotals {
			e.totals = append(e.totals, d.totals...)
		} else {
			e.notes = append(e.notes, d.notes...)
		}
		e.awaited = append(e.awaited, d.awaited...)
	}
}

// awaits reports whether lots of a group may be among those that have not come.
func (e *entry) awaits(l *stats.Labels) bool {
	return slices.ContainsFunc(e.awaited, func(v lots.Venue) bool {
		return (l.Market == "" || l.Market == v.Market) && (l.House == "" || v.WholeMarket() || l.House == v.House)
	})
}

// alike returns the days on which two periods are compared: all of them if neither lacks
// a working day, and otherwise the weekdays, or the days of the month, that both have.
func (p Period) alike(now, before []tradeDay) (ours, theirs []tradeDay) {
	isWhole := func(days []tradeDay) bool {
		working := slices.DeleteFunc(p.Days(days[0].date), func(d lots.Date) bool { return !p.counts(d) })
		return p.count(days) == len(working) && !slices.ContainsFunc(days, func(d tradeDay) bool { return d.scope != now[0].scope })
	}
	if isWhole(now) && isWhole(before) {
		return now, before
	}
	for _, d := range now {
		if i := slices.IndexFunc(before, func(b tradeDay) bool { return p.place(b.date) == p.place(d.date) && b.scope == d.scope }); i >= 0 {
			ours, theirs = append(ours, d), append(theirs, before[i])
		}
	}
	return ours, theirs
}

// count counts the days that [Period.counts].
func (p Period) count(days []tradeDay) (n int) {
	for _, d := range days {
		if p.counts(d.date) {
			n++
		}
	}
	return n
}
