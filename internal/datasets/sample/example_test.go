package sample_test

import (
	"fmt"
	"log"

	"example.org/assay/internal/datasets/sample"
)

func Example() {
	o := sample.Options{From: "2026-03-07", Days: 2, Rows: 500, Seed: 1}
	dates, err := o.Dates()
	if err != nil {
		log.Fatal(err)
	}
	for _, date := range dates {
		manifest, rows := o.Day(date)
		fmt.Println(date.Time().Weekday(), len(rows), "rows, synthetic:", manifest.Synthetic)
	}
	// Output:
	// Saturday 500 rows, synthetic: true
	// Sunday 0 rows, synthetic: true
}
