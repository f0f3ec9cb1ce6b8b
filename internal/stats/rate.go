package stats

import (
	"math"

	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat/combin"
)

// An Interval is the low and the high end of a 95% interval.
type Interval [2]float64

// A Rate is k of n, with its Wilson interval. The interval treats the n cases
// as independent.
type Rate struct {
	K        int      `json:"k"`
	N        int      `json:"n"`
	Share    *float64 `json:"share"` // nil when n is 0
	Interval Interval `json:"interval"`
}

// NewRate returns k of n.
func NewRate(k, n int) Rate {
	if n == 0 {
		return Rate{Interval: Interval{0, 1}}
	}
	z, size := mathext.NormalQuantile(0.975), float64(n)
	share := float64(k) / size
	centre := share + z*z/(2*size)
	margin := z * math.Sqrt(share*(1-share)/size+z*z/(4*size*size))
	scale := 1 + z*z/size
	r := Rate{K: k, N: n, Share: &share, Interval: Interval{(centre - margin) / scale, (centre + margin) / scale}}
	if k == 0 {
		r.Interval[0] = 0
	}
	if k == n {
		r.Interval[1] = 1
	}
	return r
}

// A tally counts toward a Rate.
type tally struct{ k, n int }

func (t *tally) add(hit bool) {
	t.n++
	if hit {
		t.k++
	}
}

func (t *tally) merge(u tally) { t.k, t.n = t.k+u.k, t.n+u.n }

func (t *tally) rate() Rate { return NewRate(t.k, t.n) }

// Fisher returns the two-sided p-value of Fisher's exact test that two rates
// are the same: the chance of a table no likelier than the one seen.
func Fisher(a, b Rate) float64 {
	choose := func(n, k int) float64 { return combin.LogGeneralizedBinomial(float64(n), float64(k)) }
	hits := a.K + b.K
	chance := func(k int) float64 { return math.Exp(choose(a.N, k) + choose(b.N, hits-k) - choose(a.N+b.N, hits)) }
	p, seen := 0.0, chance(a.K)
	for k := max(0, hits-b.N); k <= min(a.N, hits); k++ {
		if c := chance(k); c <= seen*(1+1e-7) {
			p += c
		}
	}
	return min(p, 1)
}

// ratio returns a/b, or nil if b is 0.
func ratio[T int | float64](a, b T) *float64 {
	if b == 0 {
		return nil
	}
	return new(float64(a) / float64(b))
}
