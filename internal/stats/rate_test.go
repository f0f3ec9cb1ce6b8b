package stats_test

import (
	"fmt"
	"testing"

	"example.org/assay/internal/stats"
)

// The expected values are SciPy's binomtest(k, n).proportion_ci(method="wilson").
func TestWilson(t *testing.T) {
	for _, tc := range []struct {
		k, n      int
		low, high float64
	}{
		{9, 16, 0.331785563988, 0.769013475945},
		{35, 54, 0.514848307202, 0.761769888919},
		{0, 6, 0, 0.390334287902},
		{6, 6, 0.609665712098, 1},
	} {
		r := stats.NewRate(tc.k, tc.n)
		near(t, fmt.Sprint(tc), r.Interval[0], tc.low)
		near(t, fmt.Sprint(tc), r.Interval[1], tc.high)
	}
	equal(t, "0 of 0", stats.NewRate(0, 0), stats.Rate{Interval: stats.Interval{0, 1}})
}

// The expected values are SciPy's fisher_exact.
func TestFisher(t *testing.T) {
	for _, tc := range []struct {
		k1, n1, k2, n2 int
		p              float64
	}{
		{9, 16, 13, 54, 0.0291155490478},
		{6, 16, 31, 54, 0.253912596693},
		{10, 16, 35, 54, 1},
		{0, 5, 5, 5, 0.00793650793651},
		{3, 6, 3, 6, 1},
	} {
		near(t, fmt.Sprint(tc), stats.Fisher(stats.NewRate(tc.k1, tc.n1), stats.NewRate(tc.k2, tc.n2)), tc.p)
	}
}
