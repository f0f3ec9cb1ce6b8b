package measure

import (
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/stats/evidence"
)

// A dayReader reads the snapshots of a day that hold the products asked for, each once.
type dayReader struct {
	store       *store.Store
	day         store.Day
	method      stats.Method
	columns     []lots.Column
	asked       []string        // the products; all if empty
	names       []string        // if some were asked for, all that the snapshots read have
	held        func() []string // the products of all the selected days
	markets     []string        // all that the snapshots read have, of any product
	narrowing   stats.Narrowing
	missed      misses
	totals      totalsReader
	needsTotals bool // see scanner
	read        []store.Judged
	opened      []openSnapshot // of read
}

// An openSnapshot is what a snapshot's pairs are made from.
type openSnapshot struct {
	*stats.Day
	table *lots.Table
}

// eachPair visits the day's pair for each product asked for. The pairs'
// memory is reused afterwards.
func (r *dayReader) eachPair(visit func(screened)) error {
	defer func() {
		for _, o := range r.opened {
			o.Release()
			store.Recycle(o.table)
		}
		r.opened = nil
		r.totals.release()
	}()
	products := r.asked
	if len(products) == 0 {
		var err error
		if products, err = r.products(); err != nil {
			return err
		}
	}
	for _, product := range products {
		j := r.day.For(product)
		day, err := r.open(j)
		if err != nil {
			return err
		}
		whole := day.Pair(product)
		p := screened{Pair: r.missed.narrow(whole, r.narrowing), refused: noProduct, whole: whole, doubts: j.Doubts}
		if product != "" {
			if p.refused, err = r.screen(j, day.table, p.Pair); err != nil {
				return err
			}
			if r.needsTotals {
				p.totals, err = r.totals.For(p.Key)
			} else {
				p.settled, err = r.totals.settlement(p.Key, j.Snapshot)
			}
			if err != nil {
				return err
			}
		}
		r.missed.addSettled(p, r.narrowing)
		visit(p)
	}
	return nil
}

func (r *dayReader) screen(j store.Judged, table *lots.Table, pair stats.Pair) (evidence.Reason, error) {
	var elsewhere []string
	if pair.Rows == 0 {
		var err error
		if elsewhere, err = seenElsewhere(r.store, r.day, j, pair.Product, r.narrowing, r.method); err != nil {
			return "", err
		}
	}
	named := pair.Rows > 0 || len(r.asked) == 0 || !j.Doubts.Whole() || // so the other days are seldom read
		evidence.Named(pair.Product, j.Manifest, j.Rows, table.Text(lots.Product).Names) || slices.Contains(r.held(), pair.Product)
	return evidence.Screen(j.Doubts, pair, r.narrowing, elsewhere, named), nil
}

// products returns every product that the day is known to have or to cover.
func (r *dayReader) products() ([]string, error) {
	best := r.day.Best()
	var names []string
	for _, j := range r.day.Snapshots {
		if j.Completeness.Complete() && (!best.WholeDay() || j.MeasuredAt.After(best.MeasuredAt)) {
			names = append(names, j.Products...)
		}
	}
	if best.WholeDay() || !best.Completeness.Complete() {
		day, err := r.open(best)
		if err != nil {
			return nil, err
		}
		names = append(names, day.Products()...)
	}
	for _, u := range best.Doubts.Unseen {
		names = append(names, u.Product)
	}
	if best.WholeDay() && best.Doubts.Whole() { // it would say that any other product has no lot
		settled, err := r.totals.products(r.day.Date)
		if err != nil {
			return nil, err
		}
		names = append(names, settled...)
		for _, other := range r.day.Others(best) {
			table, err := r.store.Table(other, lots.Product)
			if err != nil {
				return nil, err
			}
			names = append(names, table.Text(lots.Product).Names[1:]...) // the first name is empty
		}
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

func (r *dayReader) open(j store.Judged) (openSnapshot, error) {
	same := func(s store.Judged) bool { return s.Digest == j.Digest && s.MeasuredAt.Equal(j.MeasuredAt) }
	if i := slices.IndexFunc(r.read, same); i >= 0 {
		return r.opened[i], nil
	}
	table, err := r.store.TableOf(j.Snapshot, r.asked, r.columns...)
	if err != nil {
		return openSnapshot{}, err
	}
	if r.markets = append(r.markets, table.Text(lots.MarketName).Names...); len(r.asked) > 0 {
		r.names = append(r.names, table.Text(lots.Product).Names...)
	}
	o := openSnapshot{stats.NewDay(j.Date, table, r.method), table}
	for _, whole := range r.day.Snapshots { // j has the doubts about one product only
		if same(whole) && whole.Completeness == j.Completeness {
			j = whole.About(r.asked...)
		}
	}
	r.read, r.opened = append(r.read, j), append(r.opened, o)
	return o, nil
}
