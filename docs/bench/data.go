//go:build linux

package main

import (
	"context"
	"log"
	"os"
	"runtime"

	"github.com/go-json-experiment/json"
	"golang.org/x/sync/errgroup"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
)

// What the work folder holds.
const (
	smallStore  = "store-30"
	largeStore  = "store-300"
	importStore = "store-import"
	claimsStore = "store-claims"
	dayFile     = "day.json"
)

const firstDay lots.Date = "2025-03-03" // a Monday

// prepare makes stores of 30 and 300 full trading days, and one day as JSON.
func (b bench) prepare() error {
	g, ctx := errgroup.WithContext(context.Background())
	g.SetLimit(runtime.GOMAXPROCS(0))
	for i := range 300 {
		date, stores := firstDay.AddDays(i+i/6), []string{largeStore} // six days a week
		if i < 30 {
			stores = append(stores, smallStore)
		}
		for _, name := range stores {
			g.Go(func() error {
				s := store.At(b.path(name))
				if held, err := s.Snapshots(store.Filter{From: date, To: date}); err != nil || len(held) > 0 {
					return err
				}
				if i%30 == 0 {
					log.Printf("making day %d of %s", i+1, name)
				}
				manifest, rows := sample.Default.Day(date)
				_, err := s.Put(ctx, store.Draft{Manifest: manifest, Rows: rows})
				return err
			})
		}
	}
	if err := g.Wait(); err != nil {
		return err
	}
	_, rows := sample.Default.Day(firstDay)
	data, err := json.Marshal(rows)
	if err != nil {
		return err
	}
	return os.WriteFile(b.path(dayFile), data, 0o666)
}
