package layout_test

import (
	"log"
	"os"

	"example.org/assay/reports"
	"example.org/assay/reports/layout"
	"example.org/assay/stats"
	"example.org/assay/stats/result"
)

// The layout is chosen by the result's type.
func Example() {
	e := result.Envelope[stats.Markets]{Result: stats.Markets{
		Rows: 4, MarketsSeen: 2, MarketsListed: 32,
		Markets: []stats.Share{{Market: "A", Rows: 3, Share: 0.75}, {Market: "B", Rows: 1, Share: 0.25}},
	}}
	e.Sample = result.Sample{N: 4, Unit: "rows"}
	if err := layout.Write(os.Stdout, reports.Markdown, result.English, e); err != nil {
		log.Fatal(err)
	}
	// Output:
	// ## Markets: where the rows come from
	//
	// 4 rows in 2 of the 32 markets. Their share of the whole day: unknown.
	//
	// | market | rows | share |
	// |:-------|-----:|------:|
	// | A      |    3 | 75.0% |
	// | B      |    1 | 25.0% |
	//
	// - Sample: n = 4 rows.
	// - Data: no snapshot.
}
