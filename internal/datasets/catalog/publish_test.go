package catalog_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/catalog"
	"example.org/assay/internal/datasets/sample"
)

// Whoever can change a published file can change its hash in the dataset file too.
// The digest, which is cited elsewhere, must still pin every row and manifest.
func TestTheDigestPinsTheWholeDataset(t *testing.T) {
	publish := func(seed uint64) catalog.Published {
		s := store.At(t.TempDir())
		manifest, rows := sample.Options{Rows: 50, Seed: seed}.Day("2026-03-02")
		if _, err := s.Put(t.Context(), store.Draft{Manifest: manifest, Rows: rows}); err != nil {
			t.Fatal(err)
		}
		p, err := catalog.Publish(t.Context(), s, catalog.PublishOptions{Name: "ours", Dir: t.TempDir()})
		if err != nil {
			t.Fatal(err)
		}
		return p
	}
	find := func(p catalog.Published, pattern string) (name string, content []byte) {
		names, _ := filepath.Glob(filepath.Join(filepath.Dir(p.File), pattern))
		content, err := os.ReadFile(names[0])
		if err != nil {
			t.Fatal(err)
		}
		return names[0], content
	}
	_, otherRows := find(publish(2), "*.parquet")
	for _, tc := range []struct {
		file string
		edit func([]byte) []byte
		want string
	}{
		{"*.parquet", func([]byte) []byte { return otherRows }, "do not match their digest"},
		{"*.json", func(index []byte) []byte { return bytes.Replace(index, []byte(`"synthetic":true,`), nil, 1) }, "is pinned"},
	} {
		p := publish(1)
		name, old := find(p, tc.file)
		_, spec := find(p, "*.yaml")
		edited := tc.edit(old)
		spec = bytes.Replace(spec, fmt.Appendf(nil, "sha256: %x", sha256.Sum256(old)), fmt.Appendf(nil, "sha256: %x", sha256.Sum256(edited)), 1)
		if os.WriteFile(name, edited, 0o666) != nil || os.WriteFile(p.File, spec, 0o666) != nil {
			t.Fatal("cannot edit the dataset")
		}
		d, err := catalog.Load(p.File)
		if err != nil {
			t.Fatal(err)
		}
		s := store.At(t.TempDir())
		_, err = d.Pull(t.Context(), s, catalog.PullOptions{Mirror: t.TempDir()})
		if held, _ := s.Snapshots(store.Filter{}); err == nil || !strings.Contains(err.Error(), tc.want) || len(held) > 0 {
			t.Errorf("with %s changed: got %v, and %d snapshots", tc.file, err, len(held))
		}
	}
}
