package main

import (
	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/reports/layout"
	"example.org/assay/stats/measure"
)

func revisionsCommand(env cli.Env) *cobra.Command {
	return measurement(env, "revisions", "How days changed between their first and last measurement", measure.Revisions, layout.Revisions)
}
