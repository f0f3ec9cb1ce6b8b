package measure_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/stats/measure"
)

// A day that was not looked at is counted as left out, and is not a day without trades.
func Example() {
	dir, err := os.MkdirTemp("", "store")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	ctx, s := context.Background(), store.At(dir)
	manifest, rows := sample.Options{Seed: 1, Rows: 5000}.Day("2026-08-14")
	if _, err := s.Put(ctx, store.Draft{Manifest: manifest, Rows: rows}); err != nil {
		log.Fatal(err)
	}

	e, err := measure.Flips(ctx, s, measure.Query{Filter: store.Filter{From: "2026-08-13", To: "2026-08-14"}, Products: []string{"포도"}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(e.Sample.N, e.Sample.Unit, e.Sample.Excluded, "synthetic:", e.Synthetic)
	// Output: 1 pairs map[not_looked:1] synthetic: true
}
