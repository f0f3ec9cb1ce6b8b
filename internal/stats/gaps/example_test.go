package gaps_test

import (
	"fmt"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/gaps"
)

func Example() {
	var pool gaps.Pool
	for i, price := range []float64{7900, 8300, 8000, 8400, 7900} { // made up
		grapes := lots.Lot{Product: "포도", Variety: "샤인마스캇", Origin: "경북 김천시", PackKg: 2, Quantity: 1}
		here, there := grapes, grapes
		here.Market, here.Price = "구미", price
		there.Market, there.Price = "서울가락", 10000
		day := stats.NewDay(lots.Date("2026-08-10").AddDays(i), lots.TableOf([]lots.Lot{here, there}), stats.Method{MinLots: 1})
		pool.Add(day.Pair("포도").Matches())
	}
	g, _ := pool.Result(gaps.Options{}).Between("포도", "구미", "서울가락")
	fmt.Printf("%.2f %.2f, clear: %v, days: %d\n", g.Gap, g.Interval, g.Clear, g.Days)
	// Output: -0.19 [-0.22 -0.16], clear: true, days: 5
}
