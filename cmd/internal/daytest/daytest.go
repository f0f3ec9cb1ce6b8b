// Package daytest makes random sets of snapshots of one made-up day, and knows
// which of them should answer. It works that out without the store, so that tests
// can hold every command to it.
package daytest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

// Date is the settlement day.
const Date lots.Date = "2026-08-14"

// The day's products and markets. The last market pays most.
var (
	Products = []string{"포도", "수박"}
	Markets  = []string{"구미", "서울가락", "포항", "안동"}
)

const lotsEach = 11

type cell struct{ product, market string }

// A Snapshot is whole, short of some markets' lots, doubled, or of one product only.
type Snapshot struct {
	N                 int // its place in time, which also sets its prices
	Only              string
	Doubled, Accepted bool
	keyed             bool // its rows have load times
	cells             []cell
}

// Random returns two to five snapshots, oldest first.
func Random(r *rand.Rand) []Snapshot {
	set := make([]Snapshot, 2+r.IntN(4))
	for i := range set {
		s := Snapshot{N: i, Doubled: r.IntN(4) == 0, Accepted: r.IntN(8) == 0, keyed: r.IntN(2) == 0}
		if r.IntN(4) == 0 {
			s.Only = Products[r.IntN(len(Products))]
		}
		var gone cell // with no product, the whole market
		if r.IntN(2) == 0 {
			gone = cell{append(slices.Clone(Products), "")[r.IntN(len(Products)+1)], Markets[2+r.IntN(2)]}
		}
		for _, product := range Products {
			for _, market := range Markets {
				if s.covers(product) && gone != (cell{product, market}) && gone != (cell{"", market}) {
					s.cells = append(s.cells, cell{product, market})
				}
			}
		}
		set[i] = s
	}
	return set
}

func (s Snapshot) covers(product string) bool { return s.Only == "" || s.Only == product }

// MeasuredAt is a week after the day, and an hour later for each snapshot.
func (s Snapshot) MeasuredAt() time.Time {
	return Date.AddDays(9).Time().Add(time.Duration(s.N) * time.Hour)
}

// Median is a market's median won/kg, which no other snapshot or market has.
func (s Snapshot) Median(market string) float64 {
	return float64(10_000*(1+slices.Index(Markets, market)) + 1000*s.N + 10*(lotsEach/2))
}

// Top returns the market that pays most for a product, and how many markets have it.
func (s Snapshot) Top(product string) (market string, of int) {
	for _, c := range s.cells {
		if c.product == product {
			market, of = c.market, of+1
		}
	}
	return market, of
}

// Rows returns how many rows a product has.
func (s Snapshot) Rows(product string) int {
	return len(slices.DeleteFunc(s.Draft().Rows, func(r feed.Row) bool { return r.Get(feed.Product) != product }))
}

// Draft returns the snapshot as a store takes it. Each lot is one package of 1 kg.
func (s Snapshot) Draft() store.Draft {
	d := store.Draft{Manifest: lots.Manifest{Feed: lots.Realtime, Date: Date, MeasuredAt: s.MeasuredAt(), Completeness: lots.Declared}}
	if d.Accepted.Loss = s.Accepted; s.Only != "" {
		d.Products = []string{s.Only}
	}
	for _, c := range s.cells {
		for i := range lotsEach {
			var row feed.Row
			for field, value := range map[feed.Field]any{
				feed.Date: Date, feed.Market: c.market, feed.House: c.market + "청과", feed.Product: c.product, feed.Slip: i, feed.Line: 1,
				feed.Price: s.Median(c.market) + float64(10*(i-lotsEach/2)), feed.Quantity: 1, feed.UnitSize: 1, feed.Unit: "kg",
			} {
				row.Set(field, fmt.Sprint(value))
			}
			if s.keyed {
				row.Set(feed.LoadedAt, string(Date)+" 09:00:00")
			}
			d.Rows = append(d.Rows, row)
		}
	}
	if s.Doubled {
		d.Rows = slices.Concat(d.Rows, d.Rows)
	}
	return d
}

// Lost reports whether a snapshot of a set lacks lots that an earlier one has,
// and that no snapshot since was accepted without.
func Lost(set []Snapshot, s Snapshot) bool {
	for _, earlier := range set[:s.N] {
		for _, c := range earlier.cells {
			accepted := slices.ContainsFunc(set[earlier.N+1:s.N+1], func(a Snapshot) bool { return a.Accepted && a.covers(c.product) })
			if s.covers(c.product) && !accepted && !slices.Contains(s.cells, c) {
				return true
			}
		}
	}
	return false
}

// Short reports whether a later snapshot has a market that s lacks for a product.
func Short(set []Snapshot, s Snapshot, product string) bool {
	return slices.ContainsFunc(set[s.N+1:], func(later Snapshot) bool {
		return slices.ContainsFunc(later.cells, func(c cell) bool { return c.product == product && !slices.Contains(s.cells, c) })
	})
}

// Answer returns the snapshot of a set that should answer for a product, if any should.
func Answer(set []Snapshot, product string) (Snapshot, bool) {
	for _, s := range slices.Backward(set) {
		if s.covers(product) && !Lost(set, s) {
			return s, true
		}
	}
	return Snapshot{}, false
}

func (s Snapshot) String() string {
	return fmt.Sprintf("{%d: %d cells, only %q, doubled %t, accepted %t}", s.N, len(s.cells), s.Only, s.Doubled, s.Accepted)
}
