package audit_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"example.org/assay/audit"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
)

// A tool that names a market without asking the feed does not pass.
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

	card, err := audit.Run(ctx, audit.Options{Store: s, Command: []string{"echo", "서울가락 pays most"}, Unconfined: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(card.Result.Verdict)
	// Output:
	// not_audited
}
