package store_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

// A later look that is not complete is kept, and the complete one still answers.
func Example() {
	dir, err := os.MkdirTemp("", "store")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	s := store.At(dir)

	whole := store.Draft{Rows: make([]feed.Row, 3)}
	whole.Manifest = lots.Manifest{
		Feed: lots.Realtime, Date: "2026-08-14", MeasuredAt: time.Date(2026, 8, 16, 9, 0, 0, 0, lots.KST),
		Completeness: lots.Counted, Announced: 3, Synthetic: true,
	}
	short := whole
	short.Rows, short.Completeness, short.MeasuredAt = whole.Rows[:1], lots.Partial, whole.MeasuredAt.Add(time.Hour)
	if _, err := s.Put(context.Background(), whole, short); err != nil {
		log.Fatal(err)
	}

	days, err := s.Days(store.Filter{})
	if err != nil {
		log.Fatal(err)
	}
	snap := days.Days[0].For("포도").Snapshot
	fmt.Println(len(days.Days[0].Snapshots), "snapshots; the one that answers is", snap.Completeness, "with", snap.Rows, "rows")
	// Output: 2 snapshots; the one that answers is counted with 3 rows
}
