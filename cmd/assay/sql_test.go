package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/cmd/internal/clitest"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/stats/measure"
)

// The store is full of snapshots that plain SQL could wrongly pool or prefer.
func TestShippedSQLGivesOurFigures(t *testing.T) {
	clitest.Program(t, "duckdb")
	s := store.At(t.TempDir())
	var seed uint64
	add := func(date lots.Date, hour int, change func(*store.Draft)) {
		seed++
		m, rows := sample.Options{Rows: 3000, Seed: 1}.Day(date)
		for i := range rows { // a revision that changes every figure
			rows[i].Set(feed.Price, fmt.Sprint(1000+(i*int(seed)*7919)%50_000))
		}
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
	add("2026-03-06", 18, func(d *store.Draft) { d.Rows = slices.Concat(d.Rows, d.Rows) })
	add("2026-03-06", 19, func(d *store.Draft) { d.Rows = d.Rows[:2000] })
	add("2026-03-05", 200, func(d *store.Draft) { d.Feed = lots.Settled })
	add("2026-03-08", 30, whole)
	add("2026-03-09", 30, func(d *store.Draft) {
		for i := range d.Rows {
			if row := &d.Rows[i]; i%4 == 0 || row.Get(feed.Product) == "사과" {
				row.Set(feed.UnitSize, "1")
				row.Set(feed.UnitCode, "no pack")
			}
		}
	})

	got := runSQL[map[string]float64](t, s, "duckdb.sql", "figures.sql")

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

// The days are enough for both of the SQL's ways to Student's t, and their lots
// have grades, padding and missing slips.
func TestShippedSQLGivesOurGaps(t *testing.T) {
	clitest.Program(t, "duckdb")
	s := store.At(t.TempDir())
	for day := range 42 {
		m, rows := sample.Options{Rows: 1000}.Day(sample.Default.From.AddDays(day))
		for i := range rows {
			row := &rows[i]
			row.SetValue(feed.Product, feed.String([]string{"사과", "배"}[i%7/6]))
			row.SetValue(feed.Variety, feed.String("기타"))
			switch i % 10 {
			case 0:
				row.SetValue(feed.Grade, feed.String("특"))
			case 1:
				row.SetValue(feed.Slip, feed.Null)
			case 2:
				row.SetValue(feed.Variety, feed.String("기타  "))
			case 3:
				row.SetValue(feed.Origin, feed.String([]string{"경북 김천시 아포읍", "필리핀", " "}[i%3]))
			}
		}
		if _, err := s.Put(t.Context(), store.Draft{Manifest: m, Rows: rows}); err != nil {
			t.Fatal(err)
		}
	}
	type gap struct {
		Product, A, B  string
		Days, Matches  int
		Gap, Low, High float64
		Clear          any // which the CLI may write as text
	}
	got := runSQL[gap](t, s, "duckdb.sql", "figures.sql", "gaps.sql")
	e, err := measure.Gaps(t.Context(), s, measure.Query{}, measure.GapOptions{})
	if err != nil || len(got) != len(e.Result.Gaps) || !slices.ContainsFunc(got, func(g gap) bool { return g.Days > 31 }) {
		t.Fatalf("SQL gives %d gaps and assay %d, of which one must have over 31 days: %v", len(got), len(e.Result.Gaps), err)
	}
	for i, g := range e.Result.Gaps {
		sql := got[i]
		distance := math.Abs(sql.Gap-g.Gap) + math.Abs(sql.Low-g.Interval[0]) + math.Abs(sql.High-g.Interval[1])
		if distance > 1e-7 || fmt.Sprint(sql) != fmt.Sprint(gap{g.Product, g.A, g.B, g.Days, g.Matches, sql.Gap, sql.Low, sql.High, g.Clear}) {
			t.Errorf("SQL gives %+v, and assay %+v", sql, g)
		}
	}
}

// duckDB prepares to run files of docs/sql on a store.
func duckDB(t *testing.T, dir string, files ...string) *exec.Cmd {
	t.Helper()
	var script bytes.Buffer
	for _, name := range files {
		sql, err := os.ReadFile("../../docs/sql/" + name)
		if err != nil {
			t.Fatal(err)
		}
		script.Write(sql)
	}
	cmd := exec.CommandContext(t.Context(), clitest.Program(t, "duckdb"), "-json", "-bail")
	cmd.Dir, cmd.Stdin, cmd.Env = dir, &script, append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	return cmd
}

// runSQL returns the rows of the last query.
func runSQL[Row any](t *testing.T, s *store.Store, files ...string) (rows []Row) {
	t.Helper()
	cmd := duckDB(t, s.Dir(), files...)
	cmd.Stderr = t.Output()
	out, err := cmd.Output()
	for results := jsontext.NewDecoder(bytes.NewReader(out)); err == nil; {
		err = json.UnmarshalDecode(results, &rows, json.MatchCaseInsensitiveNames(true))
	}
	if !errors.Is(err, io.EOF) || len(rows) == 0 {
		t.Fatalf("%v: %s", err, out)
	}
	return rows
}

func TestShippedSQLStopsAtCopiesThatAFileDoesNotMark(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../datasets/store/testdata/derivation1")); err != nil {
		t.Fatal(err)
	}
	cmd := duckDB(t, dir, "duckdb.sql", "figures.sql")
	if out, err := cmd.CombinedOutput(); err == nil || !bytes.Contains(out, []byte("do not mark their copies")) {
		t.Errorf("%v: %s", err, out)
	}
}
