package measure

import (
	"context"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/stats"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// screened is a pair with the gate's word on it.
type screened struct {
	stats.Pair
	refused evidence.Reason // "" if the gate would answer
}

// noProduct is why the rows that name no product are no pair.
const noProduct evidence.Reason = "no_product"

// scan calls record with every pair that the query selects, refused or not, for
// several days at once. It hands the records that are kept to collect, in the
// order of date and product, and returns a header whose sample counts them.
func scan[R any](ctx context.Context, s *store.Store, q Query, columns []lots.Column,
	record func(screened) (r R, keep bool), collect func(R),
) (result.Header, error) {
	h := result.Header{Sample: result.Sample{Unit: "pairs"}}
	days, unseen, err := selectDays(s, q.Filter, &h)
	if err != nil {
		return h, err
	}
	q.Products = slices.Compact(slices.Sorted(slices.Values(q.Products)))
	h.Sample.Exclude(string(evidence.NotLooked), len(unseen)*len(q.Products))
	columns = append(q.Method.Columns(), columns...)

	type scanned struct {
		day     store.Day
		read    []store.Snapshot
		records []R
		dropped []evidence.Reason
	}
	err = eachDay(ctx, days, func(day store.Day) (scanned, error) {
		out := scanned{day: day}
		r := dayReader{store: s, day: day, method: q.Method, columns: columns}
		err := r.eachPair(q.Products, func(p screened) {
			if rec, keep := record(p); keep {
				out.records = append(out.records, rec)
			} else {
				out.dropped = append(out.dropped, p.refused)
			}
		})
		out.read = r.read
		return out, err
	}, func(day scanned) {
		for _, snap := range day.read {
			use(&h, day.day, snap, evidence.English)
			for _, w := range evidence.Doubts(snap.Manifest, evidence.English) {
				h.Warn(w.Code, "%s", w.Message)
			}
		}
		for _, reason := range day.dropped {
			h.Sample.Exclude(string(reason), 1)
		}
		for _, rec := range day.records {
			h.Sample.N++
			collect(rec)
		}
	})
	return h, err
}

// A dayReader reads those snapshots of a day that answer for something, each once.
type dayReader struct {
	store   *store.Store
	day     store.Day
	method  stats.Method
	columns []lots.Column
	read    []store.Snapshot
	lots    []*stats.Day // of read
}

// eachPair visits the day's pair for each product, or for all that it has.
func (r *dayReader) eachPair(products []string, visit func(screened)) error {
	if len(products) == 0 {
		var err error
		if products, err = r.products(); err != nil {
			return err
		}
	}
	for _, product := range products {
		snap := snapshotFor(r.day, product)
		day, err := r.open(snap)
		if err != nil {
			return err
		}
		p := screened{day.Pair(product), noProduct}
		if product != "" {
			p.refused = evidence.Screen(&snap.Manifest, p.Pair)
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

func (r *dayReader) open(snap store.Snapshot) (*stats.Day, error) {
	if i := slices.IndexFunc(r.read, func(s store.Snapshot) bool {
		return s.Digest == snap.Digest && s.MeasuredAt.Equal(snap.MeasuredAt)
	}); i >= 0 {
		return r.lots[i], nil
	}
	table, err := r.store.Table(snap, r.columns...)
	if err != nil {
		return nil, err
	}
	day := stats.NewDay(snap.Date, table, r.method)
	r.read, r.lots = append(r.read, snap), append(r.lots, day)
	return day, nil
}

// snapshotFor returns the snapshot that answers for a product, or else the one
// that best shows why none does.
func snapshotFor(day store.Day, product string) store.Snapshot {
	if snap, ok := day.For(product); ok {
		return snap
	}
	return day.Best()
}
