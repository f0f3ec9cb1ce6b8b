package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/internal/warn"
	"example.org/assay/reports"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// otherColumns is the flag --other-columns, and the columns that were left out without it.
type otherColumns struct {
	keep    bool
	leftOut []string
}

func addOtherColumns(cmd *cobra.Command) *otherColumns {
	o := new(otherColumns)
	cmd.Flags().BoolVar(&o.keep, "other-columns", false, "keep an imported file's columns that are not the feed's, and may be private")
	return o
}

// note records what a copy of the snapshot leaves out.
func (o *otherColumns) note(s *store.Store, snap store.Snapshot) error {
	if o.keep {
		return nil
	}
	names, err := s.OtherColumns(snap)
	o.leftOut = slices.Compact(slices.Sorted(slices.Values(append(o.leftOut, names...))))
	return err
}

func (o *otherColumns) warnings() []warn.Warning {
	if len(o.leftOut) == 0 {
		return nil
	}
	return []warn.Warning{warn.OtherColumnsLeftOut.With(lang.Some(o.leftOut, 10))}
}

// A copier picks the rows that export and extract write, and keeps what must
// be said about them.
type copier struct {
	result.Header
	store    *store.Store
	days     []store.Day
	products []string // nil for all
	others   *otherColumns

	traded []string // in the snapshots read, until all the chosen products are among them
	empty  []lots.Date
}

func newCopier(env cli.Env, selection *cli.Selection, others *otherColumns) (*copier, error) {
	filter, err := selection.Filter(env)
	if err != nil {
		return nil, err
	}
	c := &copier{store: selection.Store(env), others: others}
	c.products = measure.ProductsMeant(c.store, filter, selection.Products())
	c.Sample.Unit = "rows"
	sel, err := c.store.Days(filter)
	if c.days = sel.Days; err == nil && len(c.days) == 0 {
		err = cli.Exit(cli.NoEvidence, errors.New("the store holds no such snapshot, so nothing was written; assay list shows what it holds"))
	}
	for _, date := range sel.Orphaned {
		c.Add(warn.OrphanedRows.With(date))
	}
	return c, err
}

// each has write copy every part, and count its rows. It ends with an error if no
// chosen product was found.
func (c *copier) each(ctx context.Context, write func(store.Part) (rows int, err error)) error {
	for _, day := range c.days {
		parts, err := c.store.Parts(day, c.products)
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		var covered []string
		for _, part := range parts {
			part.OtherColumns = c.others.keep
			rows, err := write(part)
			if err != nil {
				return err
			}
			if err := c.record(part, rows); err != nil {
				return err
			}
			covered = append(covered, part.Only...)
		}
		for _, product := range c.without(covered) {
			c.Add(warn.NotInExtract.With(day.Date, product))
		}
	}
	for _, product := range c.without(c.traded) {
		if c.Sample.N == 0 {
			return cli.Exit(cli.NoEvidence, fmt.Errorf("the snapshots hold no lot of %s%s", product, cli.DidYouMean(product, c.traded)))
		}
		c.Add(warn.ProductNotFound.With(product, lang.DidYouMean(evidence.Suggest(product, c.traded))))
	}
	return nil
}

// without returns the chosen products that are not among the names.
func (c *copier) without(names []string) []string {
	return slices.DeleteFunc(slices.Clone(c.products), func(product string) bool { return slices.Contains(names, product) })
}

func (c *copier) record(p store.Part, rows int) error {
	m := p.Manifest()
	measure.AddInput(&c.Header, p.Snapshot)
	if c.Sample.N += rows; rows == 0 {
		c.empty = append(c.empty, m.Date)
	}
	if !m.Completeness.Complete() {
		c.Add(warn.CopyIncomplete.With(m.Date, m.Completeness))
	}
	if m.Credit != "" {
		c.Add(warn.Credit.With(m.Credit))
	}
	if err := c.others.note(c.store, p.Snapshot.Snapshot); err != nil || len(c.without(c.traded)) == 0 {
		return err
	}
	table, err := c.store.Table(p.Snapshot.Snapshot, lots.Product)
	if err == nil {
		c.traded = slices.Compact(slices.Sorted(slices.Values(append(c.traded, table.Text(lots.Product).Names[1:]...))))
	}
	return err
}

// report tells what was written, on standard error, which leaves standard
// output to the lots.
func (c *copier) report(env cli.Env, path string) {
	if path == "-" {
		path = "standard output"
	}
	env.Logf("Wrote %s rows to %s. Snapshots read: %d.", reports.Int(c.Sample.N), path, len(c.Inputs))
	for _, w := range append(c.Warnings, c.others.warnings()...) {
		env.Logf("warning: %s", w.Message)
	}
}
