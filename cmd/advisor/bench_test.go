package main

import (
	"os/exec"
	"sync/atomic"
	"testing"

	"example.org/assay/cmd/advisor/internal/advisortest"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
)

// fullDays returns a store of three synthetic days of real size.
func fullDays(b *testing.B) string {
	s := store.At(b.TempDir())
	for day := range 3 {
		manifest, rows := sample.Default.Day(sample.Default.From.AddDays(day))
		advisortest.Put(b, s, store.Draft{Manifest: manifest, Rows: rows})
	}
	return s.Dir()
}

// BenchmarkAsk times the whole process on the day's largest product. The target
// is 300 ms.
func BenchmarkAsk(b *testing.B) {
	program, dir := build(b, "advisor"), fullDays(b)
	for b.Loop() {
		if out, err := exec.Command(program, "ask", "2026년 3월 4일 사과 어디에 낼까?", "--store", dir).CombinedOutput(); err != nil {
			b.Fatalf("%v\n%s", err, out)
		}
	}
}

// BenchmarkServe repeats questions over many connections, with the clients in
// the same process, and checks every reply byte for byte against the command
// line's. The target is 500 questions/s.
func BenchmarkServe(b *testing.B) {
	l := launch{flags: []string{"--store", fullDays(b)}}
	texts := []string{
		"3월 4일 사과 어디에 낼까?", "3월 3일 사과", "포도 어디에 낼까?", "샤인머스캣 3/2", "Where should I sell onions on Mar 4?",
		"3월 4일 배추", "3월 4일 양배추", "3월 1일 사과", "내일 포도", "사과랑 배",
	}
	address, _ := l.serve(b)
	want := make([]string, len(texts))
	for i, text := range texts {
		want[i], _, _ = l.run(b, "ask", text, "--format", "json")
		post(b, address, text)
	}
	var turn atomic.Int64
	b.SetParallelism(8)
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			if i := int(turn.Add(1)) % len(texts); post(b, address, texts[i]) != want[i] {
				b.Errorf("a mixed-up reply to %q", texts[i])
			}
		}
	})
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "questions/s")
}
