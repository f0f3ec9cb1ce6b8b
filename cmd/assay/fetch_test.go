package main

import (
	"bufio"
	"bytes"
	"errors"
	"math/rand/v2"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/assay/audit/replay"
	"example.org/assay/cmd/internal/clitest"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/feed"
)

// These tests need a server's address while it runs, which a script cannot get.

// assayProcess prepares the program, with a made-up key and a store of its own.
func assayProcess(tb testing.TB, dir string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(tb.Context(), "assay", args...)
	cmd.Env = append(os.Environ(), feedKeyVariable+"=made+up/key==", "ASSAY_STORE="+dir, "GORACE=atexit_sleep_ms=0")
	return cmd
}

// expectAssay runs the program, and requires an exit code and a match in its output.
func expectAssay(tb testing.TB, dir string, code int, pattern string, args ...string) {
	tb.Helper()
	cmd := assayProcess(tb, dir, args...)
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != code || !regexp.MustCompile("(?s)"+pattern).Match(out) || bytes.Contains(out, []byte("made+up")) {
		tb.Fatalf("assay %s: %v\n%s\nwant exit %d, a match for %q and no key", args, err, out, code, pattern)
	}
}

// startReplay runs 'assay replay' until the test ends, and returns the flag that points at it.
func startReplay(tb testing.TB, dir string, args ...string) string {
	tb.Helper()
	cmd := assayProcess(tb, dir, append([]string{"replay", "--listen", "127.0.0.1:0"}, args...)...)
	var log bytes.Buffer
	cmd.Stderr = &log
	stdout, err := cmd.StdoutPipe()
	if err = errors.Join(err, cmd.Start()); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if _ = cmd.Wait(); strings.Contains(log.String(), "made") {
			tb.Errorf("the replay logged the key:\n%s", &log)
		}
	})
	address, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		tb.Fatalf("the replay did not start: %v", err)
	}
	return "--base-url=" + strings.TrimSpace(address)
}

func TestFetchFromReplay(t *testing.T) {
	t.Parallel()
	origin, copied := t.TempDir(), t.TempDir()
	expectAssay(t, origin, 0, "", "sample", "--from=2026-03-06", "--days=3", "--rows=1500")
	const days = "2026-03-06..2026-03-08"

	early := startReplay(t, origin, "--loaded-by=2026-03-07T05:00")
	expectAssay(t, copied, 0, "counted.*synthetic, day still open", "fetch", "2026-03-07", early)
	expectAssay(t, copied, 3, "", "compare", "배추", "--date=2026-03-07")

	failing := startReplay(t, origin, "--fault=quota-200", "--fault-after=4")
	expectAssay(t, copied, 4, "2026-03-07: page 2.*quota is used up.*1 of 3 days not tried.*03-06.*added", "fetch", days, failing)

	whole := startReplay(t, origin)
	expectAssay(t, copied, 0, "03-06.*held.*03-07.*1,500.*added.*03-08.* 0 .*added", "fetch", days, whole)
	expectAssay(t, copied, 4, "not a day without trades", "fetch", "2026-03-09", whole)
	expectAssay(t, copied, 0, "and 0 removed, so .* became 1,500.*SYNTHETIC", "diff", "2026-03-07")
	expectAssay(t, copied, 0, "n = 1 day .left out: 2 measured_once", "measure", "revisions")
}

func TestKilledFetch(t *testing.T) {
	t.Parallel()
	options := sample.Options{From: "2026-03-02", Days: 3, Rows: 1200, Seed: 1}
	dates, _ := options.Dates()
	var days []replay.Day
	for _, date := range dates {
		manifest, rows := options.Day(date)
		days = append(days, replay.Day{Manifest: manifest, Rows: rows})
	}
	server := httptest.NewServer(replay.New(replay.Days(days...), replay.Options{}))
	defer server.Close()
	args := []string{"fetch", "2026-03-02..2026-03-04", "--rate=0", "--base-url=" + server.URL}
	began := time.Now()
	expectAssay(t, t.TempDir(), 0, "", args...)
	lifetime := time.Since(began)

	// sound requires that every snapshot is one of the days, whole.
	sound := func(s *store.Store) int {
		snaps, err := s.Snapshots(store.Filter{})
		for i, snap := range snaps {
			if err = errors.Join(err, s.Verify(snap)); snap.Date != dates[i] || snap.Rows != options.Rows {
				t.Fatalf("snapshot %d is %+v", i, snap)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		return len(snaps)
	}
	kills, random := 8, rand.New(rand.NewPCG(1, 2))
	if os.Getenv("ASSAY_LONG") != "" {
		kills = 30
	}
	for range kills {
		s := store.At(t.TempDir())
		cmd := assayProcess(t, s.Dir(), args...)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Duration(random.Float64() * float64(lifetime)))
		_, _ = cmd.Process.Kill(), cmd.Wait() // it may have finished already
		expectAssay(t, s.Dir(), 0, strings.Repeat("held.*", sound(s)), args...)
		if n := sound(s); n != len(days) {
			t.Fatalf("the second fetch left %d days", n)
		}
	}
}

func TestRealLotsRoundTrip(t *testing.T) {
	clitest.Reference(t)
	t.Parallel()
	origin, copied := store.At(t.TempDir()), store.At(t.TempDir())
	expectAssay(t, origin.Dir(), 0, "", "pull", "fruit-2026")
	// The collector skipped four days, and the copy must not call them empty.
	expectAssay(t, copied.Dir(), 4, "not fetched whole: [^,]*(,[^,]*){3}$", "fetch", "2026-07-23..2026-08-17", "--rate=0", startReplay(t, origin.Dir()))

	want, err1 := origin.Snapshots(store.Filter{})
	got, err2 := copied.Snapshots(store.Filter{})
	if err := errors.Join(err1, err2); err != nil || len(got) != 22 || len(want) != 22 {
		t.Fatalf("%d snapshots came back of %d: %v", len(got), len(want), err)
	}
	total := 0
	for i, snap := range got {
		if snap.WholeDay() || !slices.Equal(snap.Products, want[i].Products) || snap.Completeness != want[i].Completeness || snap.Credit != want[i].Credit {
			t.Errorf("%+v came back as %+v", want[i].Manifest, snap.Manifest)
		}
		if !slices.EqualFunc(rowsByProduct(t, copied, snap), rowsByProduct(t, origin, want[i]), func(a, b feed.Row) bool { return a.Equal(&b) }) {
			t.Errorf("%s came back with other rows, or in another order within a product", snap.Date)
		}
		total += snap.Rows
	}
	if total != 246_332 {
		t.Errorf("%d rows came back", total)
	}
}

func rowsByProduct(t *testing.T, s *store.Store, snap store.Snapshot) []feed.Row {
	rows, err := s.Rows(snap)
	if err != nil {
		t.Fatal(err)
	}
	slices.SortStableFunc(rows, func(a, b feed.Row) int { return strings.Compare(a.Get(feed.Product), b.Get(feed.Product)) })
	return rows
}
