package chart_test

import (
	"encoding/xml"
	"fmt"
	"log"

	"example.org/assay/reports/chart"
)

// File gives a whole SVG document. This reads back the words in it.
func Example() {
	svg := chart.File(chart.Bars{
		Frame: chart.Frame{Title: "Lots <by market>"},
		Rows: []chart.BarRow{
			{Label: "안동", Bars: []chart.Bar{{Value: 120, Text: "120"}}},
			{Label: "구미", Bars: []chart.Bar{{Value: 45, Text: "45"}}},
		},
	})
	var drawn struct {
		Title string   `xml:"g>text"`
		Rows  []string `xml:"g>g>text"`
	}
	if err := xml.Unmarshal(svg, &drawn); err != nil {
		log.Fatal(err)
	}
	fmt.Println(drawn.Title, drawn.Rows)
	// Output:
	// Lots <by market> [안동 120 구미 45]
}
