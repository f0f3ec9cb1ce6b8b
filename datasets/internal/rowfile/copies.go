package rowfile

import (
	"cmp"
	"math/bits"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// Copies are the rows of a day that stand more than once, by their positions.
//
// Some houses send a lot again and the feed keeps both, and files get pasted
// twice. But no row has a unique key, and identical rows can be real. So only an
// earlier load time proves a copy. The others can be noticed, and not removed.
type Copies struct {
	Resent   []int32 // a copy with a later load time exists
	Repeated []int32 // an identical row comes before it, or in a doubled house a twin under another slip
	Doubled  []int32 // every row of DoubledAt, but for the re-sent ones
	// DoubledAt are the houses at which nearly every row of a product has a twin.
	DoubledAt []lots.HouseProduct
	// Unmarked is how many of the copies derivation 1 did not mark.
	Unmarked int
	// Missed says that the columns of the file in which they were found lack some of them.
	Missed bool

	resentByFullKey []int32 // the part of Resent that derivation 1 marked
}

// FindCopies returns the copies among a day's rows.
func FindCopies(from lots.Feed, rows []feed.Row) *Copies {
	c := newCopyFinder(from, len(rows))
	for i := range rows {
		c.addRow(&rows[i])
	}
	return c.finish(Derivation)
}

// Flags returns a column of flags for a day of n rows.
func (c *Copies) Flags(name lots.Column, n int) []bool {
	return flagsAt(map[lots.Column][]int32{lots.Resent: c.Resent, lots.Repeated: c.Repeated, lots.Doubled: c.Doubled}[name], n)
}

// copyColumns are the columns that [Copies] fill.
var copyColumns = []lots.Column{lots.Resent, lots.Repeated, lots.Doubled}

func flagsAt(rows []int32, n int) []bool {
	flags := make([]bool, n)
	for _, row := range rows {
		flags[row] = true
	}
	return flags
}

// finish sorts out the sales that were added, by the rules of a derivation. Each marks all that the one before did.
func (c *copyFinder) finish(derivation int) *Copies {
	found := new(Copies)
	if c.markResent(found); derivation == 1 {
		return &Copies{Resent: found.resentByFullKey}
	}
	var first, again []int32
	if derivation >= CopiesSince {
		first, again = c.underSeveralSlips()
	}
	c.markTwins(found, first, again)
	found.Unmarked = len(found.Repeated) + len(found.Resent) - len(found.resentByFullKey)
	return found
}

// markResent finds the sales whose key comes again with a later load time.
func (c *copyFinder) markResent(found *Copies) {
	rows := slices.DeleteFunc(c.mayRecur(func(s *sale) uint64 { return s.key }), func(row int32) bool { return !c.sales[row].keyed })
	latest := map[uint64]string{}
	for _, row := range rows {
		s := &c.sales[row]
		latest[s.key] = max(latest[s.key], s.loaded)
	}
	for _, row := range rows {
		if s := &c.sales[row]; s.loaded != latest[s.key] {
			s.resent, found.Resent = true, append(found.Resent, row)
			if s.fullKey {
				found.resentByFullKey = append(found.resentByFullKey, row)
			}
		}
	}
}

// markTwins finds the identical rows among those that are left. A product at a
// house is doubled if four in five of its rows have a twin: an identical row, or one
// under another slip. Those are given as by [copyFinder.underSeveralSlips].
func (c *copyFinder) markTwins(found *Copies, first, again []int32) {
	rows := c.twins()
	houses := c.countByHouse(union(rows, first, again))
	doubled := make([]bool, len(c.houses))
	for i, n := range houses {
		if n.twins > 0 && 5*n.twins >= 4*n.rows {
			doubled[i], found.DoubledAt = true, append(found.DoubledAt, c.houses[i])
		}
	}
	slices.SortFunc(found.DoubledAt, func(a, b lots.HouseProduct) int {
		return cmp.Or(cmp.Compare(a.Product, b.Product), cmp.Compare(a.Market, b.Market), cmp.Compare(a.House, b.House))
	})
	met := map[uint64]bool{}
	for _, row := range rows {
		s := &c.sales[row]
		if met[s.whole] {
			found.Repeated = append(found.Repeated, row)
		}
		met[s.whole] = true
	}
	found.Repeated = union(found.Repeated, slices.DeleteFunc(again, func(row int32) bool { return !doubled[c.sales[row].house] }))
	for row, s := range c.sales {
		if doubled[s.house] && !s.resent {
			found.Doubled = append(found.Doubled, int32(row))
		}
	}
}

func union(rows ...[]int32) []int32 {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(rows...))))
}

// underSeveralSlips returns the rows whose values and award time stand under more than one slip: those of the
// first such slip, and the others. Equal lots on one slip, or with no time, are too common to be twins.
func (c *copyFinder) underSeveralSlips() (first, again []int32) {
	slip, several := map[uint64]uint64{}, map[uint64]bool{}
	for _, row := range c.mayRecur(func(s *sale) uint64 { return s.values }) {
		s := &c.sales[row]
		if at, met := slip[s.values]; s.resent || !s.dated {
			continue
		} else if met && at != s.slip {
			several[s.values], again = true, append(again, row)
		} else {
			slip[s.values], first = s.slip, append(first, row)
		}
	}
	return slices.DeleteFunc(first, func(row int32) bool { return !several[c.sales[row].values] }), again
}

// twins returns the rows that are identical to another, and in doubt for that.
//
// The feed itself serves some twins with a slip, a line and a load time. Those are
// taken as sales of their own, unless they are a quarter of the product's rows in their market.
func (c *copyFinder) twins() []int32 {
	rows := slices.DeleteFunc(c.mayRecur(func(s *sale) uint64 { return s.whole }), func(row int32) bool { return c.sales[row].resent })
	times := map[uint64]int{}
	for _, row := range rows {
		times[c.sales[row].whole]++
	}
	rows = slices.DeleteFunc(rows, func(row int32) bool { return times[c.sales[row].whole] < 2 })
	marketOf := func(house int32) [2]string { return [2]string{c.houses[house].Market, c.houses[house].Product} }
	markets := map[[2]string]twinCount{}
	for i, n := range c.countByHouse(rows) {
		sum := markets[marketOf(int32(i))]
		markets[marketOf(int32(i))] = twinCount{sum.rows + n.rows, sum.twins + n.twins}
	}
	return slices.DeleteFunc(rows, func(row int32) bool {
		n := markets[marketOf(c.sales[row].house)]
		return c.sales[row].keyed && 4*n.twins < n.rows
	})
}

type twinCount struct{ rows, twins int }

// countByHouse counts, for each of c.houses, its rows that are not re-sent and its twins.
func (c *copyFinder) countByHouse(twins []int32) []twinCount {
	counts := make([]twinCount, len(c.houses))
	for i := range c.sales {
		if s := &c.sales[i]; !s.resent {
			counts[s.house].rows++
		}
	}
	for _, row := range twins {
		counts[c.sales[row].house].twins++
	}
	return counts
}

// mayRecur returns the rows whose hash comes more than once, and a few others.
// Nearly every sale comes once, and two bits for each keep those out of a map.
func (c *copyFinder) mayRecur(hash func(*sale) uint64) (rows []int32) {
	words := make([]struct{ once, twice uint32 }, 1<<bits.Len(uint(len(c.sales)/2)))
	place := func(row int) (word, bit uint32) {
		h := hash(&c.sales[row])
		return uint32(h) & uint32(len(words)-1), 1 << (h >> 59)
	}
	for row := range c.sales {
		i, bit := place(row)
		words[i].twice |= words[i].once & bit
		words[i].once |= bit
	}
	for row := range c.sales {
		if i, bit := place(row); words[i].twice&bit != 0 {
			rows = append(rows, int32(row))
		}
	}
	return rows
}
