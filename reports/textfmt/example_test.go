package textfmt_test

import (
	"fmt"

	"example.org/assay/reports/textfmt"
)

// Each function is for one place where text may go.
func Example() {
	fmt.Println(textfmt.Number(-1234567.25, 1))
	fmt.Println(textfmt.Line("two\nlines"))
	fmt.Println(textfmt.Markdown("*pack_kg* | <b>"))
	fmt.Println(textfmt.Spreadsheet("=1+1"))
	// Output:
	// -1,234,567.2
	// two lines
	// \*pack_kg\* \| \<b\>
	// '=1+1
}
