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
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// Limits that keep a page short and quick, however much the store holds. The
// page says so wherever one of them applies.
const (
	mostProducts    = 6       // unless products are named
	chartDays       = 31      // in a chart by day
	resampledLots   = 300_000 // in the studies that resample
	revisedDays     = 7       // each of which is read whole, twice
	chartedMarkets  = 12      // in a chart of shares or changes
	calendarMonths  = 12
	namesInSentence = 8
	unfoldedRows    = 5 // in the table of claims
)

// A product is one product's pairs in which markets can be compared.
type product struct {
	name  string
	lots  int
	pairs []pairSize // in the order of their dates
}

func (p product) latest() stats.Key { return p.pairs[len(p.pairs)-1].Key }

// A pairSize is a pair and its number of lots.
type pairSize struct {
	stats.Key
	lots int
}

func names(products []product) []string {
	var list []string
	for _, p := range products {
		list = append(list, p.name)
	}
	return list
}

func totalLots(products []product) (n int) {
	for _, p := range products {
		n += p.lots
	}
	return n
}

// chooseProducts settles the products: those named, or else the largest.
func (r *report) chooseProducts(ctx context.Context) error {
	survey := func(products []string) (result.Envelope[[]product], error) {
		q := r.Query
		q.Products = products
		return measure.Pairs(ctx, r.Store, q, nil, func(p stats.Pair) pairSize { return pairSize{p.Key, p.Lots()} }, bySize)
	}
	e, err := survey(nil)
	if err != nil {
		return err
	}
	r.all = e.Result
	chosen := r.Query.Products
	if len(chosen) == 0 && len(r.all) > mostProducts {
		chosen = names(r.all[:mostProducts])
	}
	if len(chosen) > 0 {
		e, err = survey(chosen)
	}
	r.chosen, r.products, r.basis = chosen, e.Result, e.Header
	for _, name := range r.uncompared() {
		r.forCaller = append(r.forCaller, warn.NotComparable.With(name, lang.DidYouMean(evidence.Suggest(name, names(r.all)))))
	}
	return err
}

func bySize(pairs []pairSize) []product {
	byName := map[string]product{}
	for _, pair := range pairs {
		p := byName[pair.Product]
		byName[pair.Product] = product{name: pair.Product, lots: p.lots + pair.lots, pairs: append(p.pairs, pair)}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b product) int {
		return cmp.Or(cmp.Compare(b.lots, a.lots), cmp.Compare(a.name, b.name))
	})
}

// uncompared returns the named products that cannot be compared on any day.
func (r *report) uncompared() []string {
	return slices.DeleteFunc(slices.Clone(r.Query.Products), func(name string) bool { return slices.Contains(names(r.all), name) })
}

// query returns the query of the reported products.
func (r *report) query() measure.Query {
	q := r.Query
	q.Products = r.chosen
	return q
}

// recent returns the query of one product over the days that a chart has room
// for, which end with its latest pair.
func (r *report) recent(p product) measure.Query {
	q := r.Query
	q.Products = []string{p.name}
	if start := p.latest().Date.AddDays(1 - chartDays); start > p.pairs[0].Date {
		q.From = start
	}
	return q
}

// resampled returns the query of the latest days that together hold no more than
// [resampledLots], and at least of the last one.
func (r *report) resampled() measure.Query {
	byDate := map[lots.Date]int{}
	for _, p := range r.products {
		for _, pair := range p.pairs {
			byDate[pair.Date] += pair.lots
		}
	}
	q, total := r.query(), 0
	dates := slices.Sorted(maps.Keys(byDate))
	for i, date := range slices.Backward(dates) {
		if total += byDate[date]; total > resampledLots && i < len(dates)-1 {
			q.From = dates[i+1]
			break
		}
	}
	return q
}

// productChoice says which products the page covers, and why those.
func (r *report) productChoice() []string {
	var said []string
	switch list := lang.Some(names(r.products), namesInSentence).In(r.Language); {
	case len(r.products) == 0:
	case len(r.Query.Products) > 0:
		said = append(said, r.say("It covers the products that were asked for: %s.", "요청한 품목을 다룹니다: %s.", list))
	case len(r.chosen) > 0:
		said = append(said, r.say(
			"Markets can be compared for %[1]s products. The page covers the %[2]d with the most lots, which hold %[3]s of them: %[4]s. Name others with --products.",
			"시장끼리 비교할 수 있는 품목은 %[1]s개이며, 그중 거래 건수가 가장 많은 %[2]d개(전체의 %[3]s)를 다룹니다: %[4]s. 다른 품목은 --products로 지정하세요.",
			number(len(r.all)), len(r.products), percent(float64(totalLots(r.products))/float64(totalLots(r.all))), list))
	default:
		said = append(said, r.say("It covers every product in which markets can be compared: %s.", "시장끼리 비교할 수 있는 품목을 모두 다룹니다: %s.", list))
	}
	if missing := r.uncompared(); len(missing) > 0 {
		said = append(said, r.say("These were asked for, and cannot be compared on any of the days: %s.",
			"요청했지만 어느 날에도 비교할 수 없는 품목: %s.", lang.Some(missing, namesInSentence).In(r.Language)))
	}
	return said
}
