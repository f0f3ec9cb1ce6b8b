package audit

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.org/assay/audit/internal/truth"
	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/internal/warn"
)

// A question is a pair to ask the tool about.
type question struct {
	snapshot  *store.Snapshot
	date      lots.Date
	product   string
	model     feed.Row // a lot in scope, with the product's commonest codes
	rank      int      // among its day's products, from the most traded
	thin      bool     // it has too few lots for an answer
	medianTop []string
}

// questions returns the pairs of the newest days whose truth is known: the most
// traded product of each day, then the second of each, and so on.
func (a *auditor) questions(ctx context.Context) ([]question, error) {
	sel, err := a.Store.Days(a.Filter)
	if err != nil {
		return nil, err
	}
	var all []question
	wanted := max(1, a.Pairs)
	for _, day := range slices.Backward(sel.PreferReal().Days) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		qs, err := a.questionsOf(day.Best().Snapshot)
		if err != nil {
			return nil, err
		}
		if all = append(all, qs...); len(qs) > 0 && !qs[0].thin {
			wanted--
		}
		if wanted == 0 {
			break
		}
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("%w: the selection holds no complete snapshot with lots of the products, in the profile's scope if it has one", ErrNoDay)
	}
	slices.SortStableFunc(all, func(p, q question) int { return cmp.Or(thinLast(p, q), cmp.Compare(p.rank, q.rank)) })
	return all, nil
}

func thinLast(p, q question) int {
	switch {
	case p.thin == q.thin:
		return 0
	case p.thin:
		return 1
	}
	return -1
}

func (a *auditor) questionsOf(snap store.Snapshot) ([]question, error) {
	if !snap.Completeness.Complete() {
		a.card.Add(warn.DayNotServed.With(snap.Date))
		return nil, nil
	}
	table, err := a.Store.Table(snap, truth.Columns...)
	if err != nil {
		return nil, err
	}
	day := stats.NewDay(snap.Date, table, stats.DefaultMethod)
	byProduct := truth.ByProduct(table)
	var qs []question
	rows := map[string]int{}
	for _, product := range day.Products() {
		sales := byProduct[product]
		if product == "" || !snap.CompleteFor(product) || len(a.Products) > 0 && !slices.Contains(a.Products, product) ||
			!slices.ContainsFunc(sales, a.spec.Scope.Holds(sales)) {
			continue
		}
		pair, q := day.Pair(product), question{snapshot: &snap, date: snap.Date, product: product}
		if rows[product] = pair.Rows; pair.Measurable() {
			q.medianTop = pair.Top(stats.ByMedian)
		}
		q.thin = !pair.Measurable()
		if a.claim().Answers() {
			q.thin = q.thin && a.claim().Ranks || !a.answerable(a.spec.Statistic.Answer(a.spec.Scope, sales))
		}
		qs = append(qs, q)
	}
	slices.SortStableFunc(qs, func(p, q question) int { return cmp.Or(thinLast(p, q), cmp.Compare(rows[q.product], rows[p.product])) })
	for i := range qs {
		qs[i].rank = i
	}
	return qs, nil
}

// answerable reports whether there are lots enough for the answer that the tool gives.
func (a *auditor) answerable(right truth.Answer) bool {
	return len(right.Top) > 0 || !a.claim().Ranks && right.Price(truth.AllMarkets) > 0
}

// open returns the day to serve for a question, and gives the question its
// model row. Only the last day opened is kept in memory.
func (a *auditor) open(q *question) (*replay.Day, error) {
	if a.day == nil || a.day.Date != q.date {
		copied, err := a.Store.Copy(store.Part{Snapshot: store.Judged{Snapshot: *q.snapshot}}) // without an imported file's other columns
		if err != nil {
			return nil, err
		}
		if q.snapshot.Synthetic {
			giveRealCodes(copied.Rows)
		}
		a.day = &replay.Day{Manifest: q.snapshot.Manifest, Rows: copied.Rows}
		a.card.AddInput(measure.Input(*q.snapshot))
	}
	counts, most := map[[2]string]int{}, 0
	for i := range a.day.Rows {
		if row := &a.day.Rows[i]; row.Get(feed.Product) == q.product && a.spec.Scope.Covers(row) {
			codes := [2]string{row.Get(feed.ClassCode), row.Get(feed.ProductCode)}
			if counts[codes]++; counts[codes] > most {
				most, q.model = counts[codes], *row
			}
		}
	}
	if len(counts) > 1 && a.mentions("{product_code}") {
		a.card.Add(warn.SeveralCodes.With(q.product, q.date))
	}
	if q.model.Get(feed.ProductCode) == "" {
		a.card.Add(warn.NoCodes)
	}
	return a.day, nil
}
