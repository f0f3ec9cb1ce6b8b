package measure

import (
	"cmp"
	"maps"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/num"
	"example.org/assay/internal/warn"
)

// A tradeDay is what is known of a product, or of all products together, on one day.
type tradeDay struct {
	date          lots.Date
	sold, settled stats.Sales
	kg            map[string]float64 // sold, by market
	// totals are the snapshots behind settled, and nil unless they are whole.
	totals  []*store.Snapshot
	awaited []lots.Venue // in the lots
	opening
	lacksHouse bool   // the totals are not whole, for any product
	notes      []note // on the volumes, if those are from lots
	scope      string // of all products together: only days of one scope are compared
}

func (d tradeDay) isWorkingDay() bool { return d.anyRow && !d.date.IsDayOff() }

func (d tradeDay) isHolidayBeside(other tradeDay) bool {
	return d.date.IsDayOff() && !other.date.IsDayOff() || d.mostlyClosedBeside(other.opening)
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
	before  *tradePeriod // the last one with any trade, but for a day off or a holiday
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
func (l *ledger) close(length Period, now *tradePeriod, by []lots.Column) (e entry, ok bool) {
	from, before := source(now.days), l.before
	e.row, e.groups = &ProductPeriod{Period: now.start, Product: l.product}, now.groups(now.days, from)
	holiday := length == Daily && before != nil && now.days[0].isHolidayBeside(before.days[0]) && now.start <= before.start.AddDays(daysLookedBack)
	if ok = e.groups.Len() > 0; ok {
		if length != Daily || !holiday && !now.start.IsDayOff() { // Monday is compared with Saturday
			l.before, l.told = now, false
		}
	} else if ok = len(by) > 0 && before != nil && !l.told && !holiday && slices.ContainsFunc(now.days, tradeDay.isWorkingDay); !ok {
		return e, false
	} else {
		l.told = true
	}
	e.restOn(now.days, from)
	if before == nil {
		return e, true
	}
	ours, theirs, holidays := length.alike(now.days, before.days)
	for _, d := range holidays {
		e.noteHoliday(d)
	}
	unlike := len(ours) == 0
	if unlike && holidays != nil {
		return e, true
	} else if unlike {
		ours, theirs = now.days, before.days
	}
	theirSource := from // lots are set beside lots, to tell which groups are new or gone
	if source(theirs) == stats.FromLots {
		theirSource = stats.FromLots
	}
	var oneSided []string // a market or a house that has its own row shows as new or gone
	if !unlike && from == stats.FromLots && !slices.Contains(by, lots.MarketName) && !slices.Contains(by, lots.House) {
		oneSided = slices.Concat(length.seenOnlyIn(ours, theirs), length.seenOnlyIn(theirs, ours))
	}
	for _, market := range oneSided {
		e.notes = append(e.notes, note{code: warn.MarketsOnOneSide.Code, about: market})
	}
	e.against = stats.Comparison{
		AllBefore: before.groups(before.days, source(before.days)),
		Now:       now.groups(ours, from), Before: before.groups(theirs, theirSource),
		OnlyPrices: unlike || oneSided != nil, TwoSources: from != theirSource || from != source(before.days),
	}
	e.row.Before, e.row.DaysCompared, e.row.DaysBefore = before.start, length.count(ours), length.count(theirs)
	e.restOn(theirs, theirSource)
	return e, true
}

// noteHoliday notes a working day that is left out of the changes.
func (e *entry) noteHoliday(d tradeDay) {
	if !d.date.IsDayOff() {
		e.notes = append(e.notes, note{code: warn.Holidays.Code, about: string(d.date)})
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

// alike returns the days on which two periods are compared: the weekdays, or the days of the month, that both
// have, less those where one of the two is a holiday. Two whole months are compared as they are, holidays and all.
func (p Period) alike(now, before []tradeDay) (ours, theirs, holidays []tradeDay) {
	for _, d := range now {
		switch i := slices.IndexFunc(before, func(b tradeDay) bool { return p.place(b.date) == p.place(d.date) && b.scope == d.scope }); {
		case i < 0:
		case d.isHolidayBeside(before[i]):
			holidays = append(holidays, d)
		case before[i].isHolidayBeside(d):
			holidays = append(holidays, before[i])
		default:
			ours, theirs = append(ours, d), append(theirs, before[i])
		}
	}
	isWhole := func(days []tradeDay) bool {
		working := slices.DeleteFunc(p.Days(days[0].date), func(d lots.Date) bool { return !p.counts(d) })
		return p.count(days) == len(working) && !slices.ContainsFunc(days, func(d tradeDay) bool { return d.scope != now[0].scope })
	}
	if isWhole(now) && isWhole(before) && (holidays == nil || p == Monthly) {
		return now, before, nil
	}
	return ours, theirs, holidays
}

// mostOneSided is the share of a period's weight that may be from markets which the other did not see. It was chosen, not derived.
const mostOneSided = 0.2

// seenOnlyIn weighs what markets sold on some days while they have no row of any product on the matching other days.
// If that is over [mostOneSided], it names the largest. Two months are matched as wholes, since their weekdays differ.
func (p Period) seenOnlyIn(days, others []tradeDay) (largest []string) {
	var all, oneSided num.Sum
	kgOf := map[string]float64{}
	for _, d := range days {
		for market, kg := range d.kg {
			saw := func(o tradeDay) bool {
				return (p == Monthly || p.place(o.date) == p.place(d.date)) && slices.Contains(o.markets, market)
			}
			if all = all.Plus(kg); market != "" && !d.date.IsDayOff() && !slices.ContainsFunc(others, saw) {
				oneSided, kgOf[market] = oneSided.Plus(kg), kgOf[market]+kg
			}
		}
	}
	if oneSided.Total() <= mostOneSided*all.Total() {
		return nil
	}
	return []string{slices.MaxFunc(slices.Sorted(maps.Keys(kgOf)), func(a, b string) int { return cmp.Compare(kgOf[a], kgOf[b]) })}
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
