package measure

import (
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/loss"
	"example.org/assay/stats"
	"example.org/assay/stats/evidence"
)

// A dayReader reads the snapshots of a day that hold the products asked for, each once.
type dayReader struct {
	store     *store.Store
	day       store.Day
	method    stats.Method
	columns   []lots.Column
	asked     []string // the products; all if empty
	names     []string // if some were asked for, all that the snapshots read have
	narrowing stats.Narrowing
	missed    misses
	read      []store.Snapshot
	opened    []openSnapshot // of read
}

// An openSnapshot is what a snapshot's pairs are made from and screened by.
type openSnapshot struct {
	*stats.Day
	table    *lots.Table
	manifest *lots.Manifest // with any loss that the day's other snapshots show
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
	}()
	products := r.asked
	if len(products) == 0 {
		var err error
		if products, err = r.products(); err != nil {
			return err
		}
	}
	for _, product := range products {
		day, err := r.open(snapshotFor(r.day, product))
		if err != nil {
			return err
		}
		whole := day.Pair(product)
		p := screened{r.missed.narrow(whole, r.narrowing), noProduct, whole}
		if product != "" {
			p.refused = evidence.Screen(day.manifest, p.Pair)
		}
		visit(p)
	}
	return nil
}

// products returns every product that the day is known to have or to cover.
func (r *dayReader) products() ([]string, error) {
	best := r.day.Best()
	var names []string
	for _, snap := range r.day.Snapshots {
		if snap.Completeness.Complete() && (!best.WholeDay() || snap.MeasuredAt.After(best.MeasuredAt)) {
			names = append(names, snap.Products...)
		}
	}
	if best.WholeDay() || !best.Completeness.Complete() {
		day, err := r.open(best)
		if err != nil {
			return nil, err
		}
		names = append(names, day.Products()...)
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

func (r *dayReader) open(snap store.Snapshot) (openSnapshot, error) {
	if i := slices.IndexFunc(r.read, func(s store.Snapshot) bool {
		return s.Digest == snap.Digest && s.MeasuredAt.Equal(snap.MeasuredAt)
	}); i >= 0 {
		return r.opened[i], nil
	}
	table, err := r.store.TableOf(snap, r.asked, r.columns...)
	if err != nil {
		return openSnapshot{}, err
	}
	if len(r.asked) > 0 {
		r.names = append(r.names, table.Text(lots.Product).Names...)
	}
	o := openSnapshot{stats.NewDay(snap.Date, table, r.method), table, new(loss.Mark(r.day, snap).Manifest)}
	r.read, r.opened = append(r.read, snap), append(r.opened, o)
	return o, nil
}

// snapshotFor returns the snapshot that answers for a product, or else the one
// that best shows why none does.
func snapshotFor(day store.Day, product string) store.Snapshot {
	if snap, ok := day.For(product); ok {
		return snap
	}
	return day.Best()
}
