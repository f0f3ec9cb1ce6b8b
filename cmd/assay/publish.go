package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/internal/datasets/catalog"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/internal/warn"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func publishCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "publish NAME --out DIR",
		Short: "Write snapshots as a dataset that others can pull",
		Long: `Publish writes the selected snapshots of every feed, with every revision, as
DIR/NAME.yaml and its files. Hand over the folder or put it on any static web host,
and "assay pull" gets the same snapshots: the claims that pin them hold there too.
The dataset file has the hashes, one digest for the whole, the credit and a citation.

It uploads nothing and deletes nothing. Publishing again adds to the dataset, and
is refused if that would drop a snapshot.

Exit codes: 0 done; 1 a snapshot is damaged; 2 wrong usage; 3 there is nothing
to publish; 4 the disk failed.`,
		Example: "  assay publish august-2026 --from 2026-08-01 --to 2026-08-31 --out site --author 'Our co-operative'",
		Args:    cli.Takes(1, 1),
	}
	var o catalog.PublishOptions
	cmd.Flags().StringVar(&o.Dir, "out", "", "the `DIR` to write into")
	cmd.Flags().StringVar(&o.About, "about", "", "begin the description with this `TEXT`")
	cmd.Flags().StringVar(&o.Author, "author", "", "the `NAME` to cite")
	cmd.Flags().StringVar(&o.Credit, "credit", "", "credit this `TEXT`, besides the sources that the snapshots name")
	var selection cli.Selection
	selection.AddDays(cmd)
	others, out := addOtherColumns(cmd), cli.NewOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if o.Dir == "" {
			return errors.New("name the folder to write into with --out")
		} else if err := cli.CheckFolder(o.Dir); err != nil {
			return err
		}
		if o.Filter, err = selection.Filter(env); err != nil {
			return err
		}
		s := selection.Store(env)
		o.Name, o.OtherColumns = naming.Name(args[0]), others.keep
		p, err := catalog.Publish(cmd.Context(), s, o)
		if errors.Is(err, catalog.ErrNothingToPublish) {
			return cli.Exit(cli.NoEvidence, err)
		} else if err != nil {
			return err
		}
		e := result.Envelope[publication]{Result: publication(p)}
		e.Sample = result.Sample{N: len(p.Snapshots), Unit: "snapshots"}
		for _, snap := range p.Snapshots {
			if e.AddInput(measure.Input(snap)); snap.Credit == "" && o.Credit == "" && !snap.Synthetic {
				e.Add(warn.NoCredit)
			}
			if err := others.note(s, snap); err != nil {
				return err
			}
		}
		e.Add(others.warnings()...)
		return cli.Show(env, out, e)
	}
	return cmd
}

type publication catalog.Published

func (p publication) Document(result.Header) reports.Document {
	d := reports.Document{Title: "Published", Lead: []string{fmt.Sprintf("Wrote %s and its %d files, of %.1f MB.", p.File, p.Files, float64(p.Bytes)/1e6), p.About}}
	if p.Credit != "" {
		d.Notes = []string{"Credit: " + p.Credit}
	}
	d.Notes = append(d.Notes, "Cite as: "+p.Citation)
	return d
}
