//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
)

// The pair that is compared: the largest product of the day.
const product = "사과"

func (b bench) assayEntrant(name, store string, figures func([]byte) ([]float64, error), words ...string) entrant {
	return entrant{name: name, figures: figures, args: append(append([]string{b.assay}, words...), "--store", b.path(store), "--format", "json")}
}

func (b bench) duckdbEntrant(name, query, input string) entrant {
	return entrant{name: name, figures: numbers, env: []string{"INPUT=" + input, "OUTPUT=" + b.path("day.parquet"), "PRODUCT=" + product},
		args: []string{b.duckdb, "-csv", "-noheader", "-bail", "-f", filepath.Join(b.queries, query+".sql")}}
}

func (b bench) races() []race {
	assay, duckdb := b.assayEntrant, b.duckdbEntrant
	files := b.path(smallStore, "lots", "*", "*", "*.parquet")
	polars := func(query string) entrant {
		return entrant{name: query + "_polars", figures: numbers, args: []string{b.python, filepath.Join(b.queries, "peers.py"), query, files}}
	}
	compare := []string{"compare", product, "--date", string(firstDay)}
	quick := append(slices.Clip(compare), "--quick")

	importing := assay("import", importStore, importedRows, "import", b.path(dayFile))
	importing.reset = func() error { return os.RemoveAll(b.path(importStore)) }
	return []race{
		{
			assay("flips", smallStore, flips, "measure", "flips"), duckdb("flips_duckdb", "flips", files), polars("flips"),
			assay("flips_300", largeStore, nil, "measure", "flips"),
		},
		{assay("spreads", smallStore, spreads, "measure", "spreads"), duckdb("spreads_duckdb", "spreads", files), polars("spreads")},
		{
			assay("compare_quick", smallStore, medians, quick...), assay("compare", smallStore, medians, compare...),
			assay("compare_quick_300", largeStore, medians, quick...), assay("compare_300", largeStore, medians, compare...),
			duckdb("compare_duckdb", "compare", b.path(smallStore, "lots", "*", "date="+string(firstDay), "*.parquet")),
		},
		{importing, duckdb("import_duckdb", "import", b.path(dayFile))},
		{assay("claims_check", claimsStore, nil, "claims", "check")},
	}
}

// numbers reads a peer's output: numbers, between commas and newlines.
func numbers(out []byte) ([]float64, error) {
	var xs []float64
	for word := range strings.FieldsSeq(strings.ReplaceAll(string(out), ",", " ")) {
		x, err := strconv.ParseFloat(word, 64)
		if err != nil {
			return nil, fmt.Errorf("the output is not numbers: %w", err)
		}
		xs = append(xs, x)
	}
	return xs, nil
}

// fromResult reads figures from the result in one of assay's envelopes.
func fromResult[T any](figures func(T) []float64) func([]byte) ([]float64, error) {
	return func(out []byte) ([]float64, error) {
		var e struct{ Result T }
		if err := json.Unmarshal(out, &e, json.MatchCaseInsensitiveNames(true)); err != nil {
			return nil, err
		}
		return figures(e.Result), nil
	}
}

type (
	rate   struct{ K, N float64 }
	market struct{ Lots, Median, Mean, PackKg float64 }
)

var (
	flips = fromResult(func(r struct{ Unit, Outlier, Combined rate }) []float64 {
		return []float64{r.Unit.N, r.Unit.K, r.Outlier.K, r.Combined.K}
	})
	spreads = fromResult(func(r struct{ Min, Median, Max float64 }) []float64 { return []float64{r.Min, r.Median, r.Max} })
	medians = fromResult(func(r struct{ Markets []market }) (xs []float64) {
		for _, m := range r.Markets {
			xs = append(xs, m.Lots, m.Median, m.Mean, m.PackKg)
		}
		return xs
	})
	importedRows = fromResult(func(r struct{ Snapshots []struct{ Rows float64 } }) (xs []float64) {
		for _, s := range r.Snapshots {
			xs = append(xs, s.Rows)
		}
		return xs
	})
)
