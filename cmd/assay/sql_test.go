package main

import (
	"bytes"
	"math"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"example.org/assay/cmd/internal/clitest"
	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/sample"
	"example.org/assay/datasets/store"
	"example.org/assay/stats/measure"
)

// The store is full of snapshots that plain SQL could wrongly pool or prefer.
func TestShippedSQLGivesOurFigures(t *testing.T) {
	duckdb := clitest.Program(t, "duckdb")
	s := store.At(t.TempDir())
	var seed uint64
	add := func(date lots.Date, hour int, change func(*store.Draft)) {
		seed++
		m, rows := sample.Options{Rows: 3000, Seed: seed}.Day(date)
		m.MeasuredAt, m.Synthetic, m.Completeness = date.Time().Add(time.Duration(hour)*time.Hour), false, lots.Declared
		d := store.Draft{Manifest: m, Rows: rows}
		change(&d)
		if _, err := s.Put(t.Context(), d); err != nil {
			t.Fatal(err)
		}
	}
	whole := func(*store.Draft) {}
	apples := func(d *store.Draft) {
		d.Products, d.Rows = []string{"사과"}, slices.DeleteFunc(d.Rows, func(r feed.Row) bool { return r.Get(feed.Product) != "사과" })
	}
	add("2026-03-02", 18, whole)
	add("2026-03-02", 30, whole)
	add("2026-03-02", 31, apples)
	add("2026-03-02", 32, func(d *store.Draft) { d.Completeness = lots.Partial })
	add("2026-03-03", 18, whole)
	add("2026-03-03", 18, apples)
	add("2026-03-03", 40, func(d *store.Draft) { d.Synthetic = true })
	add("2026-03-04", 17, whole)
	add("2026-03-05", 200, func(d *store.Draft) { d.Feed = lots.Settled })
	add("2026-03-08", 30, whole)

	var script bytes.Buffer
	for _, name := range []string{"duckdb.sql", "figures.sql"} {
		sql, err := os.ReadFile("../../docs/sql/" + name)
		if err != nil {
			t.Fatal(err)
		}
		script.Write(sql)
	}
	cmd := exec.CommandContext(t.Context(), duckdb, "-json", "-bail")
	cmd.Dir, cmd.Stdin = s.Dir(), &script
	out, err := cmd.CombinedOutput()
	var got []map[string]float64
	if err != nil || json.Unmarshal(out, &got) != nil || len(got) != 1 {
		t.Fatalf("%v: %s", err, out)
	}

	flips, err := measure.Flips(t.Context(), s, measure.Query{})
	if err != nil {
		t.Fatal(err)
	}
	spreads, err := measure.Spreads(t.Context(), s, measure.Query{})
	if err != nil {
		t.Fatal(err)
	}
	f, sp := flips.Result, spreads.Result
	for name, want := range map[string]float64{
		"pairs": float64(flips.Sample.N), "unit": float64(f.Unit.K), "outlier": float64(f.Outlier.K), "combined": float64(f.Combined.K),
		"min_spread": *sp.Min, "median_spread": *sp.Median, "max_spread": *sp.Max,
	} {
		if math.Abs(got[0][name]-want) > 1e-9 {
			t.Errorf("%s: SQL gives %v, and assay %v", name, got[0][name], want)
		}
	}
}
