package feed_test

import (
	"testing"

	"example.org/assay/internal/feed"
)

func TestKilograms(t *testing.T) {
	for unit, want := range map[string]float64{"kg": 500, " KG ": 500, "kg.": 500, "ｋｇ": 500, "㎏": 500, "킬로": 500, "\u200bkg": 500, "10kg": 0, "/kg": 0, "g": 0.5, "그람": 0.5, "ton": 500_000, "ton(M/T)": 500_000, "ml": 0, "L": 0, ".": 0, "": 0} {
		if got, ok := feed.Kilograms(500, unit); got != want || ok != (want > 0) {
			t.Errorf("500 %q is %v kg (%v)", unit, got, ok)
		}
	}
	if _, ok := feed.Kilograms(0, "kg"); ok {
		t.Error("an empty package has a weight")
	}
}
