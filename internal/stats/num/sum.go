// Package num holds the arithmetic under the measurements.
package num

// A Sum adds without losing the low bits, so that the order of the rows does
// not show in a mean.
type Sum struct{ high, low float64 }

// Plus returns the sum with x added. In a loop it is faster than Add, because
// a value stays in registers.
func (s Sum) Plus(x float64) Sum {
	t := s.high + x
	part := t - s.high
	return Sum{t, s.low + ((s.high - (t - part)) + (x - part))}
}

// Add adds x.
func (s *Sum) Add(x float64) { *s = s.Plus(x) }

// Total returns the sum.
func (s Sum) Total() float64 { return s.high + s.low }

// Mean returns the mean of xs, or 0 if there are none.
func Mean(xs []float64) float64 {
	var s Sum
	for _, x := range xs {
		s = s.Plus(x)
	}
	return s.Total() / float64(max(len(xs), 1))
}
