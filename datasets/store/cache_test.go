package store_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// The last release wrote the fixture: a counted day of 10,006 rows with full
// keys. One house's three lots stand twice, and the other's hundred stand under a hundred slips.
func TestCopiesInALargeFileOfDerivation1(t *testing.T) {
	home, dir := t.TempDir(), t.TempDir()
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, home)
	}
	must(t, os.CopyFS(dir, os.DirFS("testdata/derivation1-counted")))
	root, err := os.UserCacheDir()
	must(t, err)
	cached := func() []string {
		paths, _ := filepath.Glob(filepath.Join(root, "assay", "copies", "*"))
		return paths
	}
	expect := func(when, dir, want string) {
		t.Helper()
		s := store.At(dir)
		j := oneDay(t, s, store.Filter{}).Best()
		table, err := s.Table(j.Snapshot, lots.Doubled)
		must(t, err)
		doubled := slices.DeleteFunc(table.Flags(lots.Doubled), func(set bool) bool { return !set })
		if got := fmt.Sprint(j.Doubts.Codes(), len(doubled)); got != want {
			t.Errorf("%s: got %s, want %s", when, got, want)
		}
	}

	rows := files(t, store.At(dir), ".parquet")[0]
	sound, err := os.ReadFile(rows)
	must(t, err)
	must(t, os.WriteFile(rows, bytes.Replace(sound, []byte("assay.feed"), []byte("assay.fxxd"), 1), 0o600))
	if oneDay(t, store.At(dir), store.Filter{}); cached() != nil {
		t.Error("a damaged file was remembered")
	}
	must(t, os.WriteFile(rows, sound, 0o600))

	expect("the first read", dir, "[copies] 10006")
	entry := cached()[0]
	written, err := os.Stat(entry)
	must(t, err)
	expect("the second read", dir, "[copies] 10006")
	if now, err := os.Stat(entry); err != nil || !os.SameFile(now, written) {
		t.Error("the second read searched again")
	}
	if expect("the same rows in another store", "testdata/derivation1-counted", "[copies] 10006"); len(cached()) != 2 {
		t.Error("one store's search stood in for another's")
	}
	text, err := os.ReadFile(entry)
	must(t, err)
	must(t, os.WriteFile(entry, bytes.Replace(text, []byte(`"Unmarked":9903`), []byte(`"Unmarked":0`), 1), 0o600))
	expect("an altered entry", dir, "[copies] 10006")
	must(t, os.RemoveAll(filepath.Join(root, "assay")))
	must(t, os.WriteFile(filepath.Join(root, "assay"), nil, 0o600))
	expect("a cache that cannot be written", dir, "[copies] 10006")
}
