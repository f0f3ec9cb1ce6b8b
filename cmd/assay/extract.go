package main

import (
	"compress/gzip"
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/store"
)

func extractCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "extract",
		Short: "Write a small file with every lot of some products",
		Long: `Extract writes every lot of the chosen products as JSON, gzipped if the name ends
in .gz. The file states the size of the whole day and the snapshot that it was
cut from. Whoever imports it gets the same answers for those products, and a
refusal for any other.

It is as complete as its snapshot and no more, and it keeps the measurement time
and the synthetic mark.

Exit codes: 0 done; 1 a snapshot is damaged; 2 wrong usage; 3 there is nothing
to extract; 4 the disk failed.`,
		Example: "  assay extract --date 2026-08-14 --products 포도,수박 --out fruit.json.gz",
		Args:    cli.Takes(0, 0),
	}
	path := cmd.Flags().String("out", "-", "the `FILE` to write; - is standard output")
	var selection cli.Selection
	selection.AddDays(cmd)
	selection.AddProducts(cmd)
	others := addOtherColumns(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if selection.Products() == nil {
			return errors.New("choose the products with --products; for whole days, use assay export")
		}
		c, err := newCopier(env, &selection, others)
		if err != nil {
			return err
		}
		err = cli.WriteStream(env, *path, func(w io.Writer) error {
			finish := func() error { return nil }
			if strings.HasSuffix(*path, ".gz") {
				zipped := gzip.NewWriter(w)
				w, finish = zipped, zipped.Close
			}
			err := c.each(cmd.Context(), func(p store.Part) (int, error) {
				day, err := c.store.Copy(p)
				if err != nil {
					return 0, err
				}
				return len(day.Rows), lotfile.WriteExtract(w, day)
			})
			if err != nil {
				return err
			}
			return finish()
		})
		if err == nil {
			c.report(env, *path)
		}
		return err
	}
	return cmd
}
