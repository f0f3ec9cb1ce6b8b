package measure

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/refuse"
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
}

// PriceList is prices by period and product.
type PriceList struct {
	By       lots.Column     `json:"by,omitzero"` // the grouping's column, if it has just one
	Groups   []lots.Column   `json:"groups"`      // all of its columns
	Period   Period          `json:"period"`
	Narrowed stats.Narrowing `json:"narrowed,omitzero"`
	// From and To are the first and the last selected day that is known for a product with a price.
	From   lots.Date     `json:"from"`
	To     lots.Date     `json:"to"`
	Prices []PeriodPrice `json:"prices"`
	// Missing gives, for each product with a price, the days of the periods between
	// From and To that have no complete and closed snapshot among those selected.
	// On any other day without a price, no such lot was sold.
	Missing map[string][]lots.Date `json:"missing"`
}

// A PeriodPrice is a price over one period.
type PeriodPrice struct {
	Period  lots.Date `json:"period"` // its first day
	Product string    `json:"product"`
	stats.Price
	// Before is the period that the changes are measured from: the product's last
	// earlier one with lots.
	Before lots.Date `json:"before,omitzero"`
	// DaysMissing are the days of the period that are not in the price, for want
	// of a complete and closed snapshot among those selected.
	DaysMissing []lots.Date `json:"days_missing"`
	// Days counts the period's other days, and DaysBefore those of Before. Where
	// they differ, so would the volume. So the Sundays of a week or a month, when
	// hardly any market trades, are not counted.
	Days       int `json:"days"`
	DaysBefore int `json:"days_before"`
}

// UnevenDays reports whether the change in volume compares unequal numbers of days.
func (p PeriodPrice) UnevenDays() bool { return p.VolumeChange != nil && p.Days != p.DaysBefore }

// Prices gives median and weight-averaged won/kg, volume and turnover. It takes
// every complete and closed pair, even one too thin to compare markets in. Its
// sample is the lots.
func Prices(ctx context.Context, s *store.Store, q Query, o PriceOptions) (e result.Envelope[PriceList], err error) {
	period, by := cmp.Or(o.Period, Daily), o.Grouping
	type sold struct {
		stats.Key
		sales   stats.Sales
		leftOut stats.LeftOut
	}
	book := priceBook{length: period, open: map[string]stats.Sales{}, last: map[string]pricedPeriod{}}
	sample := result.Sample{Unit: "lots"}
	seen, err := scan(ctx, s, q, slices.Concat(stats.SalesColumns, by.Columns()), func(p screened) (sold, bool) {
		return sold{p.Key, p.SalesBy(by), p.LeftOut}, p.refused == "" || p.refused == evidence.TooThin
	}, func(p sold) {
		book.add(p.Key, p.sales)
		for reason, n := range p.leftOut.ByReason() {
			sample.Exclude(reason, n)
		}
	})
	book.closePeriod()

	e.Header, e.Result = seen.Header, PriceList{Groups: by.Columns(), Period: period, Narrowed: q.Narrowing, Prices: book.prices}
	if len(e.Result.Groups) == 1 {
		e.Result.By = e.Result.Groups[0]
	}
	e.Result.countDays(seen)
	for _, reason := range slices.Sorted(maps.Keys(e.Sample.Excluded)) {
		if reason != string(evidence.NoneTraded) {
			e.Add(warn.PairsLeftOut.With(refuse.LeftOutAs(reason), e.Sample.Excluded[reason]))
		}
	}
	e.Add(e.Result.warnings()...)
	for _, p := range book.prices {
		sample.N, sample.Repeated = sample.N+p.Lots, sample.Repeated+p.Repeated
	}
	e.Sample = sample
	return e, err
}

// countDays fills in which days the prices rest on.
func (l *PriceList) countDays(seen survey) {
	if len(l.Prices) == 0 {
		return
	}
	l.Missing = map[string][]lots.Date{}
	for _, p := range l.Prices {
		l.Missing[p.Product] = nil
	}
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
		for product := range l.Missing {
			var period periodDays
			for _, day := range days {
				if !seen.known(stats.Key{Date: day, Product: product}) {
					period.missing = append(period.missing, day)
				} else if l.Period == Daily || !day.IsDayOff() {
					period.seen++
				}
			}
			l.Missing[product] = append(l.Missing[product], period.missing...)
			periods[stats.Key{Date: days[0], Product: product}] = period
		}
	}
	for i := range l.Prices {
		p := &l.Prices[i]
		now, before := periods[stats.Key{Date: p.Period, Product: p.Product}], periods[stats.Key{Date: p.Before, Product: p.Product}]
		p.DaysMissing, p.Days, p.DaysBefore = now.missing, now.seen, before.seen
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
	var distorted []PeriodPrice
	for _, p := range l.Prices {
		if p.Distorted != nil {
			distorted = append(distorted, p)
		}
	}
	if len(distorted) > 0 {
		p := slices.MaxFunc(distorted, func(a, b PeriodPrice) int { return cmp.Compare(a.Distorted.Won, b.Distorted.Won) })
		d := p.Distorted
		warnings = append(warnings, warn.OneLotDistorts.With(textfmt.Number(len(distorted), 0), textfmt.Number(len(l.Prices), 0),
			p.Product, d.Market, d.Date, textfmt.Number(d.Won, 0), textfmt.Number(d.TurnoverWithout, 0)))
	}
	if slices.ContainsFunc(l.Prices, PeriodPrice.UnevenDays) {
		warnings = append(warnings, warn.UnevenDays)
	}
	if slices.ContainsFunc(l.Prices, func(p PeriodPrice) bool { return p.Unweighed > 0 }) {
		warnings = append(warnings, warn.Unweighed)
	}
	if slices.Contains(l.Groups, lots.Grade) && len(l.Prices) > 0 && !slices.ContainsFunc(l.Prices, func(p PeriodPrice) bool { return p.Grade != "" }) {
		warnings = append(warnings, warn.NoGrades)
	}
	return warnings
}

// A priceBook takes sales in the order of their dates, and holds only the
// lots of the period that is open.
type priceBook struct {
	length Period
	period lots.Date
	open   map[string]stats.Sales // by product
	last   map[string]pricedPeriod
	prices []PeriodPrice
}

type pricedPeriod struct {
	period lots.Date
	prices []stats.Price
}

func (b *priceBook) add(key stats.Key, sales stats.Sales) {
	if period := b.length.Start(key.Date); period != b.period {
		b.closePeriod()
		b.period = period
	}
	if b.open[key.Product] == nil {
		b.open[key.Product] = stats.Sales{}
	}
	b.open[key.Product].Add(sales)
}

func (b *priceBook) closePeriod() {
	for _, product := range slices.Sorted(maps.Keys(b.open)) {
		before := b.last[product]
		prices := b.open[product].Prices(before.prices)
		for _, p := range prices {
			b.prices = append(b.prices, PeriodPrice{Period: b.period, Product: product, Price: p, Before: before.period})
		}
		if len(prices) > 0 {
			b.last[product] = pricedPeriod{b.period, prices}
		}
	}
	clear(b.open)
}
