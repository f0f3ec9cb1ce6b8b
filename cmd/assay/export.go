package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/warn"
)

func exportCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export",
		Short: "Write lots as CSV, Parquet or Arrow",
		Long: `Export writes one table of lots: for each day and product, every row of the
snapshot that answers for it. Rows that a house sent again are marked in the
column resent. The CSV opens in Korean Excel, and none of its cells is a formula.

Each row says when it was measured, how complete its day is and whether it is
synthetic. Importing the file gives the same lots, and no more trust.

Exit codes: 0 done; 1 a snapshot is damaged; 2 wrong usage; 3 there is nothing
to export; 4 the disk failed.`,
		Example: `  assay export --date 2026-08-14 --products 포도 --out grapes.csv
  assay export --dataset fruit-2026 --out fruit.parquet`,
		Args: cli.Takes(0, 0),
	}
	path := cmd.Flags().String("out", "-", "the `FILE` to write; - is standard output")
	var format lotfile.Format
	cli.Var(cmd, &format, "format", "the `FORMAT`: csv, parquet or arrow (default: by the ending of --out)", lotfile.ParseFormat, "csv", "parquet", "arrow")
	var selection cli.Selection
	selection.AddDays(cmd)
	selection.AddProducts(cmd)
	others := addOtherColumns(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if format = cmp.Or(format, formatByEnding(*path)); format == "" {
			return fmt.Errorf("the ending of %s names no format; give --format csv, parquet or arrow", *path)
		}
		if f, ok := env.Stdout.(*os.File); ok && *path == "-" && format != lotfile.CSV && term.IsTerminal(int(f.Fd())) {
			return errors.New("a terminal cannot show that format; give --out FILE")
		}
		c, err := newCopier(env, &selection, others)
		if err != nil {
			return err
		}
		err = cli.WriteStream(env, *path, func(w io.Writer) error {
			out, err := lotfile.NewExporter(w, format)
			if err != nil {
				return err
			}
			if err := c.each(cmd.Context(), func(p store.Part) (int, error) { return out.Add(c.store, p) }); err != nil {
				return err
			}
			return out.Close()
		})
		if err != nil {
			return err
		}
		for _, date := range c.empty {
			c.Add(warn.EmptyDay.With(date))
		}
		c.report(env, *path)
		return nil
	}
	return cmd
}

func formatByEnding(path string) lotfile.Format {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".csv", "":
		return lotfile.CSV
	case ".parquet":
		return lotfile.Parquet
	case ".arrow", ".feather", ".ipc":
		return lotfile.Arrow
	}
	return ""
}
