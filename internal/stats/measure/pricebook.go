package measure

import (
	"context"
	"maps"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// A priceBook takes days in order, and holds only the lots of the open period and the one before.
type priceBook struct {
	PriceOptions
	query  Query
	totals totalsDays
	first  lots.Date // the first period that is shown; one before it only serves to compare

	period  lots.Date
	days    []bookDay // of the period
	today   map[string]tradeDay
	ledgers map[string]*ledger // by product, and "" for all together

	list  PriceList
	shown []*ProductPeriod          // those of its rows
	used  map[string]store.Snapshot // the totals that a row rests on, by digest
	notes map[string][]string       // what each warning is about, by its code
}

// A bookDay is a day's products, and a test of whether one that is not among them did not trade.
type bookDay struct {
	store.Day
	opening
	products map[string]tradeDay
	idle     func(stats.Key) bool
}

// record makes a pair's day. It is called for several days at once.
func (b *priceBook) record(p screened) tradeDay {
	d := b.emptyDay(p.Key, p.doubts)
	d.sold, d.totals, d.lacksHouse = p.SalesBy(b.Grouping), nil, !p.settled.whole(b.query.Narrowing)
	d.kg = d.sold.KgByMarket()
	speaks, short := p.settled.speaks(p.Pair, b.query.Narrowing, b.Grouping)
	for _, v := range short {
		d.notes = append(d.notes, note{warn.TotalsFallShort.Code, p.Product + " " + v.String(), p.settled.held[0].Snapshot})
	}
	for i, h := range p.settled.held {
		settled := h.SalesBy(p.Product, b.query.Narrowing, b.Grouping, d.sold.Impossible)
		if speaks && i == 0 {
			d.settled, d.totals = settled, []*store.Snapshot{new(h.Snapshot)}
		}
		for _, market := range d.sold.Heed(settled) {
			d.notes = append(d.notes, note{warn.TradedUnseen.Code, p.Product + " " + market, h.Snapshot})
		}
	}
	return d
}

// emptyDay returns the day of a product that has no lots and no totals.
func (b *priceBook) emptyDay(key stats.Key, doubts store.Doubts) tradeDay {
	d := tradeDay{date: key.Date}
	d.awaited = slices.DeleteFunc(slices.Clone(doubts.Awaited), func(v lots.Venue) bool { return !b.query.Narrowing.Takes(v) })
	if j, ok := b.totals.For(key); ok && evidence.AllSeen(j.Doubts, b.query.Narrowing) {
		d.totals = []*store.Snapshot{new(j.Snapshot)}
	}
	return d
}

// endDay takes the day whose pairs are in b.today.
func (b *priceBook) endDay(ctx context.Context, day store.Day, markets []string, seen *survey) error {
	if period := b.Period.Start(day.Date); period != b.period {
		if err := b.closePeriod(ctx); err != nil {
			return err
		}
		b.period = period
	}
	b.days, b.today = append(b.days, bookDay{day, newOpening(day, markets, b.query.Narrowing), b.today, seen.idle}), map[string]tradeDay{}
	return nil
}

// daysOf returns the days of the open period on which a product is known.
func (b *priceBook) daysOf(product string) (days []tradeDay) {
	for _, day := range b.days {
		key := stats.Key{Date: day.Date, Product: product}
		if d, ok := day.products[product]; ok {
			d.opening = day.opening
			days = append(days, d)
		} else if product == "" && len(b.query.Products) != 1 {
			days = append(days, b.together(day)...)
		} else if product != "" && day.idle(key) {
			days = append(days, b.idleDay(day, product))
		}
	}
	return days
}

// idleDay returns the day of a product that no snapshot names.
func (b *priceBook) idleDay(day bookDay, product string) tradeDay {
	d := b.emptyDay(stats.Key{Date: day.Date, Product: product}, day.For(product).Doubts)
	d.opening = day.opening
	for _, other := range day.products {
		if other.lacksHouse {
			d.totals = nil
		}
	}
	return d
}

// together returns a day of all its products, or nothing if none is known.
func (b *priceBook) together(day bookDay) []tradeDay {
	best, names := day.Best(), slices.Sorted(maps.Keys(day.products))
	all := b.emptyDay(stats.Key{Date: day.Date}, best.Doubts)
	if len(b.query.Products) > 0 || !best.WholeDay() || !best.Doubts.Whole() {
		if len(names) == 0 {
			return nil
		}
		all.scope, all.totals = strings.Join(names, ","), []*store.Snapshot{}
	}
	all.opening, all.kg = day.opening, map[string]float64{}
	var sold, settled []stats.Sales
	for _, name := range names {
		d := day.products[name]
		sold, settled = append(sold, d.sold), append(settled, d.settled)
		for market, kg := range d.kg {
			all.kg[market] += kg
		}
		if all.totals != nil && d.totals != nil {
			all.totals = append(all.totals, d.totals...)
		} else {
			all.totals = nil
		}
	}
	all.sold, all.settled = stats.Together(day.Date, sold), stats.Together(day.Date, settled)
	return []tradeDay{all}
}

func (b *priceBook) closePeriod(ctx context.Context) error {
	for _, day := range b.days {
		for product := range day.products {
			if b.ledgers[product] == nil {
				b.ledgers[product] = &ledger{product: product}
			}
		}
	}
	defer func() { b.days = nil }()
	return eachDay(ctx, slices.Sorted(maps.Keys(b.ledgers)), func(product string) (*entry, error) {
		if days := b.daysOf(product); len(days) > 0 {
			if e, ok := b.ledgers[product].close(b.Period, &tradePeriod{start: b.period, days: days}, b.Grouping.Columns()); ok {
				return &e, nil
			}
		}
		return nil, nil
	}, func(e *entry) {
		if e != nil && b.period >= b.first {
			b.write(e)
		}
	})
}

// write adds an entry's rows.
func (b *priceBook) write(e *entry) {
	rows := &b.list.Prices
	if e.row.Product == "" {
		rows = &b.list.AllProducts
	}
	for price := range e.groups.Prices(e.against, b.query.Method.WithDefaults().MinLots) {
		*rows = append(*rows, &PeriodPrice{e.row, price, e.awaits(price.Labels)})
	}
	b.shown = append(b.shown, e.row)
	for _, snap := range e.totals {
		b.used[snap.Digest] = *snap
	}
	for _, n := range e.notes {
		if b.notes[n.code] = append(b.notes[n.code], n.about); n.totals.Digest != "" {
			b.used[n.totals.Digest] = n.totals
		}
	}
}

// warnings words the notes.
func (b *priceBook) warnings() []result.Warning {
	about := func(code string) lang.Text { return lang.Some(union(nil, b.notes[code]), namedInWarning) }
	return slices.DeleteFunc([]result.Warning{
		warn.TotalsFallShort.With(about(warn.TotalsFallShort.Code)),
		warn.TradedUnseen.With(about(warn.TradedUnseen.Code)),
		warn.MarketsOnOneSide.With(about(warn.MarketsOnOneSide.Code)),
		warn.Holidays.With(about(warn.Holidays.Code)),
	}, func(w result.Warning) bool { return b.notes[w.Code] == nil })
}
