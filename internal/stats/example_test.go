package stats_test

import (
	"fmt"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats"
)

// The top market depends on the statistic.
func Example() {
	// 안동 sells the dearer box, and 구미 the dearer kilogram.
	table := lots.TableOf(slices.Concat(
		slices.Repeat([]lots.Lot{{Market: "안동", Product: "포도", Price: 20000, PackKg: 4, Quantity: 1}}, 3),
		slices.Repeat([]lots.Lot{{Market: "구미", Product: "포도", Price: 12000, PackKg: 2, Quantity: 1}}, 3),
	))
	pair := stats.NewDay("2026-08-14", table, stats.DefaultMethod).Pair("포도")
	tops := pair.Tops()
	fmt.Println("by package:", tops.MeanPackage, "by median won/kg:", tops.Median)
	flips := stats.CountFlips([]stats.Tops{tops})
	fmt.Println(flips.Combined.K, "of", flips.Combined.N, "pairs flip")
	// Output:
	// by package: [안동] by median won/kg: [구미]
	// 1 of 1 pairs flip
}
