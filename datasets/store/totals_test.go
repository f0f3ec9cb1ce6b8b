package store_test

import (
	"fmt"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

// Rows of totals have no price and no quantity, so their sums and methods must tell them apart.
func TestOnlyIdenticalTotalsStandTwice(t *testing.T) {
	d := store.Draft{Manifest: lots.Manifest{Feed: lots.Totals, Date: "2026-03-09", Completeness: lots.Declared}}
	d.MeasuredAt = d.Feed.Closes(d.Date)
	for _, r := range [][3]string{
		{"sums", "경매", "10"}, {"sums", "경매", "20"},
		{"methods", "경매", "10"}, {"methods", "정가수의", "10"},
		{"twice", "경매", "10"}, {"twice", "경매", "10"},
	} {
		var row feed.Row
		for f, v := range map[feed.Field]string{feed.Market: "구리", feed.Product: "포도", feed.House: r[0], feed.Method: r[1], feed.TotalSize: r[2]} {
			row.Set(f, v)
		}
		d.Rows = append(d.Rows, row)
	}
	s := store.At(t.TempDir())
	receipts, err := s.Put(t.Context(), d)
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(receipts[0].Doubts.Doubled); got != "[구리 twice 포도]" {
		t.Errorf("doubled: %s", got)
	}
	if err := s.Verify(receipts[0].Snapshot); err != nil {
		t.Error(err)
	}
}
