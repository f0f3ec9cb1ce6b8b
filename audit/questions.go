package audit

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.org/assay/audit/replay"
	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/stats"
	"example.org/assay/stats/measure"
	"example.org/assay/stats/result"
)

// A question is a pair to ask the tool about, with its right answers.
type question struct {
	snapshot               *store.Snapshot
	date                   lots.Date
	product                string
	classCode, productCode string
	rank                   int      // among its day's products, from the most traded
	medianTop, ownTop      []string // both empty if the pair is too thin to rank
}

// questions returns the pairs of the newest days whose truth is known: the most
// traded product of each day, then the second of each, and so on.
func (a *auditor) questions(ctx context.Context) ([]question, error) {
	days, err := a.Store.Days(a.Filter)
	if err != nil {
		return nil, err
	}
	var all []question
	wanted := max(1, a.Pairs)
	for _, day := range slices.Backward(store.PreferReal(days)) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		qs, err := a.questionsOf(day.Best())
		if err != nil {
			return nil, err
		}
		if all = append(all, qs...); len(qs) > 0 && len(qs[0].medianTop) > 0 {
			wanted--
		}
		if wanted == 0 {
			break
		}
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("%w: the selection holds no complete snapshot with lots of the products", ErrNoDay)
	}
	slices.SortStableFunc(all, func(p, q question) int { return cmp.Or(thinLast(p, q), cmp.Compare(p.rank, q.rank)) })
	return all, nil
}

func thinLast(p, q question) int { return min(len(q.medianTop), 1) - min(len(p.medianTop), 1) }

func (a *auditor) questionsOf(snap store.Snapshot) ([]question, error) {
	if !snap.Completeness.Complete() {
		a.card.Add(result.WarnDayNotServed.With(snap.Date))
		return nil, nil
	}
	columns := append(stats.DefaultMethod.Columns(), lots.UnitSize)
	table, err := a.Store.Table(snap, columns...)
	if err != nil {
		return nil, err
	}
	day := stats.NewDay(snap.Date, table, stats.DefaultMethod)
	var qs []question
	rows := map[string]int{}
	for _, product := range day.Products() {
		if product == "" || !snap.CompleteFor(product) || len(a.Products) > 0 && !slices.Contains(a.Products, product) {
			continue
		}
		pair, q := day.Pair(product), question{snapshot: &snap, date: snap.Date, product: product}
		if rows[product] = pair.Rows; pair.Measurable() {
			q.medianTop = pair.Top(stats.ByMedian)
		}
		qs = append(qs, q)
	}
	ownTop := a.spec.Statistic.tops(snap.Date, table)
	for i, q := range qs {
		if qs[i].ownTop = ownTop(q.product); a.checksOwn() && len(qs[i].ownTop) == 0 || len(q.medianTop) == 0 {
			qs[i].medianTop, qs[i].ownTop = nil, nil
		}
	}
	slices.SortStableFunc(qs, func(p, q question) int { return cmp.Or(thinLast(p, q), cmp.Compare(rows[q.product], rows[p.product])) })
	for i := range qs {
		qs[i].rank = i
	}
	return qs, nil
}

// checksOwn reports whether the tool's own statistic can be computed here.
func (a *auditor) checksOwn() bool {
	return a.spec.Reply.Market != nil && a.spec.Statistic.Average != otherAverage
}

// open returns the day to serve for a question, and gives the question its
// product's commonest codes. Only the last day opened is kept in memory.
func (a *auditor) open(q *question) (*replay.Day, error) {
	if a.day == nil || a.day.Date != q.date {
		rows, err := a.Store.Rows(*q.snapshot)
		if err != nil {
			return nil, err
		}
		a.day = &replay.Day{Manifest: q.snapshot.Manifest, Rows: rows}
		a.card.AddInput(measure.Input(*q.snapshot))
	}
	counts, most := map[[2]string]int{}, 0
	for i := range a.day.Rows {
		if row := &a.day.Rows[i]; row.Get(feed.Product) == q.product {
			codes := [2]string{row.Get(feed.ClassCode), row.Get(feed.ProductCode)}
			if counts[codes]++; counts[codes] > most {
				most, q.classCode, q.productCode = counts[codes], codes[0], codes[1]
			}
		}
	}
	if len(counts) > 1 && a.mentions("{product_code}") {
		a.card.Add(result.WarnSeveralCodes.With(q.product, q.date))
	}
	if q.productCode == "" {
		a.card.Add(result.WarnNoCodes)
	}
	return a.day, nil
}
