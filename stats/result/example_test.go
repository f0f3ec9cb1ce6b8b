package result_test

import (
	"fmt"

	"example.org/assay/stats/result"
)

// A result from made-up rows says so, in either language.
func Example() {
	var h result.Header
	h.AddInput(result.Input{Date: "2026-03-02", Synthetic: true})
	fmt.Println(h.Warnings[0].Code, h.Warnings[0].Message)
	h.Translate(result.Korean)
	fmt.Println(h.Warnings[0].Message)
	// Output:
	// synthetic The data is synthetic. It says nothing about real markets.
	// 가상 데이터입니다. 실제 시장과는 관계가 없습니다.
}
