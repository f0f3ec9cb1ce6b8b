package main

import (
	"os/exec"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/internal/clitest"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

func TestAskAgreesWithCompareOnRealLots(t *testing.T) {
	mirror, dir, program := filepath.Join(clitest.Reference(t), "mirror"), t.TempDir(), build(t, "assay")
	assay := func(args ...string) string {
		out, err := exec.Command(program, append(args, "--store", dir, "--format", "json")...).Output()
		if err != nil {
			t.Fatalf("assay %q: %v", args, err)
		}
		return string(out)
	}
	assay("pull", "fruit-2026", "--mirror", mirror)
	pairs, err := measure.Inventory(t.Context(), store.At(dir), measure.Query{})
	if err != nil || len(pairs.Result) != 54 {
		t.Fatalf("%d pairs, %v", len(pairs.Result), err)
	}
	l := launch{flags: []string{"--store", dir}, now: func() time.Time { return time.Date(2026, 8, 21, 9, 0, 0, 0, lots.KST) }}
	for _, pair := range pairs.Result {
		want := unmarshal[result.Envelope[evidence.Verdict]](t, assay("compare", pair.Product, "--date", string(pair.Date), "--lang", "ko"))
		text := pair.Date.Time().Format("1월 2일 ") + pair.Product + " 어디에 낼까?"
		stdout, _, _ := l.run(t, "ask", text, "--format", "json")
		got := unmarshal[agent.Reply](t, stdout)
		if got.Command = want.Command; !reflect.DeepEqual(got.Header, want.Header) || !reflect.DeepEqual(got.Result.Verdict, want.Result) {
			t.Errorf("%q gives %q, and compare %q", text, got.Result.Headline, want.Result.Headline)
		}
	}
}
