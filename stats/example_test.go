package stats_test

import (
	"fmt"

	"example.org/assay/datasets/lots"
	"example.org/assay/stats"
	"example.org/assay/stats/evidence"
)

// A narrowing asks the gate about like goods.
func ExampleNarrowing() {
	var sold []lots.Lot
	for range 3 { // made-up lots, in which 안동 leads only by its small packs
		sold = append(sold,
			lots.Lot{Market: "안동", Product: "포도", Price: 9000, PackKg: 1, Quantity: 1}, lots.Lot{Market: "안동", Product: "포도", Price: 16000, PackKg: 4, Quantity: 1},
			lots.Lot{Market: "구미", Product: "포도", Price: 20000, PackKg: 4, Quantity: 1})
	}
	seen := &evidence.Evidence{Table: lots.TableOf(sold), Manifest: lots.Manifest{
		Feed: lots.Realtime, Date: "2026-08-14", MeasuredAt: lots.Date("2026-08-24").Time(), Completeness: lots.Counted, Synthetic: true,
	}}
	for _, n := range []stats.Narrowing{{}, {PackKg: 4}} {
		fmt.Println(evidence.Decide(evidence.Question{Product: "포도", Date: "2026-08-14", Narrowing: n}, seen).Result.Top)
	}
	// Output:
	// [안동]
	// [구미]
}
