package num

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Spearman returns the rank correlation of xs and ys. It reports false for
// fewer than three points, and where one side never varies.
func Spearman(xs, ys []float64) (float64, bool) {
	if len(xs) < 3 {
		return 0, false
	}
	x, y := ranks(xs), ranks(ys)
	mean := float64(len(xs)+1) / 2
	floats.AddConst(-mean, x)
	floats.AddConst(-mean, y)
	rho := floats.Dot(x, y) / math.Sqrt(floats.Dot(x, x)*floats.Dot(y, y))
	return rho, !math.IsNaN(rho)
}

// ranks gives equal values the mean of their ranks.
func ranks(xs []float64) []float64 {
	sorted := slices.Sorted(slices.Values(xs))
	ranks := make([]float64, len(xs))
	for i, x := range xs {
		below, _ := slices.BinarySearch(sorted, x)
		upTo, _ := slices.BinarySearch(sorted, math.Nextafter(x, math.Inf(1)))
		ranks[i] = float64(below+upTo+1) / 2
	}
	return ranks
}
