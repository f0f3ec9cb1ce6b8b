package num

import (
	"math"
	"slices"
)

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
	below := xs[0]
	for _, x := range xs[:mid] { // slices.Max minds NaN, which is slow
		if x > below {
			below = x
		}
	}
	return (below + xs[mid]) / 2
}

// MedianLog returns the median of the logarithms of xs, which are positive and
// at least one. It takes only those that it needs, and reorders xs.
func MedianLog(xs []float64) float64 {
	mid := len(xs) / 2
	selectNth(xs, mid)
	if len(xs)%2 == 1 {
		return math.Log(xs[mid])
	}
	return (math.Log(slices.Max(xs[:mid])) + math.Log(xs[mid])) / 2
}

// selectNth moves the value of rank n to xs[n], with none larger before it.
func selectNth(xs []float64, n int) {
	for rounds := 0; len(xs) > 1; rounds++ {
		if rounds == 64 { // unlucky pivots
			slices.Sort(xs)
			return
		}
		pivot := middleOf(xs[0], xs[len(xs)/2], xs[len(xs)-1])
		cut := partition(xs, pivot)
		if cut == 0 { // prices repeat a great deal, so all that equal the least go at once
			if cut = partition(xs, math.Nextafter(pivot, math.Inf(1))); n < cut {
				return
			}
		}
		if n < cut {
			xs = xs[:cut]
		} else {
			xs, n = xs[cut:], n-cut
		}
	}
}

// middleOf returns the middle one of three values that are not negative, and
// otherwise one of them. Their bits compare faster than they do, and with no branch.
func middleOf(x, y, z float64) float64 {
	a, b, c := math.Float64bits(x), math.Float64bits(y), math.Float64bits(z)
	return math.Float64frombits(max(min(a, b), min(max(a, b), c)))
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
