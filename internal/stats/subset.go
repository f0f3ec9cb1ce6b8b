package stats

import (
	"cmp"
	"math/bits"
	"slices"

	"example.org/assay/datasets/lots"
)

// A priceOrder numbers a pair's lots market by market, and within a market by
// won/kg. A subset is then a set of bits, and its medians are found by counting
// them, with no sorting.
type priceOrder struct {
	pair   Pair
	rows   []int32   // by number
	prices []float64 // by number
	starts []int     // each market's first number, and the end of the last

	chosen []uint64
	part   []Market
}

func (p Pair) priceOrder() *priceOrder {
	type lot struct {
		price, kg float64
		row       int32
	}
	o := &priceOrder{pair: p, starts: []int{0}, chosen: make([]uint64, p.Lots()/64+1)}
	var sorted []lot
	for _, m := range p.Markets {
		sorted = sorted[:0]
		for _, row := range m.rows {
			sorted = append(sorted, lot{p.day.perKg(row), p.day.kg[row], row})
		}
		slices.SortFunc(sorted, func(a, b lot) int {
			if a.price != b.price {
				return cmp.Compare(a.price, b.price)
			}
			return cmp.Compare(a.kg, b.kg)
		})
		for _, l := range sorted {
			o.rows, o.prices = append(o.rows, l.row), append(o.prices, l.price)
		}
		o.starts = append(o.starts, len(o.rows))
	}
	return o
}

// ranked returns the pair that some lots make, as far as a ranking by median
// needs it. It is valid until the next call.
func (o *priceOrder) ranked(numbers []int32) Pair {
	clear(o.chosen)
	for _, n := range numbers {
		o.chosen[n/64] |= 1 << (n % 64)
	}
	o.part = o.part[:0]
	for i := range o.pair.Markets {
		from, to := o.starts[i], o.starts[i+1]
		if count := o.count(from, to); count >= o.pair.day.method.MinLots {
			median := o.prices[o.nth(from, count/2)]
			if count%2 == 0 {
				median = (o.prices[o.nth(from, count/2-1)] + median) / 2
			}
			o.part = append(o.part, Market{Name: o.pair.Markets[i].Name, Lots: count, Median: median})
			if o.pair.Markets[i].Repeated > 0 {
				for _, n := range numbers {
					if from <= int(n) && int(n) < to && o.pair.day.isRepeated(o.rows[n]) {
						o.part[len(o.part)-1].Repeated++
					}
				}
			}
			if o.pair.day.method.Rules == lots.Published { // the market's first lot breaks a tie
				first := numbers[slices.IndexFunc(numbers, func(n int32) bool { return from <= int(n) && int(n) < to })]
				o.part[len(o.part)-1].rows = o.rows[first:]
			}
		}
	}
	return Pair{Markets: o.part, day: o.pair.day}
}

// count returns how many of the numbers in [from, to) are chosen.
func (o *priceOrder) count(from, to int) int {
	below := func(n int) int { return bits.OnesCount64(o.chosen[n/64] & (1<<(n%64) - 1)) }
	count := below(to) - below(from)
	for _, word := range o.chosen[from/64 : to/64] {
		count += bits.OnesCount64(word)
	}
	return count
}

// nth returns the chosen number that has n others between from and itself.
func (o *priceOrder) nth(from, n int) int {
	at := from / 64
	word := o.chosen[at] >> (from % 64) << (from % 64)
	for count := bits.OnesCount64(word); count <= n; count = bits.OnesCount64(word) {
		at, n = at+1, n-count
		word = o.chosen[at]
	}
	for range n {
		word &= word - 1
	}
	return 64*at + bits.TrailingZeros64(word)
}
