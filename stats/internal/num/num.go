// Package num holds the arithmetic under the measurements.
package num

import (
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

// A Sum adds without losing the low bits, so that the order of the rows does
// not show in a mean.
type Sum struct{ high, low float64 }

// Add adds x.
func (s *Sum) Add(x float64) {
	t := s.high + x
	part := t - s.high
	s.low += (s.high - (t - part)) + (x - part)
	s.high = t
}

// Total returns the sum.
func (s Sum) Total() float64 { return s.high + s.low }

// Mean returns the mean of xs, or 0 if there are none.
func Mean(xs []float64) float64 {
	var s Sum
	for _, x := range xs {
		s.Add(x)
	}
	return s.Total() / float64(max(len(xs), 1))
}

// Median returns the middle value of xs, the mean of the two middle values of
// an even count, or 0 if there are none. It reorders xs.
func Median(xs []float64) float64 {
	if len(xs) == 0 {
		return 0
	}
	mid := len(xs) / 2
	selectNth(xs, mid)
	if len(xs)%2 == 1 {
		return xs[mid]
	}
	return (slices.Max(xs[:mid]) + xs[mid]) / 2
}

// selectNth moves the value of rank n to xs[n], with none larger before it.
// Prices repeat a great deal, so it sets aside all that equal the pivot.
func selectNth(xs []float64, n int) {
	for rounds := 0; len(xs) > 1; rounds++ {
		if rounds == 64 { // unlucky pivots
			slices.Sort(xs)
			return
		}
		pivot := xs[len(xs)/2]
		below := partition(xs, pivot)
		if n < below {
			xs = xs[:below]
			continue
		}
		upTo := below + partition(xs[below:], math.Nextafter(pivot, math.Inf(1)))
		if n < upTo {
			return
		}
		xs, n = xs[upTo:], n-upTo
	}
}

// partition moves the values below limit to the front, and counts them. It
// swaps whether or not it needs to, because a mispredicted branch costs more.
func partition(xs []float64, limit float64) int {
	n := 0
	for i, x := range xs {
		xs[i], xs[n] = xs[n], x
		step := 0
		if x < limit {
			step = 1
		}
		n += step
	}
	return n
}

// Random returns a source that depends on the key alone. Seeding by names
// keeps the order of rows and of goroutines out of every result.
func Random(key ...string) *rand.Rand {
	h := fnv.New64a()
	h.Write([]byte(strings.Join(key, "\x00")))
	return rand.New(rand.NewPCG(h.Sum64(), 0))
}

// GroupBy sorts rows by their codes, which lie in [0, n), and returns each
// code's rows in the order given.
func GroupBy(rows, codes []int32, n int) [][]int32 {
	next := make([]int32, n+1)
	for _, row := range rows {
		next[codes[row]+1]++
	}
	sorted := make([]int32, len(rows))
	groups := make([][]int32, n)
	for code := range groups {
		next[code+1] += next[code]
		groups[code] = sorted[next[code]:next[code+1]:next[code+1]]
	}
	for _, row := range rows {
		code := codes[row]
		sorted[next[code]] = row
		next[code]++
	}
	return groups
}
