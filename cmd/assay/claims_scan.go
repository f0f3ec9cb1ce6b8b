package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/internal/claims"
	"example.org/assay/stats/result"
)

func claimsScanCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scan [PATH...]",
		Short: "List the numbers in Markdown that no claim binds",
		Long: `Scan reads the project's Markdown, tables included, and lists each number that has
no marker, with the share that is bound. Dates, versions and names are no numbers.

  13 of 54<!-- claim: flips.unit -->   is bound to a claim's value
  95%<!-- given -->                    is stated to be no measurement

Exit codes: 0 done; 1 with --strict, a number is unbound; 2 wrong usage or a
mistake in a claim file.`,
		Example: `  assay claims scan
  assay claims scan --likely --strict README.md docs`,
	}
	p, out := newProject(cmd), cli.NewOutput(cmd)
	likely := cmd.Flags().Bool("likely", false, "pass over whole numbers below 1,000 that have no unit of time, size, money or ratio")
	strict := cmd.Flags().Bool("strict", false, "fail if a number is listed")
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		r, err := claims.Load(p.root)
		if err != nil {
			return err
		}
		for i, path := range paths {
			paths[i] = p.fromRoot(path)
		}
		scan, err := r.Scan(claims.ScanOptions{Paths: paths, Likely: *likely})
		if err != nil {
			return err
		}
		e := result.Envelope[*claims.Scan]{Result: scan}
		e.Sample = result.Sample{N: scan.Numbers, Unit: "numbers"}
		e.Sample.Exclude("in_code", scan.InCode)
		e.Sample.Exclude("plain", scan.Plain)
		if err := cli.Show(env, out, e); err != nil || !*strict || len(scan.Unbound) == 0 {
			return err
		}
		return cli.Exit(cli.CheckFailed, fmt.Errorf("%d of %d numbers are unbound", len(scan.Unbound), scan.Numbers))
	}
	return cmd
}
