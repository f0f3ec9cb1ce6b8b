package agent

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/result"
)

// Holdings are what the advisor can answer about. They hold no price.
type Holdings struct {
	Days []lots.Date `json:"days"` // whole and closed, newest first
	// Products are those with an answer on one of the newest days, commonest first.
	Products  []Product `json:"products"`
	Synthetic bool      `json:"synthetic"`         // any of the newest days is synthetic
	Old       string    `json:"old_data,omitzero"` // a warning, if the newest day is old
}

// A Product is a name, and the newest days on which it has an answer.
type Product struct {
	Name string      `json:"name"`
	Days []lots.Date `json:"days"`
	lots int
}

// Holdings lists what can be asked. Show the error only to the operator.
func (a *Advisor) Holdings(ctx context.Context, l result.Language) (h Holdings, err error) {
	defer func() {
		if p := recover(); p != nil {
			h, err = Holdings{}, panicError(p)
		}
	}()
	s, now := a.reader, a.options.Now()
	days, err := joinFlight(&s.listings, "all", func() ([]store.Day, error) { return s.usable("", lots.DateOf(now), now) })
	if err != nil || len(days) == 0 {
		return h, err
	}
	for _, day := range days {
		h.Days = append(h.Days, day.Date)
	}
	days = days[:min(len(days), recentDays)]
	h.Synthetic = slices.ContainsFunc(days, func(d store.Day) bool { return d.Best().Synthetic })
	if w, old := oldData(days[0].Date, lots.DateOf(now)); old {
		h.Old = w.In(l).Message
	}
	h.Products, err = s.products.get(snapshotsKey(days), func() ([]Product, error) { return s.answerable(context.WithoutCancel(ctx), days) })
	return h, err
}

func (s *storeReader) answerable(ctx context.Context, days []store.Day) ([]Product, error) {
	var products []Product
	for _, day := range days {
		q := measure.Query{Filter: s.filter}
		q.From, q.To = day.Date, day.Date
		inventory, err := measure.Inventory(ctx, s.store, q)
		if err != nil {
			return nil, err
		}
		for _, goods := range inventory.Result {
			if goods.Refused != "" || goods.Product == "기타" { // "other" cannot be asked for
				continue
			}
			i := slices.IndexFunc(products, func(p Product) bool { return p.Name == goods.Product })
			if i < 0 {
				i, products = len(products), append(products, Product{Name: goods.Product})
			}
			products[i].Days = append(products[i].Days, day.Date)
			products[i].lots += goods.Lots
		}
	}
	slices.SortStableFunc(products, func(a, b Product) int { return cmp.Compare(b.lots, a.lots) })
	return products, nil
}

// freshDays is how old the newest closed day can be in a store that is kept up:
// Saturday's, until Monday's is collected on Tuesday.
const freshDays = 3

// oldData reports whether the newest usable day is old, with the warning for that.
func oldData(newest, today lots.Date) (result.Warning, bool) {
	age := int(today.Time().Sub(newest.Time()) / (24 * time.Hour))
	return warn.OldData.With(newest, age), age > freshDays
}
