package reports_test

import (
	"log"
	"os"

	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

// A document states its sample, and its text stays text.
func Example() {
	t := reports.Table{Columns: []string{"market", "lots"}}
	t.Add(reports.Text("a|b"), reports.Int(4183))
	h := result.Header{Sample: result.Sample{N: 4183, Unit: "lots"}}
	if err := reports.Write(os.Stdout, reports.Markdown, h, reports.Document{Title: "Lots", Tables: []reports.Table{t}}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// ## Lots
	//
	// | market |  lots |
	// |:-------|------:|
	// | a\|b   | 4,183 |
	//
	// - Sample: n = 4,183 lots.
	// - Data: no snapshot.
}
