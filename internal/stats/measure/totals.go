package measure

import (
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
)

// totalsDays are the days of the feed [lots.Totals] that go with some lots.
type totalsDays map[lots.Date]store.Day

// selectTotals returns the totals of some days of lots, under the filter that chose
// those. Synthetic totals never go with real lots, nor the other way round.
func selectTotals(s *store.Store, f store.Filter, days []store.Day) (totalsDays, error) {
	if len(days) == 0 {
		return nil, nil
	}
	f.Feed, f.From, f.To = lots.Totals, days[0].Date, days[len(days)-1].Date
	sel, err := s.Days(f)
	found := totalsDays{}
	for _, day := range sel.Days {
		if day.Snapshots[0].Synthetic == days[0].Snapshots[0].Synthetic {
			found[day.Date] = day
		}
	}
	return found, err
}

// For returns the snapshot that best speaks for a product on a day, complete or not.
// It reports false if there is none, or the product is outside its scope.
func (t totalsDays) For(key stats.Key) (store.Judged, bool) {
	day, held := t[key.Date]
	if !held {
		return store.Judged{}, false
	}
	j := day.For(key.Product)
	return j, j.WholeDay() || slices.Contains(j.Products, key.Product)
}

// A totalsReader reads one day's snapshots of totals, each once.
type totalsReader struct {
	store   *store.Store
	days    totalsDays
	columns []lots.Column
	opened  map[string]*stats.Totals // by digest
	tables  []*lots.Table

	houses   []lots.Venue // of the lots whose digest is housesOf
	housesOf string
}

// For returns the totals that speak for a product, or nil.
func (r *totalsReader) For(key stats.Key) (*stats.Totals, error) {
	j, ok := r.days.For(key)
	if !ok {
		return nil, nil
	}
	return r.open(j)
}

func (r *totalsReader) open(j store.Judged) (*stats.Totals, error) {
	if t := r.opened[j.Digest]; t != nil {
		return t, nil
	}
	table, err := r.store.Table(j.Snapshot, slices.Concat(stats.TotalsColumns, r.columns)...)
	if err != nil {
		return nil, err
	}
	if r.opened == nil {
		r.opened = map[string]*stats.Totals{}
	}
	r.opened[j.Digest], r.tables = stats.NewTotals(j.Date, table), append(r.tables, table)
	return r.opened[j.Digest], nil
}

// products returns the products that were settled on a day.
func (r *totalsReader) products(date lots.Date) (names []string, err error) {
	for _, j := range r.days[date].Snapshots {
		t, err := r.open(j)
		if err != nil {
			return nil, err
		}
		names = slices.Concat(names, j.Products, t.Products())
	}
	return names, nil
}

func (r *totalsReader) release() {
	for _, table := range r.tables {
		store.Recycle(table)
	}
	r.opened, r.tables = nil, nil
}
