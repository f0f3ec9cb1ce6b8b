package num

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// StudentsT returns the quantile p, above one half, of Student's t. Gonum's
// distuv has it too, but importing that compiles all of its linear algebra.
func StudentsT(p, degrees float64) float64 {
	x := mathext.InvRegIncBeta(degrees/2, 0.5, 2*(1-p))
	return math.Sqrt(degrees * (1 - x) / x)
}
