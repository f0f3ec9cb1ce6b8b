package runner_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/claims/runner"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/reports/layout"
)

// A claim is added on a store, bundled, and then checked with no store at all.
func Example() {
	ctx := context.Background()
	project, err := os.MkdirTemp("", "project")
	check(err)
	defer func() { _ = os.RemoveAll(project) }()
	s := store.At(filepath.Join(project, "data"))
	manifest, rows := sample.Options{Seed: 1, Rows: 2000}.Day("2026-08-14")
	_, err = s.Put(ctx, store.Draft{Manifest: manifest, Rows: rows})
	check(err)

	r := runner.New(project, s, time.Now(), layout.ClaimChart)
	_, err = claims.Add(ctx, project, claims.Claim{
		ID: "rows", Says: "The synthetic day has {rows} rows.", Command: []string{"list"},
		Values: []claims.Value{{Name: "rows", At: "result.snapshots[0].rows"}},
	}, claims.Options{Run: r.Run, Schema: runner.Schema{}})
	check(err)
	registry, err := claims.Load(project)
	check(err)
	_, err = r.WriteBundle(ctx, registry)
	check(err)

	clone := runner.New(project, store.At(filepath.Join(project, "nothing")), time.Now(), layout.ClaimChart)
	report, err := registry.Check(ctx, claims.Options{Run: clone.Run, Schema: runner.Schema{}})
	check(err)
	fmt.Println(report.Claims[0].ID, report.Claims[0].Status, report.Err())
	// Output: rows holds <nil>
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
