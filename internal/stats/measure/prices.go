package measure

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/textfmt"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// PriceOptions say how prices are grouped. The zero value gives one price for
// each product and day.
type PriceOptions struct {
	Period   Period
	Grouping stats.Grouping
	// LookBack gives the first period its changes, from the store's days before the selection.
	LookBack bool
}

// PriceList is prices by period and product.
type PriceList struct {
	By       lots.Column     `json:"by,omitzero"` // the grouping's column, if it has just one
	Groups   []lots.Column   `json:"groups"`      // all of its columns
	Period   Period          `json:"period"`
	Narrowed stats.Narrowing `json:"narrowed,omitzero"`
	// From and To are the first and the last selected day that is known for a product with a price.
	From   lots.Date      `json:"from"`
	To     lots.Date      `json:"to"`
	Prices []*PeriodPrice `json:"prices"`
	// AllProducts sums each group over the products, if there are several. Its rows have no product and no price.
	AllProducts []*PeriodPrice `json:"all_products,omitempty"`
	// Impossible are the lots that cannot be sales, and are in no volume.
	Impossible []stats.Suspect `json:"impossible,omitempty"`
	// Missing gives, for each product with a price, the days of the periods between
	// From and To, Sundays too, that have no complete and closed snapshot among those selected.
	// On any other day without a price, the feed shows no such lot.
	Missing map[string][]lots.Date `json:"missing"`
}

// A PeriodPrice is a price over one period.
type PeriodPrice struct {
	*ProductPeriod
	stats.Price
	// Awaited is set if a market or house whose lots would count here, or in the changes, has not come.
	Awaited bool `json:"awaited,omitzero"`
}

// A ProductPeriod is what the prices of one product's groups share in a period.
type ProductPeriod struct {
	Period  lots.Date `json:"period"` // its first day
	Product string    `json:"product,omitzero"`
	// Before is the period that the changes are measured from: the product's last
	// earlier one with lots.
	Before lots.Date `json:"before,omitzero"`
	// DaysMissing are the days of the period that are not in the price, for want
	// of a complete and closed snapshot among those selected. A Sunday is not one.
	DaysMissing []lots.Date `json:"days_missing"`
	// Days counts the period's other days. The changes compare DaysCompared of them with
	// DaysBefore of Before: see [Period.alike]. The Sundays of a week or a month are not counted.
	Days         int `json:"days"`
	DaysCompared int `json:"days_compared"`
	DaysBefore   int `json:"days_before"`
}

// UnevenDays reports whether the change in volume compares unequal numbers of days, as that of two months may.
func (p *PeriodPrice) UnevenDays() bool {
	return p.VolumeChange != nil && p.DaysCompared != p.DaysBefore
}

// Prices gives median and weight-averaged won/kg, volume and turnover. It takes every complete
// and closed pair, even one too thin to compare markets in. A product's volumes in a period
// are from the settled totals where those account for all its trade. The sample is the lots.
func Prices(ctx context.Context, s *store.Store, q Query, o PriceOptions) (e result.Envelope[PriceList], err error) {
	o.Period, q.Products = cmp.Or(o.Period, Daily), union(nil, q.Products)
	seen, earlier := newSurvey(), newSurvey()
	days, err := seen.selectLots(s, q)
	if err != nil {
		return e, err
	}
	book := priceBook{PriceOptions: o, query: q, today: map[string]tradeDay{}, ledgers: map[string]*ledger{"": {}}, used: map[string]store.Snapshot{}, notes: map[string][]string{}}
	var before []store.Day
	if len(days) > 0 && q.From != "" && o.LookBack {
		book.first = o.Period.Start(days[0].Date)
		if before, err = lookBack(s, q, o.Period, days); err != nil {
			return e, err
		}
	}
	if q.Method.Rules != lots.Published {
		if book.totals, err = selectTotals(s, q.Filter, slices.Concat(before, days)); err != nil {
			return e, err
		}
	}
	if _, err := book.read(ctx, s, before, &earlier); err != nil {
		return e, err
	}
	seen.houses = earlier.houses
	sample, err := book.read(ctx, s, days, &seen)
	if err := cmp.Or(err, book.closePeriod(ctx)); err != nil {
		return e, err
	}

	l := &book.list
	l.Groups, l.Period, l.Narrowed, l.Impossible = o.Grouping.Columns(), o.Period, q.Narrowing, stats.SortSuspects(l.Impossible)
	if len(l.Groups) == 1 {
		l.By = l.Groups[0]
	}
	if l.countDays(&seen, book.shown); len(l.Missing) < 2 {
		l.AllProducts = nil
	}
	e.Header, e.Result = seen.Header, *l
	warnOfPairsLeftOut(&e.Header)
	if len(l.Prices) > 0 {
		e.Inputs = append(earlier.Inputs, e.Inputs...)
		for _, day := range before {
			e.Add(evidence.DoubtWarnings(day.Date, day.Best().About(q.Products...).Doubts)...)
		}
	}
	for _, snap := range slices.SortedFunc(maps.Values(book.used), func(a, b store.Snapshot) int {
		return cmp.Compare(a.Digest, b.Digest)
	}) {
		if e.AddInput(Input(snap)); snap.Completeness.Complete() { // any others only show what did trade
			e.Add(evidence.Caveats(snap.Manifest)...)
		}
	}
	slices.SortStableFunc(e.Inputs, func(a, b result.Input) int { return cmp.Compare(a.Date, b.Date) })
	e.Add(l.warnings()...)
	e.Add(book.warnings()...)
	e.Add(evidence.UnusableWarnings(sample)...)
	e.Sample = sample
	return e, nil
}

// read scans some days into the book, and returns their sample.
func (b *priceBook) read(ctx context.Context, s *store.Store, days []store.Day, seen *survey) (result.Sample, error) {
	type pair struct {
		stats.Key
		tradeDay
		lots, repeated int
		leftOut        stats.LeftOut
	}
	sample, failed := result.Sample{Unit: "lots"}, error(nil)
	err := scanner[pair]{
		columns: slices.Concat(stats.SalesColumns, b.Grouping.Columns()), totals: b.totals, totalsColumns: b.Grouping.Columns(),
		record: func(p screened) (pair, bool) {
			if !p.complete() {
				return pair{}, false
			}
			return pair{p.Key, b.record(p), p.Lots(), p.Repeated(), p.LeftOut}, true
		},
		collect: func(p pair) {
			b.today[p.Product], sample.N, sample.Repeated = p.tradeDay, sample.N+p.lots, sample.Repeated+p.repeated
			for reason, n := range p.leftOut.ByReason() {
				sample.Exclude(reason, n)
			}
			if p.Date >= b.first {
				b.list.Impossible = append(b.list.Impossible, p.sold.Impossible...)
			}
		},
		endDay: func(day store.Day, markets []string) { failed = cmp.Or(failed, b.endDay(ctx, day, markets, seen)) },
	}.run(ctx, s, b.query, days, seen)
	return sample, cmp.Or(err, failed)
}

// daysLookedBack reaches past the longest holiday.
const daysLookedBack = 14

// lookBack returns the days that the first period of a selection is compared with: the
// store's last working day on which most markets and its own were open, or the week or month before.
func lookBack(s *store.Store, q Query, period Period, days []store.Day) ([]store.Day, error) {
	f, first := q.Filter, period.Start(days[0].Date)
	if f.From, f.To = period.Start(first.AddDays(-1)), first.AddDays(-1); period == Daily {
		f.From = first.AddDays(-daysLookedBack)
	}
	sel, err := s.Days(f)
	before := slices.DeleteFunc(sel.Days, func(d store.Day) bool {
		answers := d.Best().Doubts.Usable() && (len(q.Products) == 0 || slices.ContainsFunc(q.Products, func(p string) bool { return d.For(p).Doubts.Usable() }))
		return !answers || d.Best().Synthetic != days[0].Best().Synthetic || period == Daily && (d.Date.IsDayOff() || d.Best().Rows == 0)
	})
	if period != Daily || err != nil {
		return before, err
	}
	today, _, errToday := readOpening(s, days[0], q)
	for i, day := range slices.Backward(before) {
		then, open, err := readOpening(s, day, q)
		if err = cmp.Or(errToday, err); err != nil || open && !then.mostlyClosedBeside(today) {
			return before[i : i+1], err
		}
	}
	return before[max(len(before)-1, 0):], nil
}

// countDays fills in which days the prices rest on.
func (l *PriceList) countDays(seen *survey, shown []*ProductPeriod) {
	if len(l.Prices) == 0 {
		return
	}
	l.Missing = map[string][]lots.Date{}
	for _, p := range shown {
		l.Missing[p.Product] = nil
	}
	delete(l.Missing, "") // all products together
	for date := range seen.days {
		for product := range l.Missing {
			if seen.known(stats.Key{Date: date, Product: product}) {
				l.From, l.To = min(cmp.Or(l.From, date), date), max(l.To, date)
			}
		}
	}
	type periodDays struct {
		missing []lots.Date
		seen    int
	}
	periods := map[stats.Key]periodDays{}
	for _, days := range l.Periods() {
		var all periodDays
		for product := range l.Missing {
			var period periodDays
			for _, day := range days {
				known := seen.known(stats.Key{Date: day, Product: product})
				if !known {
					l.Missing[product] = append(l.Missing[product], day)
				}
				if known && l.Period.counts(day) {
					period.seen++
				} else if l.Period.counts(day) {
					period.missing = append(period.missing, day)
				}
			}
			periods[stats.Key{Date: days[0], Product: product}] = period
			all.missing = union(all.missing, period.missing)
		}
		all.seen = len(slices.DeleteFunc(slices.Clone(days), func(d lots.Date) bool { return !l.Period.counts(d) || slices.Contains(all.missing, d) }))
		periods[stats.Key{Date: days[0]}] = all
	}
	for _, p := range shown {
		period := periods[stats.Key{Date: p.Period, Product: p.Product}]
		p.DaysMissing, p.Days = period.missing, period.seen
	}
}

// Periods returns the days of each period between From and To, with a price or not.
func (l PriceList) Periods() (periods [][]lots.Date) {
	for day := l.From; day != ""; {
		days := l.Period.Days(day)
		periods, day = append(periods, days), ""
		if last := days[len(days)-1]; last < l.To {
			day = last.AddDays(1)
		}
	}
	return periods
}

func (l PriceList) warnings() (warnings []result.Warning) {
	if slices.ContainsFunc(l.Prices, func(p *PeriodPrice) bool { return p.VolumeSource == stats.FromLots && p.Tonnes != nil }) {
		warnings = append(warnings, warn.VolumeFromLots)
	}
	if len(l.Impossible) > 0 {
		s := l.Impossible[0]
		warnings = append(warnings, warn.ImpossibleLots.With(len(l.Impossible), s.Product, lots.Venue{Market: s.Market, House: s.House}, s.Date, textfmt.Number(s.PackagePrice, 0)))
	}
	var distorted []*PeriodPrice
	for _, p := range l.Prices {
		if p.Distorted != nil {
			distorted = append(distorted, p)
		}
	}
	if len(distorted) > 0 {
		p := slices.MaxFunc(distorted, func(a, b *PeriodPrice) int { return cmp.Compare(a.Distorted.Won, b.Distorted.Won) })
		d := p.Distorted
		warnings = append(warnings, warn.OneLotDistorts.With(textfmt.Number(len(distorted), 0), textfmt.Number(len(l.Prices), 0),
			p.Product, d.Market, d.Date, textfmt.Number(d.Won, 0), textfmt.Number(d.TurnoverWithout, 0)))
	}
	if slices.ContainsFunc(l.Prices, (*PeriodPrice).UnevenDays) {
		warnings = append(warnings, warn.UnevenDays)
	}
	if slices.ContainsFunc(l.Prices, func(p *PeriodPrice) bool { return p.Unweighed > 0 }) {
		warnings = append(warnings, warn.Unweighed)
	}
	if slices.Contains(l.Groups, lots.Grade) && len(l.Prices) > 0 && !slices.ContainsFunc(l.Prices, func(p *PeriodPrice) bool { return p.Grade != "" }) {
		warnings = append(warnings, warn.NoGrades)
	}
	return warnings
}
