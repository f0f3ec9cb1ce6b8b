package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/userfile"
	"example.org/assay/reports/chart"
	"example.org/assay/reports/findings"
	"example.org/assay/reports/page"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/measure"
)

func reportCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "report --out FILE.html",
		Short: "Write one page of findings and charts, to read, print or forward",
		Long: `Report writes one HTML file that needs nothing else: the days that it rests on, the
findings with their samples, the charts, and the command behind each figure. It
covers the largest products unless --products names others. The project's claims
and saved audit scorecards are shown where they exist. See docs/reports.md.

Exit codes: 0 written; 1 a snapshot is damaged; 2 wrong usage or an unreadable
scorecard or claim file; 3 nothing to compare (if any day is held, the page is
written and says why); 4 the disk failed.`,
		Example: `  assay report --dataset fruit-2026 --out fruit.html
  assay report --from 2026-08-10 --to 2026-08-15 --products 포도,수박 --lang ko --out week.html
  assay report --products 포도 --chart medians --out grapes.svg`,
		Args: cli.Takes(0, 0),
	}
	o := findings.Options{Language: evidence.English}
	out := cmd.Flags().String("out", "", "the `FILE` to write or replace")
	var only string
	cli.ChoiceVar(cmd, &only, "chart", "write only the first `CHART` of a kind, as SVG: "+strings.Join(findings.Charts(), ", "), findings.Charts()...)
	cli.Var(cmd, &o.Language, "lang", "the `LANGUAGE`: en or ko", evidence.ParseLanguage, "en", "ko")
	extras := newReportExtras(cmd)
	selection := &extras.project.selection
	selection.AddDays(cmd)
	selection.AddProducts(cmd)
	method := cli.NewMethod(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := checkReportPath(*out, only != ""); err != nil {
			return err
		}
		filter, err := selection.Filter(env)
		if err != nil {
			return err
		}
		o.Store, o.Query = selection.Store(env), measure.Query{Filter: filter, Products: selection.Products(), Method: *method}
		o.Source = givenFlags(cmd, "dataset", "feed", "as-of")
		r, err := findings.New(cmd.Context(), o)
		if errors.Is(err, findings.ErrNoSnapshot) {
			return cli.Exit(cli.NoEvidence, errors.New("nothing to report: "+noSnapshot(o.Store)))
		} else if err != nil {
			return err
		}
		missing, known := r.Unmeasured()
		for _, name := range missing {
			env.Logf("warning: %s cannot be compared on any of these days%s", name, cli.DidYouMean(name, known))
		}
		if only != "" {
			return writeChart(cmd, env, r, only, *out)
		}
		return writePage(cmd, env, r, extras, *out)
	}
	return cmd
}

func writeChart(cmd *cobra.Command, env cli.Env, r *findings.Report, name, path string) error {
	c, err := r.Chart(cmd.Context(), name)
	if _, ok := errors.AsType[*findings.NoChartError](err); ok {
		return cli.Exit(cli.NoEvidence, err)
	} else if err != nil {
		return err
	}
	return saveReport(env, r, path, chart.File(c))
}

func writePage(cmd *cobra.Command, env cli.Env, r *findings.Report, from *reportExtras, path string) error {
	extras, err := from.gather(cmd, env)
	if err != nil {
		return err
	}
	// The page is meant to be forwarded, so it does not name the folder that it was written to.
	extras.Command = cli.Command(cmd)
	extras.Command[slices.Index(extras.Command, "--out")+1] = filepath.Base(path)
	p, err := r.Page(cmd.Context(), extras)
	if err != nil {
		return err
	}
	var buf bytes.Buffer
	if err := page.Write(&buf, p); err != nil {
		return err
	}
	if err := saveReport(env, r, path, buf.Bytes()); err != nil || r.Pairs() > 0 {
		return err
	}
	return cli.Exit(cli.NoEvidence, errors.New("markets cannot be compared on any of these days; the page says why"))
}

func saveReport(env cli.Env, r *findings.Report, path string, data []byte) error {
	if err := userfile.WriteFile(path, data); err != nil {
		return cli.Exit(cli.Outside, err)
	}
	if _, err := fmt.Fprintf(env.Stdout, "Wrote %s. %s\n", path, r.Summary()); err != nil {
		return cli.Exit(cli.Outside, err)
	}
	return nil
}

// checkReportPath finds a mistake in --out before the work is done. Asking for
// the extension keeps a slip of the hand from replacing a file of another kind.
func checkReportPath(path string, svg bool) error {
	extensions := []string{".html", ".htm"}
	if svg {
		extensions = []string{".svg"}
	}
	if !slices.Contains(extensions, strings.ToLower(filepath.Ext(path))) {
		return fmt.Errorf("give --out a file name that ends in %[1]s, such as report%[1]s", extensions[0])
	}
	if info, err := os.Stat(filepath.Dir(path)); err != nil || !info.IsDir() {
		return fmt.Errorf("there is no folder %s; make it, or choose another --out", filepath.Dir(path))
	}
	return nil
}

// givenFlags returns those of the named flags that were given, with their values.
func givenFlags(cmd *cobra.Command, names ...string) (args []string) {
	for _, name := range names {
		if f := cmd.Flags().Lookup(name); f.Changed {
			args = append(args, "--"+name, f.Value.String())
		}
	}
	return args
}
