package findings_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports/findings"
)

// Write the report on a store, here one with a synthetic day.
func Example() {
	dir, err := os.MkdirTemp("", "store")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	ctx, s := context.Background(), store.At(dir)
	manifest, rows := sample.Options{Seed: 1, Rows: 1000}.Day("2026-08-14")
	if _, err := s.Put(ctx, store.Draft{Manifest: manifest, Rows: rows}); err != nil {
		log.Fatal(err)
	}

	file, err := findings.Page(ctx, findings.Options{Store: s, Query: measure.Query{Products: []string{"사과"}}})
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "report.html"), file.Data, 0o644); err != nil {
		log.Fatal(err)
	}
	fmt.Println(file.Summary)
	// Output:
	// Sample: n = 1 pair. Data: 1 SYNTHETIC snapshot of 2026-08-14 (counted), measured 2026-08-16 09:00 KST.
}
