package main

import (
	"syscall"
	"testing"
	"time"
)

// The fetch and the replay are processes of their own, so that the peak memory
// is the fetch's alone. Linux reports it in kB.

// BenchmarkFetchSlowFeed fetches a full day at the live feed's reported latency,
// under the default rate limit.
func BenchmarkFetchSlowFeed(b *testing.B) {
	const latency, pages = 1800 * time.Millisecond, 130
	speedup := float64(pages*latency) / float64(benchmarkFetch(b, latency))
	b.ReportMetric(speedup, "x-sequential")
	if speedup < 8 {
		b.Errorf("%.1f times faster than page by page, and the target is 8", speedup)
	}
}

// BenchmarkFetchFlatOut fetches a full day with no latency and no rate limit.
func BenchmarkFetchFlatOut(b *testing.B) {
	if took := benchmarkFetch(b, 0, "--rate=0"); took >= 3*time.Second {
		b.Errorf("took %v, and the target is under 3 s", took)
	}
}

func benchmarkFetch(b *testing.B, latency time.Duration, flags ...string) time.Duration {
	origin := b.TempDir()
	expectAssay(b, origin, 0, "130,000", "sample", "--from=2026-03-02", "--days=1", "--rows=130000")
	args := append([]string{"fetch", "2026-03-02", startReplay(b, origin, "--latency="+latency.String())}, flags...)
	peakMB := 0.0
	for b.Loop() {
		cmd := assayProcess(b, b.TempDir(), args...)
		if out, err := cmd.CombinedOutput(); err != nil {
			b.Fatalf("%v\n%s", err, out)
		}
		peakMB = max(peakMB, float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)*1024/1e6)
	}
	b.ReportMetric(peakMB, "peak-MB")
	if peakMB >= 300 {
		b.Errorf("peaked at %.0f MB, and the target is under 300", peakMB)
	}
	return b.Elapsed() / time.Duration(b.N)
}
