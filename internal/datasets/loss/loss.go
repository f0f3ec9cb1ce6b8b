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
