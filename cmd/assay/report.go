package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/internal/userfile"
	"example.org/assay/reports/findings"
	"example.org/assay/stats/result"
)

func reportCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "report --out FILE.html",
		Short: "Write one page of findings and charts, to read, print or forward",
		Long: `Report writes one HTML file that needs nothing else: which markets paid more, how
prices and volumes moved and how sure each is, and then the charts, the data and the
method. Each figure has its sample and its command. It covers the largest products
unless --products names others, in Korean or English. The project's claims and
saved audit scorecards are shown where they exist. See docs/reports.md.

Exit codes: 0 written; 1 a snapshot is damaged; 2 wrong usage or an unreadable
scorecard or claim file; 3 nothing to compare (if any day is held, the page is
written and says why); 4 the disk failed.`,
		Example: `  assay report --dataset fruit-2026 --out fruit.html
  assay report --from 2026-08-10 --to 2026-08-15 --products 포도,수박 --lang ko --out week.html
  assay report --products 포도 --chart medians --out grapes.svg`,
		Args: cli.Takes(0, 0),
	}
	o := findings.Options{Language: result.English}
	var only string
	flags := cmd.Flags()
	out := flags.String("out", "", "the `FILE` to write or replace")
	cli.ChoiceVar(cmd, &only, "chart", "write only the first `CHART` of a kind, as SVG: "+strings.Join(findings.Charts(), ", "), findings.Charts()...)
	cli.Var(cmd, &o.Language, "lang", "the `LANGUAGE`: en or ko", lang.Parse, "en", "ko")
	flags.StringArrayVar(&o.Scorecards, "scorecard", nil,
		"show this saved audit `FILE`, or the .json files of a folder; may be repeated (default: the project's "+findings.AuditsDir+")")
	flags.BoolVar(&o.NoAudits, "no-audits", false, "leave out the scorecards")
	flags.BoolVar(&o.NoClaims, "no-claims", false, "do not check or show the project's claims")
	cmd.MarkFlagsMutuallyExclusive("scorecard", "no-audits")
	p := newProject(cmd)
	p.selection.AddDays(cmd)
	p.selection.AddProducts(cmd)
	method := cli.NewMethod(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := checkReportPath(*out, only != ""); err != nil {
			return err
		}
		filter, err := p.selection.Filter(env)
		if err != nil {
			return err
		}
		o.Store, o.Query = p.selection.Store(env), measure.Query{Filter: filter, Products: p.selection.Products(), Method: *method}
		o.Project, o.Now = p.root, env.Now()
		o.Dataset, o.Command = flags.Lookup("dataset").Value.String(), cli.Command(cmd)
		// The page is meant to be forwarded, so it does not name the folder that it was written to.
		o.Command[slices.Index(o.Command, "--out")+1] = filepath.Base(*out)

		var file findings.File
		if only == "" {
			file, err = findings.Page(cmd.Context(), o)
		} else {
			file, err = findings.Chart(cmd.Context(), only, o)
		}
		for _, w := range file.Warnings {
			env.Logf("warning: %s", w.Message)
		}
		switch _, noChart := errors.AsType[*findings.NoChartError](err); {
		case errors.Is(err, findings.ErrNoSnapshot):
			return cli.Exit(cli.NoEvidence, errors.New("nothing to report: "+noSnapshot(o.Store)))
		case noChart:
			return cli.Exit(cli.NoEvidence, err)
		case err != nil:
			return p.exit(err)
		}
		if err := userfile.WriteFile(*out, file.Data); err != nil {
			return cli.Exit(cli.Outside, err)
		}
		if _, err := fmt.Fprintf(env.Stdout, "Wrote %s. %s\n", *out, file.Summary); err != nil {
			return cli.Exit(cli.Outside, err)
		}
		if only == "" && file.Pairs == 0 {
			return cli.Exit(cli.NoEvidence, errors.New("markets cannot be compared on any of these days; the page says why"))
		}
		return nil
	}
	return cmd
}

// checkReportPath finds a mistake in --out before the work is done. Asking for
// the extension keeps a typing mistake from replacing a file of another kind.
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
