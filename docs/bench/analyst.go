//go:build linux

package main

import (
	"context"
	"errors"
	"os"

	"github.com/go-json-experiment/json"

	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// settledStore is the small store, with totals that are derived from its lots.
const settledStore = "store-settled"

func (b bench) prepareAnalyst() error {
	if _, err := os.Stat(b.path(settledStore)); err == nil {
		return nil
	}
	unfinished := b.path(settledStore + ".part")
	if err := errors.Join(os.RemoveAll(unfinished), os.CopyFS(unfinished, os.DirFS(b.path(smallStore)))); err != nil {
		return err
	}
	s := store.At(unfinished)
	days, err := s.Days(store.Filter{})
	if err != nil {
		return err
	}
	for _, day := range days.Days {
		sold, err := s.Merge(day)
		if err != nil {
			return err
		}
		settled := lots.Manifest{Feed: lots.Totals, Date: day.Date, MeasuredAt: lots.Totals.Closes(day.Date), Completeness: lots.Declared, Synthetic: true}
		if _, err := s.Put(context.Background(), store.Draft{Manifest: settled, Rows: replay.Day(sold).Totals()}); err != nil {
			return err
		}
	}
	return os.Rename(unfinished, b.path(settledStore))
}

// analystRaces time the measurements whose results are long lists. So DuckDB writes its rows too.
func (b bench) analystRaces() []race {
	against := func(name, store string, ours, theirs func([]byte) ([]float64, error), flags ...string) race {
		duckdb := b.duckdbEntrant(name+"_duckdb", name, b.path(store, "lots", "feed=realtime", "*", "*.parquet"))
		duckdb.figures, duckdb.env = theirs, append(duckdb.env, "TOTALS="+b.path(store, "lots", "feed=totals", "*", "*.parquet"))
		return race{b.assayEntrant(name, store, ours, append([]string{"measure", name}, flags...)...), duckdb}
	}
	return []race{
		against("prices", smallStore, fromResult(func(r struct{ Prices []priceRow }) []float64 { return sumPrices(r.Prices) }), fromRows(sumPrices),
			"--by", "house,origin", "--period", "week"),
		against("quality", smallStore, qualityCounts, numbers),
		against("reconcile", settledStore, fromResult(func(r struct{ Houses []houseRow }) []float64 { return sumHouses(r.Houses) }), fromRows(sumHouses)),
	}
}

// fromRows reads figures from a peer's JSON array.
func fromRows[T any](figures func([]T) []float64) func([]byte) ([]float64, error) {
	return func(out []byte) ([]float64, error) {
		var rows []T
		err := json.Unmarshal(out, &rows, json.MatchCaseInsensitiveNames(true))
		return figures(rows), err
	}
}

type priceRow struct{ Lots, Median float64 }

// sumPrices passes over the groups that are gone, and over the volumes, in which DuckDB keeps the impossible lots.
func sumPrices(rows []priceRow) []float64 {
	var n, count, medians float64
	for _, r := range rows {
		n, count, medians = n+min(r.Lots, 1), count+r.Lots, medians+r.Median
	}
	return []float64{n, count, medians}
}

type houseRow struct {
	Lots    float64
	Outcome string
}

func sumHouses(rows []houseRow) []float64 {
	count, outcomes := 0.0, map[string]float64{}
	for _, r := range rows {
		count += r.Lots
		outcomes[r.Outcome]++
	}
	return []float64{float64(len(rows)), count, outcomes["short"], outcomes["over"], outcomes["not_in_lots"]}
}

type qualityResult struct {
	Rows             float64
	LeftOut          struct{ Resent, NoPrice float64 }
	Late             rate
	Houses, Suspects []struct{}
}

var qualityCounts = fromResult(func(r qualityResult) []float64 {
	return []float64{float64(len(r.Houses)), r.Rows, r.LeftOut.Resent, r.LeftOut.NoPrice, r.Late.K, float64(len(r.Suspects))}
})
