package catalog_test

import (
	"fmt"
	"log"

	"example.org/assay/internal/datasets/catalog"
)

func ExampleLoad() {
	dataset, err := catalog.Load("fruit-2026")
	if err != nil {
		log.Fatal(err)
	}
	// Pull would download it into a store, and the filter then selects its snapshots.
	fmt.Println(dataset.CanPull(), dataset.Filter().Dataset)
	fmt.Println(dataset.HowToGet())
	// Output:
	// true fruit-2026
	// Run: assay pull fruit-2026
}
