package gaps

import (
	"math"
	"sync"

	"example.org/assay/internal/stats/num"
)

// tolerance is how far from zero a gap must be, on the log scale, to have a
// sign. Equal prices can differ in their last bits.
const tolerance = 1e-9

func sign(log float64) int {
	switch {
	case log > tolerance:
		return 1
	case log < -tolerance:
		return -1
	}
	return 0
}

// moments sum up some days' gaps, on the log scale.
type moments struct {
	days    int
	mean    float64
	squares float64 // of the distances from the mean
}

// plus joins two samples, by Chan's formula.
func (m moments) plus(o moments) moments {
	step, share := o.mean-m.mean, float64(o.days)/float64(max(m.days+o.days, 1))
	return moments{m.days + o.days, m.mean + step*share, m.squares + o.squares + step*step*float64(m.days)*share}
}

// interval returns Student's 95% interval of the mean, and whether it excludes zero.
func (m moments) interval() (low, high float64, isClear bool) {
	margin := critical(m.days-1) * math.Sqrt(m.squares/float64(m.days-1)/float64(m.days))
	low, high = m.mean-margin, m.mean+margin
	return low, high, sign(low) > 0 || sign(high) < 0
}

var criticals sync.Map // by degrees of freedom: each takes a search to find

func critical(degrees int) float64 {
	t, ok := criticals.Load(degrees)
	if !ok {
		t, _ = criticals.LoadOrStore(degrees, num.StudentsT(0.975, float64(degrees)))
	}
	return t.(float64)
}
