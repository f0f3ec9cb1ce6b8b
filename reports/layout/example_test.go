package layout_test

import (
	"fmt"
	"log"
	"os"

	"example.org/assay/reports"
	"example.org/assay/reports/layout"
	"example.org/assay/stats/result"
)

// A count is a result that lays itself out.
type count struct{ Lots int }

func (c count) Document(result.Header) reports.Document {
	return reports.Document{Title: "Made-up lots", Lead: []string{fmt.Sprintf("%d were sold.", c.Lots)}}
}

func Example() {
	e := result.Envelope[count]{Result: count{4}}
	e.Sample = result.Sample{N: 4, Unit: "rows"}
	if err := layout.Write(os.Stdout, reports.Markdown, result.English, e); err != nil {
		log.Fatal(err)
	}
	// Output:
	// ## Made-up lots
	//
	// 4 were sold.
	//
	// - Sample: n = 4 rows.
	// - Data: no snapshot.
}
