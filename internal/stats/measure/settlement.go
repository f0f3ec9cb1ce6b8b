package measure

import (
	"maps"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/stats/evidence"
)

// A settlement is all the selected totals of a product's day. Any of them shows what did
// trade. Only [settlement.speaks] lets them give a volume, or say that nothing traded.
type settlement struct {
	held   []heldTotals // the one that answers for the product, and then the others, newest first
	houses []lots.Venue // with a lot of any product; read only if the first is whole
}

type heldTotals struct {
	store.Judged
	*stats.Totals
}

// settlement reads the totals that go with a product's snapshot of lots.
func (r *totalsReader) settlement(key stats.Key, sold store.Snapshot) (s settlement, err error) {
	day, ok := r.days[key.Date]
	if !ok {
		return s, nil
	}
	snapshots := append(slices.Clone(day.Snapshots), day.For(key.Product))
	for _, j := range slices.Backward(snapshots) {
		if slices.ContainsFunc(s.held, func(h heldTotals) bool { return h.Digest == j.Digest }) {
			continue
		}
		t, err := r.open(j)
		if err != nil {
			return s, err
		}
		s.held = append(s.held, heldTotals{j, t})
	}
	if s.held[0].Doubts.Whole() && r.housesOf != sold.Digest {
		r.houses, err = housesOf(r.store, sold)
		r.housesOf = sold.Digest
	}
	s.houses = r.houses
	return s, err
}

// housesOf returns the auction houses that have a row of any product in a snapshot.
func housesOf(s *store.Store, snap store.Snapshot) ([]lots.Venue, error) {
	table, err := s.Table(snap, lots.MarketName, lots.House)
	if err != nil {
		return nil, err
	}
	defer store.Recycle(table)
	return stats.HousesOf(table), nil
}

// whole reports whether the store has no doubt of the first totals, and they have every house that had a lot that day.
func (s settlement) whole(n stats.Narrowing) bool {
	return len(s.held) > 0 && evidence.AllSeen(s.held[0].Doubts, n) && s.held[0].HasHouses(s.houses, n)
}

// speaks reports whether the first totals account for all the trade in a narrowed pair's goods. They must be whole, have the
// columns asked for, and hold about what the lots and any newer totals do. It also returns the houses where they hold less.
func (s settlement) speaks(p stats.Pair, n stats.Narrowing, by stats.Grouping) (ok bool, short []lots.Venue) {
	if !s.whole(n) || !s.held[0].Describe(p, n, by) {
		return false, nil
	}
	settled := s.held[0].Weights(p.Product, n)
	short = settled.FarShortOf(p.Weights())
	for _, other := range s.held[1:] {
		if !other.MeasuredAt.Before(s.held[0].MeasuredAt) {
			newer := other.Weights(p.Product, n)
			maps.DeleteFunc(newer, func(_ lots.Venue, kg float64) bool { return kg <= 0 })
			short = append(short, settled.ShortOf(newer)...)
		}
	}
	return short == nil, short
}
