package main

import (
	"github.com/spf13/cobra"

	"example.org/assay/audit"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/internal/reports/layout"
	"example.org/assay/reports/page"
)

func auditShowCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show FILE",
		Short: "Show a scorecard that was saved as JSON",
		Long: `Show lays out a saved scorecard, and runs nothing.

Exit codes: 0 shown, whatever its verdict; 2 the file is no scorecard.`,
		Example: "  assay audit show scorecard.json --format markdown",
		Args:    cli.Takes(1, 1),
	}
	format, language := scorecardFormatFlag(cmd), languageFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		card, err := readFile(args[0], audit.ReadScorecard)
		if err != nil {
			return err
		}
		if *format == htmlFormat {
			return page.Write(env.Stdout, layout.ScorecardPage(*language, card))
		}
		return layout.Write(env.Stdout, *format, *language, card)
	}
	return cmd
}
