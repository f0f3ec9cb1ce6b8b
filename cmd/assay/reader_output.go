package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/internal/reports/layout"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

// The formats that only the commands of [reader] have.
const (
	workbook reports.Format = "xlsx"
	drawing  reports.Format = "svg"
)

// A readerOutput is the flags that say how and where a read-only command's result is written.
type readerOutput struct {
	*cli.Output
	cmd         *cobra.Command
	xlsx, svg   *bool
	file, sheet string
}

func newReaderOutput(cmd *cobra.Command, charted bool) *readerOutput {
	o := &readerOutput{Output: cli.NewOutput(cmd), cmd: cmd, svg: new(bool)}
	if o.xlsx = o.Also(string(workbook)); charted {
		o.svg = o.Also(string(drawing))
	}
	cmd.Flags().StringVar(&o.file, "out", "", "write the result to `FILE`, in the format that its name ends with")
	cmd.Flags().StringVar(&o.sheet, "sheet", "", "put the result into the workbook under this `NAME`, and keep its other sheets")
	return o
}

// settle chooses the format, before any work is done.
func (o *readerOutput) settle() error {
	formats := map[string]string{".xlsx": "xlsx", ".csv": "csv", ".json": "json", ".md": "markdown", ".svg": "svg"}
	if name := formats[strings.ToLower(filepath.Ext(o.file))]; name != "" && !o.cmd.Flags().Changed("format") {
		if err := o.cmd.Flags().Set("format", name); err != nil {
			return fmt.Errorf("%s cannot be written as %s", o.cmd.Name(), o.file)
		}
	}
	if *o.svg {
		o.Format = drawing
	} else if *o.xlsx {
		o.Format = workbook
	}
	switch {
	case o.Format == workbook && o.file == "":
		return errors.New("a workbook needs a file; add --out, as in --out prices.xlsx")
	case o.Format != workbook && o.sheet != "":
		return errors.New("--sheet is for a workbook; add --out, as in --out morning.xlsx")
	}
	return nil
}

// write writes a result, and its warnings to standard error.
func (o *readerOutput) write(env cli.Env, l result.Language, e result.Envelope[any]) error {
	err := cli.WriteStream(env, cmp.Or(o.file, "-"), func(w io.Writer) error {
		switch {
		case o.Format == drawing:
			svg, err := layout.SVG(l, e, layout.Footer(l, e.Header))
			if err == nil {
				_, err = w.Write(svg)
			}
			return err
		case o.Format == workbook:
			return o.writeWorkbook(w, l, e)
		case o.Format == reports.CSV && o.file != "" && o.file != "-":
			// Without this mark, Korean Excel reads the file as CP949. Programs that read a pipe do not expect it.
			if _, err := io.WriteString(w, "\uFEFF"); err != nil {
				return err
			}
		}
		return layout.Write(w, o.Format, l, e)
	})
	if errors.Is(err, layout.ErrNothingToDraw) {
		return cli.Exit(cli.NoEvidence, err)
	} else if err == nil && o.Format != drawing { // a chart has them in its footer
		cli.Warn(env, o.Format, l, e)
	}
	return err
}

func (o *readerOutput) writeWorkbook(w io.Writer, l result.Language, e result.Envelope[any]) error {
	book := reports.NewWorkbook()
	if o.sheet != "" {
		f, err := os.Open(o.file)
		if err == nil {
			book, err = reports.ReadWorkbook(bufio.NewReader(f))
			_ = f.Close() // it was only read
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot add a sheet to %s, which is left as it was: %w", o.file, err)
		}
	}
	if err := layout.SetSheets(book, cmp.Or(o.sheet, o.cmd.Name()), l, e); err != nil {
		return err
	}
	return book.Write(w)
}
