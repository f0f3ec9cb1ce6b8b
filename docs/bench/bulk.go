//go:build linux

package main

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/feed"
)

// What the work folder holds for the races that move or draw from every row.
const (
	hugeStore = "store-million" // one day, measured twice
	hugeFile  = "million.csv"
)

// prepareBulk makes a day of a million rows, as a CSV file and as two snapshots.
func (b bench) prepareBulk() error {
	if _, err := os.Stat(b.path(hugeFile)); err == nil {
		return nil
	}
	manifest, rows := sample.Options{Rows: feed.MaxRows, Seed: 1}.Day(firstDay)
	earlier := store.Draft{Manifest: manifest, Rows: rows[:len(rows)*9/10]}
	earlier.Announced, earlier.DayTotal, earlier.MeasuredAt = len(earlier.Rows), len(earlier.Rows), manifest.MeasuredAt.AddDate(0, 0, -1)
	if _, err := store.At(b.path(hugeStore)).Put(context.Background(), earlier, store.Draft{Manifest: manifest, Rows: rows}); err != nil {
		return err
	}
	var text bytes.Buffer
	out := csv.NewWriter(&text)
	fields := slices.DeleteFunc(feed.Fields(), func(f feed.Field) bool { return rows[0].Value(f) == nil })
	record := make([]string, len(fields))
	for i, f := range fields {
		record[i] = string(f)
	}
	_ = out.Write(record) // a Buffer cannot fail
	for _, row := range rows {
		for i, f := range fields {
			record[i] = row.Value(f).Text()
		}
		_ = out.Write(record)
	}
	out.Flush()
	return os.WriteFile(b.path(hugeFile), text.Bytes(), 0o666)
}

func (b bench) bulkRaces() []race {
	month, tenth := []string{"--store", b.path(smallStore)}, []string{"--store", b.path(smallStore), "--to", string(firstDay.AddDays(2))}
	ours := func(name string, args ...string) entrant {
		return entrant{name: name, args: slices.Concat([]string{b.assay}, args), figures: resultNumbers}
	}
	// withBaseline sets an earlier release beside ours, if one was given.
	withBaseline := func(e entrant) race {
		if b.baseline == "" {
			return race{e}
		}
		earlier := e
		earlier.name, earlier.args = e.name+"_baseline", slices.Concat([]string{b.baseline}, e.args[1:])
		return race{e, earlier}
	}
	races := []race{b.exportRace("parquet", "export"), b.exportRace("csv", "export_csv")}
	for _, format := range []string{"parquet", "csv"} {
		export := ours("export_"+format+"_tenth", slices.Concat([]string{"export", "--format", format}, tenth)...)
		export.figures = nil // it prints lots, and no result
		races = append(races, race{export})
	}
	for _, command := range []string{"verify", "measure mix", "measure thresholds"} {
		name, words := strings.TrimPrefix(command, "measure "), append(strings.Fields(command), "--format", "json")
		whole := ours(name, slices.Concat(words, month)...)
		if name == "verify" {
			whole.figures = fromResult(func(r struct{ Sound float64 }) []float64 { return []float64{r.Sound} })
		}
		races = append(races, withBaseline(whole), race{ours(name+"_tenth", slices.Concat(words, tenth)...)})
	}
	importing := ours("import_csv", "import", b.path(hugeFile), "--store", b.path(importStore), "--format", "json")
	importing.figures, importing.reset = importedRows, func() error { return os.RemoveAll(b.path(importStore)) }
	return append(races, withBaseline(importing), withBaseline(ours("diff", "diff", string(firstDay), "--store", b.path(hugeStore), "--format", "json")))
}

// exportRace has both tools write a month. The timed runs write to the null
// device, so that the disk is not measured; the check writes files, and reads them.
func (b bench) exportRace(format, query string) race {
	to := func(path string) race {
		return race{
			{name: "export_" + format, args: []string{b.assay, "export", "--store", b.path(smallStore), "--format", format, "--out", path}},
			{name: "export_" + format + "_duckdb", args: []string{b.duckdb, "-bail", "-f", filepath.Join(b.queries, query+".sql")},
				env: []string{"INPUT=" + b.path(smallStore, "lots", "*", "*", "*.parquet"), "OUTPUT=" + path}},
		}
	}
	file, timed := b.path("export."+format), to(os.DevNull)
	for i, checked := range to(file) {
		checked.figures = func([]byte) ([]float64, error) {
			out, err := exec.Command(b.duckdb, "-csv", "-noheader", "-c", "SELECT count(*), sum(price), count(DISTINCT product) FROM '"+file+"'").Output()
			if err := errors.Join(err, os.Remove(file)); err != nil {
				return nil, err
			}
			return numbers(out)
		}
		timed[i].checked = &checked
	}
	return timed
}

// resultNumbers returns every number in the result of one of assay's envelopes.
func resultNumbers(out []byte) ([]float64, error) {
	var found []string
	dec := jsontext.NewDecoder(bytes.NewReader(out))
	for token, err := dec.ReadToken(); err == nil; token, err = dec.ReadToken() {
		if token.Kind() == '0' && strings.HasPrefix(string(dec.StackPointer()), "/result/") {
			found = append(found, token.String())
		}
	}
	return numbers([]byte(strings.Join(found, ",")))
}
