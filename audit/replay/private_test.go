package replay_test

import (
	"testing"

	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
)

func TestStoredServesNoOtherColumns(t *testing.T) {
	m, rows := sample.Options{Rows: 100, Seed: 1}.Day("2026-03-02")
	m.Route = lots.Imported
	rows[0].Set("연락처", "010-0000-0001")
	s := store.At(t.TempDir())
	if _, err := s.Put(t.Context(), store.Draft{Manifest: m, Rows: rows}); err != nil {
		t.Fatal(err)
	}
	day, err := replay.Stored(s, store.Filter{})(m.Feed, m.Date)
	if err != nil {
		t.Fatal(err)
	}
	if others := day.Rows[0].Unknown(); len(day.Rows) != len(rows) || len(others) > 0 {
		t.Errorf("it serves %d of %d rows, with the other columns %v", len(day.Rows), len(rows), others)
	}
}
