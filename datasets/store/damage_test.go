package store_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

func edit(t *testing.T, path string, change func([]byte) []byte) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path, change(data), 0o666))
}

func replace(old, with string) func([]byte) []byte {
	return func(b []byte) []byte { return bytes.Replace(b, []byte(old), []byte(with), 1) }
}

func halve(b []byte) []byte { return b[:len(b)/2] }

func TestDamageIsNamedAndNeverRead(t *testing.T) {
	for name, tc := range map[string]struct {
		ending string
		change func([]byte) []byte
	}{
		"rows cut short":       {".parquet", halve},
		"rows emptied":         {".parquet", func([]byte) []byte { return nil }},
		"a footer altered":     {".parquet", replace("realtime", "origin  ")},
		"a manifest cut short": {".json", halve},
		"a manifest promoted":  {".json", replace(`"declared"`, `"counted"`)},
	} {
		t.Run(name, func(t *testing.T) {
			s, d := store.At(t.TempDir()), draft(1, 1)
			d.Completeness = lots.Declared
			put(t, s, d)
			path := files(t, s, tc.ending)[0]
			put(t, s, draft(2, 0)) // an older one, which must not step in
			edit(t, path, tc.change)

			days, err := s.Days(store.Filter{})
			if err == nil {
				snap := days.Days[0].For("배").Snapshot
				_, err = s.Table(snap, lots.Price)
			}
			if damaged, ok := errors.AsType[*store.DamagedError](err); !ok || damaged.Path != path {
				t.Errorf("got %v, want damage to %s", err, path)
			}
		})
	}
}

func TestVerifyProvesTheDigest(t *testing.T) {
	s := store.At(t.TempDir())
	snap := put(t, s, draft(1, 0)).Snapshot
	path := files(t, s, ".parquet")[0]
	other := strings.Repeat("0", len(snap.Digest))
	must(t, os.Rename(path, strings.Replace(path, snap.Digest, other, 1)))
	if err := s.Verify(snap); err == nil || !strings.Contains(err.Error(), "missing") {
		t.Errorf("missing rows: %v", err)
	}
	if snap.Digest = other; s.Verify(snap) == nil {
		t.Error("rows passed under another digest")
	}
}

func TestStoringTheSameRowsRepairsThem(t *testing.T) {
	s := store.At(t.TempDir())
	first := put(t, s, draft(1, 0)).Snapshot
	edit(t, files(t, s, ".parquet")[0], halve)
	if r := put(t, s, draft(1, 5)); r.Outcome != store.Repaired {
		t.Errorf("outcome %s", r.Outcome)
	}
	must(t, s.Verify(first))
}

func TestANewerFormatIsRefusedByName(t *testing.T) {
	s := store.At(t.TempDir())
	put(t, s, draft(1, 0))
	path := files(t, s, ".json")[0]
	edit(t, path, replace(`"format": 1`, `"format": 2`))
	_, err := s.Days(store.Filter{})
	if newer, ok := errors.AsType[*store.NewerError](err); !ok || newer.Path != path || newer.Format != 2 {
		t.Errorf("got %v", err)
	}
}

func TestStrayFilesDoNoHarm(t *testing.T) {
	s := store.At(t.TempDir())
	put(t, s, draft(1, 0))
	manifest := files(t, s, ".json")[0]
	dir := filepath.Dir(manifest)
	for _, stray := range []string{manifest + "~", dir + "/notes.json", dir + "/.DS_Store", dir + "/../date=2026-03-03", dir + "/../date=x", dir + "/../../feed=origin"} {
		must(t, os.WriteFile(stray, []byte("junk"), 0o666))
	}
	if snaps, err := s.Snapshots(store.Filter{}); err != nil || len(snaps) != 1 {
		t.Errorf("got %d snapshots (%v)", len(snaps), err)
	}
}

func TestTheNextWriterTidiesUpAfterAKill(t *testing.T) {
	for folder, want := range map[string]int{".staging": 1, ".committed": 2} {
		killed, s := store.At(t.TempDir()), store.At(t.TempDir())
		put(t, killed, draft(1, 0))
		must(t, os.CopyFS(filepath.Join(s.Dir(), folder), os.DirFS(killed.Dir())))
		put(t, s, draft(2, 1))
		snaps := oneDay(t, s, store.Filter{}).Snapshots
		for _, snap := range snaps {
			must(t, s.Verify(snap.Snapshot))
		}
		if len(snaps) != want || len(files(t, s, ".parquet")) != want {
			t.Errorf("after a kill in %s: %d snapshots, want %d and no other rows", folder, len(snaps), want)
		}
	}
}

// The fixture was written by the first release. It is never written again.
func TestFormat1StillOpens(t *testing.T) {
	s := store.At("testdata/format1")
	snap := oneDay(t, s, store.Filter{}).Best().Snapshot
	must(t, s.Verify(snap))
	rows, err := s.Rows(snap)
	must(t, err)
	if !sameRows(rows[len(rows)-3:], odd(t)) || len(rows) != 43 || !snap.Synthetic || snap.Completeness != lots.Declared {
		t.Errorf("it opens as %+v", snap)
	}
	table, err := s.Table(snap, lots.PackKg, lots.Resent, lots.Product)
	must(t, err)
	if table.Numbers(lots.PackKg)[40] != 0.5 || table.Text(lots.Product).At(40) != "배추" {
		t.Error("its columns read differently")
	}
}

func TestRowsThatCannotBeRewrittenByteForByteAreRepaired(t *testing.T) {
	s := store.At(t.TempDir())
	put(t, s, draft(1, 0))
	footerOwner := files(t, s, ".json")[0]
	later := put(t, s, draft(1, 5)).Snapshot
	must(t, os.Remove(footerOwner))
	must(t, os.Remove(files(t, s, ".parquet")[0]))
	if r := put(t, s, draft(1, 5)); r.Outcome != store.Repaired {
		t.Errorf("outcome %s", r.Outcome)
	}
	must(t, s.Verify(later))
}

func TestAKilledWriteLeavesNoOrphan(t *testing.T) {
	s := store.At(t.TempDir())
	snap := put(t, s, draft(1, 0)).Snapshot
	committed := filepath.Join(s.Dir(), ".committed")
	must(t, os.Mkdir(committed, 0o777))
	must(t, os.Rename(filepath.Join(s.Dir(), "snapshots"), filepath.Join(committed, "snapshots")))
	if orphans, err := s.Orphans(store.Filter{}); err != nil || len(orphans) != 0 || !s.Unfinished() {
		t.Errorf("orphans %v (%v), unfinished %t", orphans, err, s.Unfinished())
	}
	_, err := s.Repair(t.Context(), store.Filter{})
	must(t, err)
	if got := oneDay(t, s, store.Filter{}).Best(); got.Completeness != snap.Completeness || s.Unfinished() {
		t.Errorf("the write was finished as %+v", got)
	}

	must(t, os.Remove(files(t, s, ".json")[0]))
	if orphans, _ := s.Orphans(store.Filter{}); len(orphans) != 1 || orphans[0].Digest != snap.Digest {
		t.Errorf("orphans %v", orphans)
	}
	if orphans, _ := s.Orphans(store.Filter{Pins: []store.Pin{{Digest: "other"}}}); len(orphans) != 0 {
		t.Error("an orphan would change a pinned result")
	}
	edit(t, files(t, s, ".parquet")[0], halve)
	if receipts, err := s.Repair(t.Context(), store.Filter{}); err == nil || len(receipts) != 0 {
		t.Errorf("half a file was repaired: %v", receipts)
	}
}

func TestAWaitingWriterSaysSo(t *testing.T) {
	s, writing, waiting := store.At(t.TempDir()), make(chan struct{}), make(chan struct{})
	done := make(chan error)
	go func() {
		_, err := s.PutStreams(t.Context(), func(func(store.Stream, error) bool) { close(writing); <-waiting })
		done <- err
	}()
	<-writing
	put(t, s.OnWait(func() { close(waiting) }), draft(1, 0))
	must(t, <-done)
}
