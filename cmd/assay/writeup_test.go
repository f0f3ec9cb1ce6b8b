package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"example.org/assay/cmd/internal/clitest"
)

func TestMakeWriteupReplicatesOnTheSettledFeed(t *testing.T) {
	t.Parallel()
	feed, dir := t.TempDir(), t.TempDir()
	expectAssay(t, feed, 0, "", "sample", "--from=2026-08-27", "--days=1", "--rows=8000")
	server := startReplay(t, feed)
	writeup := func(key string) (firstLine, all string) {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), clitest.Program(t, "make"), "--no-print-directory", "-C", "../..", "-o", "bin/assay", "writeup",
			"ASSAY=assay", "CLAIMS_STORE="+dir, "ASSAY_MIRROR="+t.TempDir(), "FETCHFLAGS=--rate=0 "+server)
		cmd.Env = append(os.Environ(), feedKeyVariable+"="+key, "GORACE=atexit_sleep_ms=0")
		out, _ := cmd.Output() // with no dataset nothing is recomputed, so the check does not pass
		firstLine, _, _ = strings.Cut(string(out), "\n")
		return firstLine, string(out)
	}
	expect := func(text, pattern string) {
		t.Helper()
		if !regexp.MustCompile(pattern).MatchString(text) {
			t.Fatalf("no match for %s in\n%s", pattern, text)
		}
	}
	line, all := writeup("")
	expect(line, `^Of \d+ published figures: 0 re-derived, 0 replicated on other data, \d+ not checked\.$`)
	expect(all, `Not replicated on origin.*writeup-flips-unit`)

	_, all = writeup("any") // half of the pairs are not the write-up's question
	expect(all, `Not replicated on origin.*writeup-flips-unit`)

	expectAssay(t, feed, 0, "", "sample", "--from=2026-08-28", "--days=1", "--rows=8000")
	line, all = writeup("any")
	expect(line, `^Of \d+ published figures: 0 re-derived, [1-9]\d replicated on other data, \d+ not checked\. .*SYNTHETIC`)

	out, err := assayProcess(t, dir, "measure", "flips", "--feed=origin", "--rules=published", "--products=배추,사과,감자,양파,토마토,포도,복숭아,오이", "--format=json").Output()
	var flips struct {
		Result map[string]json.RawMessage
	}
	if err != nil || json.Unmarshal(out, &flips) != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for name, published := range map[string]int{"unit": 9, "outlier": 6, "combined": 10} {
		var ours struct{ Flips int }
		if err := json.Unmarshal(flips.Result[name], &ours); err != nil {
			t.Fatal(err)
		}
		expect(all, fmt.Sprintf(`writeup-flips-%s .* %d of 16 .* not_checked .* %d of 16 \(16 pairs, origin\)`, name, published, ours.Flips))
	}
	expect(all, `On origin: The data is synthetic`)
	expect(all, `writeup-spreads .* 207% .*% \(16 pairs, origin\)`)
}
