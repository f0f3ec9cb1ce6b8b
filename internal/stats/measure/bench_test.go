package measure_test

import (
	"testing"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/stats/evidence"
)

// These are for profiling. "make bench" times whole processes beside the peers.
func BenchmarkFullDay(b *testing.B) {
	s := store.At(b.TempDir())
	manifest, rows := sample.Default.Day(sample.Default.From)
	ok(s.Put(b.Context(), store.Draft{Manifest: manifest, Rows: rows}))
	compare := func(quick bool) {
		ok(measure.Compare(b.Context(), s, store.Filter{}, evidence.Question{Product: "사과", Date: manifest.Date, Quick: quick}))
	}
	for name, run := range map[string]func(){
		"flips":   func() { ok(measure.Flips(b.Context(), s, measure.Query{})) },
		"gaps":    func() { ok(measure.Gaps(b.Context(), s, measure.Query{}, measure.GapOptions{})) },
		"quick":   func() { compare(true) },
		"compare": func() { compare(false) },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				run()
			}
		})
	}
}
