package result_test

import (
	"fmt"

	"example.org/assay/stats/result"
)

// A warning is added once, and can be read in either language.
func Example() {
	var h result.Header
	h.Add(result.WarnSkewed.With("안동"))
	h.Add(result.WarnSkewed.With("안동"))
	for _, w := range h.Warnings {
		fmt.Println(w.Code)
		fmt.Println(w.Message)
		fmt.Println(w.In(result.Korean).Message)
	}
	// Output:
	// skewed
	// The mean is far from the median in: 안동.
	// 평균이 중앙값과 크게 다른 시장: 안동.
}
