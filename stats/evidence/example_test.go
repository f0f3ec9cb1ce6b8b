package evidence_test

import (
	"fmt"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/stats/evidence"
)

// The same lots give an answer only if the day is known to be complete.
func Example() {
	// 안동 sells the dearer box, and 구미 the dearer kilogram.
	table := lots.TableOf(slices.Concat(
		slices.Repeat([]lots.Lot{{Market: "안동", Product: "포도", Price: 20000, PackKg: 4, Quantity: 1}}, 3),
		slices.Repeat([]lots.Lot{{Market: "구미", Product: "포도", Price: 12000, PackKg: 2, Quantity: 1}}, 3),
	))
	q := evidence.Question{Product: "포도", Date: "2026-08-14", Quick: true}
	for _, completeness := range []lots.Completeness{lots.Counted, lots.Partial} {
		m := lots.Manifest{Feed: lots.Realtime, Date: q.Date, MeasuredAt: q.Date.AddDays(10).Time(), Completeness: completeness}
		fmt.Println(evidence.Decide(q, &evidence.Evidence{Manifest: m, Table: table}).Result.Headline)
	}
	// Output:
	// On 2026-08-14, 구미 (3 lots) paid most for 포도 among 2 markets: a median of 6,000 won/kg. The lead is untested.
	// No answer for 포도 on 2026-08-14: the data of that day is not known to be complete.
}
