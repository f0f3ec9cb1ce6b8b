package store_test

import (
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
)

// BenchmarkRevisedDay judges a full day that was looked at four times as it grew.
func BenchmarkRevisedDay(b *testing.B) {
	dir := b.TempDir()
	m, rows := sample.Default.Day(monday)
	for look := range 4 {
		d := store.Draft{Manifest: m, Rows: rows[300*(3-look):]}
		d.Completeness, d.MeasuredAt = lots.Declared, m.MeasuredAt.AddDate(0, 0, look)
		if _, err := store.At(dir).Put(b.Context(), d); err != nil {
			b.Fatal(err)
		}
	}
	for b.Loop() {
		if _, err := store.At(dir).Days(store.Filter{}); err != nil {
			b.Fatal(err)
		}
	}
}
