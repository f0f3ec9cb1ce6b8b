package main

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/reports"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/measure"
	"example.org/assay/stats/result"
)

// A copier picks the rows that export and extract write: for each day and
// product those of the snapshot that answers for it, so that no lot comes twice.
type copier struct {
	result.Header
	store    *store.Store
	days     []store.Day
	products []string // nil for all

	traded []string // in the snapshots read
	empty  []lots.Date
}

func newCopier(env cli.Env, selection *cli.Selection) (*copier, error) {
	filter, err := selection.Filter(env)
	if err != nil {
		return nil, err
	}
	c := &copier{store: selection.Store(env), products: selection.Products()}
	c.Sample.Unit = "rows"
	if c.days, err = c.store.Days(filter); err == nil && len(c.days) == 0 {
		err = cli.Exit(cli.NoEvidence, errors.New("the store holds no such snapshot, so nothing was written; assay list shows what it holds"))
	}
	return c, err
}

// all yields the copies, and at the end an error if no chosen product was found.
func (c *copier) all(ctx context.Context) iter.Seq2[lotfile.Day, error] {
	return func(yield func(lotfile.Day, error) bool) {
		for _, day := range c.days {
			copies, err := c.copyDay(day)
			if err := errors.Join(err, ctx.Err()); err != nil {
				yield(lotfile.Day{}, err)
				return
			}
			for _, d := range copies {
				if !yield(d, nil) {
					return
				}
			}
		}
		for _, product := range c.products {
			if slices.Contains(c.traded, product) {
				continue
			}
			if c.Sample.N == 0 {
				yield(lotfile.Day{}, cli.Exit(cli.NoEvidence, fmt.Errorf("the snapshots hold no lot of %s%s", product, cli.DidYouMean(product, c.traded))))
				return
			}
			c.Add(result.WarnProductNotFound.With(product, result.DidYouMean(evidence.Suggest(product, c.traded))))
		}
	}
}

func (c *copier) copyDay(day store.Day) ([]lotfile.Day, error) {
	var copies []lotfile.Day
	var taken []string // the products that a better snapshot has answered for
	for _, snap := range byTrust(day) {
		open := func(names []string) []string {
			return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
				return slices.Contains(taken, name) || !snap.WholeDay() && !slices.Contains(snap.Products, name)
			})
		}
		if c.products != nil && len(open(c.products)) == 0 && len(copies) > 0 {
			continue
		}
		rows, err := c.store.Rows(snap)
		if err != nil {
			return nil, err
		}
		d := lotfile.Day{Manifest: snap.Manifest, Rows: rows}
		held := d.Traded()
		c.traded = slices.Compact(slices.Sorted(slices.Values(append(c.traded, held...))))
		if !snap.WholeDay() {
			held = snap.Products
		}
		wanted := open(held)
		if c.products != nil {
			wanted = open(c.products)
		}
		if c.products != nil || len(wanted) < len(held) {
			if len(wanted) == 0 {
				continue
			}
			if d, err = d.Cut(snap.Digest, wanted); err != nil {
				return nil, err
			}
		}
		copies, taken = append(copies, d), append(taken, wanted...)
		c.record(snap, d)
		if snap.WholeDay() {
			break
		}
	}
	for _, product := range c.products {
		if !slices.Contains(taken, product) {
			c.Add(result.WarnNotInExtract.With(day.Date, product))
		}
	}
	return copies, nil
}

// byTrust returns a day's complete snapshots, newest first, and then the others.
func byTrust(day store.Day) []store.Snapshot {
	var complete, others []store.Snapshot
	for _, snap := range slices.Backward(day.Snapshots) {
		if snap.Completeness.Complete() {
			complete = append(complete, snap)
		} else {
			others = append(others, snap)
		}
	}
	return append(complete, others...)
}

func (c *copier) record(snap store.Snapshot, d lotfile.Day) {
	c.AddInput(measure.Input(snap))
	c.Sample.N += len(d.Rows)
	if len(d.Rows) == 0 {
		c.empty = append(c.empty, d.Date)
	}
	if !d.Completeness.Complete() {
		c.Add(result.WarnCopyIncomplete.With(d.Date, d.Completeness))
	}
	if d.Credit != "" {
		c.Add(result.WarnCredit.With(d.Credit))
	}
}

// report tells what was written, on standard error, which leaves standard
// output to the lots.
func (c *copier) report(env cli.Env, path string) {
	if path == "-" {
		path = "standard output"
	}
	env.Logf("Wrote %s rows to %s. Snapshots read: %d.", reports.Int(c.Sample.N), path, len(c.Inputs))
	for _, w := range c.Warnings {
		env.Logf("warning: %s", w.Message)
	}
}
