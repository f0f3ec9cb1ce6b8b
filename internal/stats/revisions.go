package stats

import (
	"cmp"
	"slices"
)

// A Fingerprint stands for a row: equal rows have equal fingerprints.
type Fingerprint struct {
	Market string
	Hash   [16]byte
}

// A RowChange is how one set of rows became another. No row has a key, so a row
// that was edited counts as one removed and one added.
type RowChange struct {
	Added      int `json:"added"`
	Removed    int `json:"removed"`
	RowsBefore int `json:"rows_before"`
	RowsAfter  int `json:"rows_after"`
}

// Changed reports whether any row was added or removed.
func (c RowChange) Changed() bool { return c.Added > 0 || c.Removed > 0 }

func (c *RowChange) add(d RowChange) {
	*c = RowChange{c.Added + d.Added, c.Removed + d.Removed, c.RowsBefore + d.RowsBefore, c.RowsAfter + d.RowsAfter}
}

// A MarketChange is the change in one market's rows.
type MarketChange struct {
	Market string `json:"market"`
	RowChange
}

// A TopChange is a pair's top markets by median, before and after.
type TopChange struct {
	Key
	Before []string `json:"before"`
	After  []string `json:"after"`
}

// A Revision is what changed between measurements.
type Revision struct {
	RowChange
	Markets []MarketChange `json:"markets"` // those that changed, most first
	// TopChanged is the pairs whose tops share no market, of those that could be
	// ranked both times. Pairs lists them.
	TopChanged Rate        `json:"top_changed"`
	Pairs      []TopChange `json:"pairs"`
}

// Revise compares two measurements' rows as multisets, since identical rows can
// be real, and counts the tops that changed among those given.
func Revise(before, after []Fingerprint, tops []TopChange) Revision {
	markets := map[string]*RowChange{}
	unmatched := map[string]map[[16]byte]int32{} // by market, which takes half the memory of one map
	for _, row := range before {
		if unmatched[row.Market] == nil {
			unmatched[row.Market] = map[[16]byte]int32{}
		}
		unmatched[row.Market][row.Hash]++
		m := entry(markets, row.Market)
		m.RowsBefore++
		m.Removed++
	}
	for _, row := range after {
		m, left := entry(markets, row.Market), unmatched[row.Market]
		if m.RowsAfter++; left[row.Hash] > 0 {
			left[row.Hash]--
			m.Removed--
		} else {
			m.Added++
		}
	}
	r := Revision{Markets: changedMarkets(markets)}
	for _, m := range markets {
		r.add(*m)
	}
	r.Pairs = slices.DeleteFunc(slices.Clone(tops), func(t TopChange) bool { return !Flipped(t.Before, t.After) })
	r.TopChanged = NewRate(len(r.Pairs), len(tops))
	return r
}

// SumRevisions adds up the revisions of several days. A market's rows before and
// after are those of the days on which it changed.
func SumRevisions(days []Revision) Revision {
	var sum Revision
	markets, ranked := map[string]*RowChange{}, 0
	for _, day := range days {
		sum.add(day.RowChange)
		sum.Pairs, ranked = append(sum.Pairs, day.Pairs...), ranked+day.TopChanged.N
		for _, m := range day.Markets {
			entry(markets, m.Market).add(m.RowChange)
		}
	}
	sum.Markets, sum.TopChanged = changedMarkets(markets), NewRate(len(sum.Pairs), ranked)
	return sum
}

func changedMarkets(markets map[string]*RowChange) []MarketChange {
	var changed []MarketChange
	for name, c := range markets {
		if c.Changed() {
			changed = append(changed, MarketChange{name, *c})
		}
	}
	slices.SortFunc(changed, func(a, b MarketChange) int {
		return cmp.Or(cmp.Compare(b.Added+b.Removed, a.Added+a.Removed), cmp.Compare(a.Market, b.Market))
	})
	return changed
}
