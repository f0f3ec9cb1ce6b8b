package page_test

import (
	"fmt"
	"log"
	"regexp"
	"strings"

	"example.org/assay/reports/page"
)

// Write gives a whole HTML file. This prints its headings.
func Example() {
	var html strings.Builder
	err := page.Write(&html, page.Page{Language: "en", Title: "Grapes & pears", Sections: []page.Section{{
		ID: "lots", Title: "Lots",
		Cards: []page.Card{{Title: "How many were sold?", Figure: "4,183"}},
	}}})
	if err != nil {
		log.Fatal(err)
	}
	for _, heading := range regexp.MustCompile(`<h\d>.*?</h\d>`).FindAllString(html.String(), -1) {
		fmt.Println(heading)
	}
	// Output:
	// <h1>Grapes &amp; pears</h1>
	// <h2>Lots</h2>
	// <h3>How many were sold?</h3>
}
