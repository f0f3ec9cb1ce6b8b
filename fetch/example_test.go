package fetch_test

import (
	"context"
	"fmt"
	"log"
	"net/http/httptest"
	"os"
	"time"

	"example.org/assay/audit/replay"
	"example.org/assay/datasets/store"
	"example.org/assay/fetch"
	"example.org/assay/internal/datasets/sample"
)

// A made-up day is fetched as it stood at dawn, and then whole.
func Example() {
	dir, err := os.MkdirTemp("", "store")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()

	manifest, rows := sample.Options{Rows: 1500}.Day("2026-03-02")
	whole := replay.Day{Manifest: manifest, Rows: rows}
	for _, day := range []replay.Day{whole.At(whole.Date.Time().Add(5 * time.Hour)), whole} {
		server := httptest.NewServer(replay.New(replay.Days(day), replay.Options{}))
		defer server.Close()

		options := fetch.Default
		options.Key, options.BaseURL = "any", server.URL
		client, err := fetch.New(store.At(dir), options)
		if err != nil {
			log.Fatal(err)
		}
		receipt, err := client.Day(context.Background(), day.Date)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(receipt.Outcome, receipt.Completeness, "closed:", receipt.Closed())
	}
	// Output:
	// added counted closed: false
	// added counted closed: true
}
