package measure

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// Compare puts a question to the evidence gate, with the snapshot that answers
// for it. The question's date replaces the filter's.
//
// There is always a verdict. After an error or a panic it is a refusal with the
// reason [evidence.Failed], and the error is returned beside it for the
// operator's eyes.
func Compare(ctx context.Context, s *store.Store, f store.Filter, q evidence.Question) (e result.Envelope[evidence.Verdict], err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("comparing %s: %v", q.Product, p)
		}
		if err != nil {
			e = evidence.Fail(q)
		}
	}()
	if _, err := lots.ParseDate(string(q.Date)); err != nil {
		return e, err
	}
	if f.Feed == lots.Totals {
		return e, ErrNotLots
	}
	f.From, f.To = q.Date, q.Date
	sel, err := s.Days(f)
	if err != nil {
		return e, err
	}
	if len(sel.Days) == 0 {
		e = evidence.Decide(q, nil)
	} else if e, err = decide(s, f, sel.Days[0], q); err != nil {
		return e, err
	}
	for _, date := range sel.Orphaned {
		e.Add(warn.OrphanedRows.With(date).In(q.Language))
	}
	e.Translate(q.Language)
	return e, ctx.Err()
}

func decide(s *store.Store, f store.Filter, day store.Day, q evidence.Question) (e result.Envelope[evidence.Verdict], err error) {
	j := day.For(q.Product)
	totals, err := selectTotals(s, f, []store.Day{day})
	if err != nil {
		return e, err
	}
	var settled settlement
	columns := q.Columns()
	if len(totals) > 0 && j.Doubts.Usable() {
		reader := totalsReader{store: s, days: totals, columns: q.Narrowing.Columns()}
		if settled, err = reader.settlement(stats.Key{Date: day.Date, Product: q.Product}, j.Snapshot); err != nil {
			return e, err
		}
		columns = append(columns, stats.SalesColumns...)
	}
	table, err := s.TableOf(j.Snapshot, []string{q.Product}, columns...)
	if err == nil && table.Len() == 0 { // the name may be that of a variety
		table, err = s.Table(j.Snapshot, columns...)
	}
	if err != nil {
		return e, err
	}
	elsewhere, err := seenElsewhere(s, day, j, q.Product, q.Narrowing, q.Method)
	if err != nil {
		return e, err
	}
	if len(q.Houses) > 0 {
		if err := checkHouses(q.Narrowing, stats.NewDay(day.Date, table, q.Method).Pair(q.Product).Houses()); err != nil {
			return e, err
		}
	}
	seen := evidence.Evidence{Manifest: j.Manifest, Table: table, Rows: j.Rows, Doubts: &j.Doubts, Elsewhere: elsewhere}
	from := map[string]store.Judged{} // the totals that show a market's trade
	for _, h := range settled.held {
		for _, m := range h.Markets(q.Product, q.Narrowing) {
			if _, shown := from[m.Market]; !shown {
				from[m.Market], seen.Settled = h.Judged, append(seen.Settled, m)
			}
		}
	}
	slices.SortFunc(seen.Settled, func(a, b stats.Settled) int { return cmp.Compare(a.Market, b.Market) })
	if len(settled.held) > 0 { // totals that fall short anywhere do not show that nothing traded
		pair := stats.NewDay(day.Date, table, q.Method).Pair(q.Product)
		everywhere, _ := settled.speaks(pair, stats.Narrowing{}, stats.Grouping{})
		here, _ := settled.speaks(pair.Narrow(q.Narrowing), q.Narrowing, stats.Grouping{})
		seen.SettledWhole = everywhere && here
	}
	e = evidence.Decide(q, &seen)
	e.AddInput(judgedInput(j))
	for _, m := range e.Result.NotInFeed {
		e.AddInput(judgedInput(from[m.Market]))
	}
	if v := e.Result; seen.SettledWhole && v.Refusal != nil && v.Reason == evidence.NoneTraded {
		e.AddInput(judgedInput(settled.held[0].Judged))
	}
	if j.UnitsAssumed > 0 {
		e.Add(warn.UnitAssumed)
	}
	return e, nil
}

// seenElsewhere returns the markets in which the day's other snapshots have lots
// that fit. It looks only if j could otherwise show that they have none.
func seenElsewhere(s *store.Store, day store.Day, j store.Judged, product string, n stats.Narrowing, m stats.Method) (markets []string, err error) {
	if !j.Doubts.Whole() {
		return nil, nil
	}
	for _, other := range day.Others(j) {
		table, err := s.TableOf(other, []string{product}, append(m.Columns(), n.Columns()...)...)
		if err != nil {
			return nil, err
		}
		pair := stats.NewDay(day.Date, table, m).Pair(product).Narrow(n)
		for _, market := range pair.Markets {
			markets = append(markets, market.Name)
		}
		if pair.Rows > 0 && len(pair.Markets) == 0 { // its rows name no market
			markets = append(markets, "")
		}
	}
	return markets, nil
}

// Goods are what was sold of one product on one day.
type Goods struct {
	stats.Key
	Lots    int             `json:"lots"`
	Refused evidence.Reason `json:"refused,omitzero"` // why the gate would not answer
	Kinds   []stats.Kind    `json:"kinds"`
}

// Inventory lists the products of the selected days, with their varieties and
// packs, and no price.
func Inventory(ctx context.Context, s *store.Store, q Query) (e result.Envelope[[]Goods], err error) {
	seen, err := scan(ctx, s, q, []lots.Column{lots.Variety}, func(p screened) (Goods, bool) {
		return Goods{p.Key, p.Lots(), p.refused, p.Kinds()}, p.refused != noProduct
	}, func(g Goods) { e.Result = append(e.Result, g) })
	e.Header = seen.Header
	return e, err
}
