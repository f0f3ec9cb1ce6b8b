package lots_test

import (
	"fmt"

	"example.org/assay/datasets/lots"
)

func ExampleManifest_CompleteFor() {
	m := lots.Manifest{Date: "2026-08-14", Completeness: lots.Declared, Products: []string{"포도"}}
	fmt.Println(m.CompleteFor("포도"), m.CompleteFor("사과"))
	// Output: true false
}
