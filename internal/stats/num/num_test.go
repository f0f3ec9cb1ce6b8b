package num

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestMedianAgreesWithSorting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		repeats := rapid.Map(rapid.IntRange(-3, 9), func(n int) float64 { return float64(n) })
		xs := rapid.SliceOfN(rapid.OneOf(repeats, rapid.Float64Range(-1e9, 1e9)), 1, 300).Draw(t, "xs")
		sorted := slices.Sorted(slices.Values(xs))
		if got, want := Median(xs), (sorted[(len(xs)-1)/2]+sorted[len(xs)/2])/2; got != want {
			t.Fatalf("median = %v, want %v", got, want)
		}
	})
}

func TestMeanKeepsLowBits(t *testing.T) {
	if got := Mean([]float64{1e16, 1, -1e16, 3}); got != 1 {
		t.Errorf("mean = %v, want 1", got)
	}
}

func TestSpearman(t *testing.T) {
	const want = 0.561899705952 // SciPy's spearmanr
	if got, ok := Spearman([]float64{1, 2, 2, 5, 7, 7, 7, 9}, []float64{3, 1, 4, 4, 9, 2, 6, 5}); !ok || math.Abs(got-want) > 1e-9 {
		t.Errorf("rho = %v, want %v", got, want)
	}
	if rho, ok := Spearman([]float64{1, 2, 3}, []float64{4, 4, 4}); ok {
		t.Errorf("rho = %v against a constant, want none", rho)
	}
}
