package reports_test

import (
	"strings"
	"testing"

	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func TestBasisCallsOnlySyntheticSnapshotsSynthetic(t *testing.T) {
	var h result.Header
	for _, step := range []struct {
		add  result.Input
		want string
	}{
		{result.Input{Digest: "a", Synthetic: true}, "Data: 1 SYNTHETIC snapshot of"},
		{result.Input{Digest: "b", Synthetic: true}, "Data: 2 SYNTHETIC snapshots of"},
		{result.Input{Digest: "c"}, "Data: 3 snapshots, 2 of them SYNTHETIC, of"},
	} {
		h.AddInput(step.add)
		if got := reports.Basis(h)[1]; !strings.HasPrefix(got, step.want) {
			t.Errorf("got %q, want %q", got, step.want)
		}
	}
}
