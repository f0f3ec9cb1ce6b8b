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

// A copier yields the rows that export and extract write, and keeps what must
// be said about them.
type copier struct {
	result.Header
	store    *store.Store
	days     []store.Day
	products []string // nil for all

	traded []string // those of the products that have a row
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
			var covered []string
			for _, part := range day.Parts(c.products) {
				covered = append(covered, part.Only...)
				d, ok, err := c.store.Copy(part)
				if err := errors.Join(err, ctx.Err()); err != nil {
					yield(lotfile.Day{}, err)
					return
				}
				if !ok {
					continue
				}
				if c.record(part.Snapshot, d); !yield(lotfile.Day(d), nil) {
					return
				}
			}
			for _, product := range c.without(covered) {
				c.Add(result.WarnNotInExtract.With(day.Date, product))
			}
		}
		for _, product := range c.without(c.traded) {
			if c.Sample.N == 0 {
				yield(lotfile.Day{}, cli.Exit(cli.NoEvidence, fmt.Errorf("the snapshots hold no lot of %s%s", product, cli.DidYouMean(product, c.knownProducts()))))
				return
			}
			c.Add(result.WarnProductNotFound.With(product, result.DidYouMean(evidence.Suggest(product, c.knownProducts()))))
		}
	}
}

// without returns the chosen products that are not among the names.
func (c *copier) without(names []string) []string {
	return slices.DeleteFunc(slices.Clone(c.products), func(product string) bool { return slices.Contains(names, product) })
}

// knownProducts returns the products of the last day, for a hint.
func (c *copier) knownProducts() []string {
	table, err := c.store.Table(c.days[len(c.days)-1].Best(), lots.Product)
	if err != nil {
		return nil
	}
	return table.Text(lots.Product).Names
}

func (c *copier) record(snap store.Snapshot, d store.Draft) {
	c.AddInput(measure.Input(snap))
	c.Sample.N += len(d.Rows)
	if c.products != nil {
		c.traded = append(c.traded, d.Traded()...)
	}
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
