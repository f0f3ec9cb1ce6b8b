package userfile_test

import (
	"fmt"

	"example.org/assay/internal/userfile"
)

func ExampleDecodeYAML() {
	var basket struct {
		Fruit string
		Count int
	}
	fmt.Println(userfile.DecodeYAML([]byte("format: 1\nfriut: pear\ncount: many\n"), 1, &basket))
	fmt.Println(userfile.DecodeYAML([]byte("format: 2\ncolour: red\n"), 1, &basket))
	fmt.Println(userfile.DecodeYAML([]byte("format: 1\nfruit: pear\ncount: 3\n"), 1, &basket), basket)
	// Output:
	// line 2: there is no key "friut" here
	// line 3: a whole number belongs here
	// line 1: it has format version 2, and this release reads up to 1; upgrade assay
	// <nil> {pear 3}
}
