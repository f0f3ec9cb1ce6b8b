package findings

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/internal/warn"
	"example.org/assay/reports/page"
	"example.org/assay/stats/evidence"
)

// Limits that keep a page short and quick, however much the store holds.
const (
	mostProducts    = 6       // unless products are named
	chartDays       = 31      // in a chart by day
	resampledLots   = 300_000 // in the studies that resample
	revisedDays     = 7       // each of which is read whole, twice
	chartedMarkets  = 12      // in a chart of shares or changes
	namesInSentence = 8
	unfoldedRows    = 5 // in the table of claims
)

// A product is one in which markets can be compared, from one day to another.
// Its lots choose what to report on, and are shown nowhere.
type product struct {
	name     string
	lots     int
	from, to lots.Date
}

func names(products []product) (list []string) {
	for _, p := range products {
		list = append(list, p.name)
	}
	return list
}

// chooseProducts settles the products: those named, or else the largest.
func (r *report) chooseProducts(ctx context.Context) error {
	e, err := measure.Pairs(ctx, r.Store, measure.Query{Filter: r.Query.Filter, Method: r.Query.Method}, nil,
		func(p stats.Pair) product { return product{p.Product, p.Lots(), p.Date, p.Date} }, bySize)
	all := names(e.Result)
	for _, name := range measure.ProductsMeant(r.Store, r.Query.Filter, r.Query.Products) {
		if r.chosen = append(r.chosen, name); !slices.Contains(all, name) {
			r.forCaller = append(r.forCaller, warn.NotComparable.With(name, lang.DidYouMean(evidence.Suggest(name, all))))
		}
	}
	if len(r.chosen) == 0 && len(all) > mostProducts {
		r.chosen = all[:mostProducts]
	}
	r.comparable = len(all)
	r.products = slices.DeleteFunc(e.Result, func(p product) bool { return len(r.chosen) > 0 && !slices.Contains(r.chosen, p.name) })
	for _, p := range r.products {
		r.latest = max(r.latest, p.to)
	}
	return err
}

// bySize joins each product's days, which come in order, and puts the largest first.
func bySize(days []product) []product {
	byName := map[string]product{}
	for _, day := range days {
		p := byName[day.name]
		byName[day.name] = product{day.name, p.lots + day.lots, cmp.Or(p.from, day.from), day.to}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b product) int {
		return cmp.Or(cmp.Compare(b.lots, a.lots), cmp.Compare(a.name, b.name))
	})
}

// recent returns a command on one product, over the latest days that a chart has room for.
func (p product) recent(name string) request {
	return request{name: name, products: []string{p.name}, from: max(p.from, p.to.AddDays(1-chartDays)), to: p.to}
}

// lastDay returns the command that compares the markets on the product's last day.
func (p product) lastDay() request {
	return request{name: "compare", products: []string{p.name}, from: p.to, to: p.to}
}

// resampled returns a command on the latest days that hold about [resampledLots], and at least on the last one.
func (r *report) resampled(name string) request {
	q, total := r.request(name), 0
	for _, p := range r.products {
		total += p.lots
	}
	if total > resampledLots {
		q.from = min(r.days[len(r.days)-max(len(r.days)*resampledLots/total, 1)].Date, r.latest)
	}
	return q
}

// byProduct makes a section with a card for each product. A card with no chart is left out.
func (r *report) byProduct(title, lead string, card func(product) (page.Card, error)) (page.Section, error) {
	s := page.Section{Title: title, Lead: []string{lead}}
	for _, p := range r.products {
		c, err := card(p)
		if err != nil {
			return s, err
		} else if c.Chart != nil {
			s.Cards = append(s.Cards, c)
		}
	}
	return s, nil
}
