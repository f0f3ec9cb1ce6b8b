// Package loss tells a day that has lost rows from one that was revised. It
// compares two counts of a day's rows. Which two, and what follows, is the store's to say.
package loss

import "example.org/assay/internal/lang"

// A Loss is what a day lacks that it had, beyond an ordinary revision. It is zero
// if there is nothing.
type Loss struct {
	Rows int    // at least
	What string // such as "lost every row of 춘천"
}

// Between compares the products in scope of an earlier count with a later one.
func Between(then, now *Tally, inScope func(product string) bool) Loss {
	// A file with no load times cannot mark its re-sent rows, so the other's count too.
	withResent := !then.hasResent()
	return describe(lostParts(then.counts(inScope, false), now.counts(inScope, withResent)), len(now.houses) == 0)
}

// BySize compares two whole days of which only the sizes are known.
func BySize(then, now int) Loss {
	if then == 0 {
		return Loss{}
	}
	return describe(wholeDay.lostParts(counts{{}: then}, counts{{}: now}), now == 0)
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
