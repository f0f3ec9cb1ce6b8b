// Package loss tells a day that has lost rows from one that was revised. It
// compares two counts of a day's rows. Which two, and what follows, is the store's to say.
package loss

import (
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lang"
)

// A Loss is what a day lacks that it had, beyond an ordinary revision. It is zero
// if there is nothing.
type Loss struct {
	Rows int    // at least
	What string // such as "lost every row of 춘천"
}

// Between compares the products in scope of an earlier count with a later one.
// Of a day that is not whole, a market or a house with no row left may have only
// had a lot or two corrected, so that alone is then no loss.
func Between(then, now *Tally, wholeDay bool, inScope func(product string) bool) Loss {
	if len(now.fewerOf(then)) == 0 {
		return Loss{}
	}
	return describe(lostParts(then.counts(then, inScope), now.counts(then, inScope), wholeDay), len(now.houses) == 0)
}

// Matters reports whether unseen lots are more than a correction.
func Matters(u lots.Unseen) bool { return overRevision(u.Lots, u.Of) }

// BySize compares two whole days of which only the sizes are known.
func BySize(then, now int) Loss {
	if then == 0 {
		return Loss{}
	}
	return describe(grouping{theDay, orAll(overRevision)}.lostParts(counts{{}: then}, counts{{}: now}), now == 0)
}

func describe(lost []part, empty bool) (l Loss) {
	var names []string
	for _, p := range lost {
		l.Rows, names = max(l.Rows, p.lost), append(names, p.String())
	}
	if l.Rows > 0 && empty {
		l.What = "went empty"
	} else if l.Rows > 0 {
		l.What = "lost " + lang.Some(names, 3).English
	}
	return l
}

// Unseen returns the markets that have more lots of a product in other than in t.
// The other's own unseen lots count as lots that it has.
func (t *Tally) Unseen(other *Tally, itsUnseen []lots.Unseen, asked func(product string) bool) (unseen []lots.Unseen) {
	fewer := t.fewerOf(other)
	for _, u := range itsUnseen {
		fewer[u.Product] = true
	}
	if len(fewer) == 0 {
		return nil
	}
	inScope := func(product string) bool { return fewer[product] && asked(product) }
	type key struct{ marketCode, product string }
	cells := map[key]lots.Unseen{}
	for h, n := range other.counts(other, inScope) {
		k := key{h.MarketCode, h.Product}
		cells[k] = lots.Unseen{Product: h.Product, Market: max(h.Market, cells[k].Market), Of: cells[k].Of + n}
	}
	for _, u := range itsUnseen {
		if inScope(u.Product) {
			cells[key{VenueOf(u.Market, "", "", "").MarketCode, u.Product}] = u
		}
	}
	has := map[key]int{}
	for h, n := range t.counts(other, inScope) {
		has[key{h.MarketCode, h.Product}] += n
	}
	for k, u := range cells {
		if u.Lots = u.Of - has[k]; u.Lots > 0 && u.Product != "" {
			unseen = append(unseen, u)
		}
	}
	return unseen
}

// fewerOf returns the products of which some house has fewer lots in t than in
// other. A day mostly only grows, and then nothing more need be compared.
func (t *Tally) fewerOf(other *Tally) map[string]bool {
	fewer, ours, theirs := map[string]bool{}, t.counter(other), other.counter(other)
	for v, products := range other.houses {
		has := t.houses[v]
		for product, n := range products {
			if ours(has[product]) < theirs(n) {
				fewer[product] = true
			}
		}
	}
	return fewer
}
