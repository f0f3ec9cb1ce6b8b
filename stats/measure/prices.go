package measure

import (
	"context"
	"maps"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/stats"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// PriceOptions say how prices are grouped. The zero value gives one price for
// each product and day.
type PriceOptions struct {
	Weekly bool        // by week, from Monday to Sunday
	By     lots.Column // [lots.MarketName], [lots.Variety], or empty
}

// PriceList is prices by period and product.
type PriceList struct {
	By     lots.Column   `json:"by,omitzero"`
	Prices []PeriodPrice `json:"prices"`
}

// A PeriodPrice is a price over one day or week.
type PeriodPrice struct {
	Period  lots.Date `json:"period"` // its first day
	Product string    `json:"product"`
	stats.Price
	// Before is the period that Change is measured from: the product's last
	// earlier one with lots.
	Before lots.Date `json:"before,omitzero"`
	// DaysMissing are the days of the period that are not in the price, for want
	// of a complete and closed snapshot among those selected.
	DaysMissing []lots.Date `json:"days_missing"`
}

// Prices gives median and weight-averaged won/kg. It takes every complete and
// closed pair, even one too thin to compare markets in. Its sample is the lots.
func Prices(ctx context.Context, s *store.Store, q Query, o PriceOptions) (e result.Envelope[PriceList], err error) {
	type sold struct {
		stats.Key
		sales   stats.Sales
		leftOut stats.LeftOut
	}
	book := priceBook{options: o, open: map[string]stats.Sales{}, last: map[string]pricedPeriod{}}
	sample := result.Sample{Unit: "lots"}
	seen, err := scan(ctx, s, q, stats.SalesColumns, func(p screened) (sold, bool) {
		return sold{p.Key, p.Sales(o.By), p.LeftOut}, p.refused == "" || p.refused == evidence.TooThin
	}, func(p sold) {
		book.add(p.Key, p.sales)
		for reason, n := range p.leftOut.ByReason() {
			sample.Exclude(reason, n)
		}
	})
	book.closePeriod()

	e.Header, e.Result = seen.Header, PriceList{o.By, book.prices}
	for _, reason := range slices.Sorted(maps.Keys(e.Sample.Excluded)) {
		if reason != string(evidence.NoneTraded) {
			e.Add(result.WarnPairsLeftOut.With(result.LeftOutAs(reason), e.Sample.Excluded[reason]))
		}
	}
	for i := range book.prices {
		p := &book.prices[i]
		sample.N += p.Lots
		for day := 0; o.Weekly && day < 7; day++ {
			if key := (stats.Key{Date: p.Period.AddDays(day), Product: p.Product}); !seen.whole(key) {
				p.DaysMissing = append(p.DaysMissing, key.Date)
			}
		}
	}
	e.Sample = sample
	return e, err
}

// A priceBook takes sales in the order of their dates, and holds only the
// lots of the period that is open.
type priceBook struct {
	options PriceOptions
	period  lots.Date
	open    map[string]stats.Sales // by product
	last    map[string]pricedPeriod
	prices  []PeriodPrice
}

type pricedPeriod struct {
	period lots.Date
	prices []stats.Price
}

func (b *priceBook) add(key stats.Key, sales stats.Sales) {
	period := key.Date
	if b.options.Weekly {
		period = period.AddDays(-(int(period.Time().Weekday()) + 6) % 7)
	}
	if period != b.period {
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
