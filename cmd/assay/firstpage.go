package main

import (
	"github.com/spf13/cobra"

	"example.org/assay/cmd/assay/internal/firstpage"
	"example.org/assay/cmd/internal/cli"
)

// firstPageCommand gives the demo a tool to audit wherever assay is installed.
func firstPageCommand(env cli.Env) *cobra.Command {
	return &cobra.Command{
		Use:    firstpage.Subcommand + " BASE_URL KEY PRODUCT DATE",
		Short:  "Be a naive market tool, for the demo to audit",
		Hidden: true,
		Args:   cobra.ExactArgs(4),
		RunE: func(cmd *cobra.Command, args []string) error {
			q := firstpage.Question{BaseURL: args[0], Key: args[1], Product: args[2], Date: args[3]}
			if err := firstpage.Answer(cmd.Context(), env.Stdout, q); err != nil {
				return cli.Exit(cli.Outside, err)
			}
			return nil
		},
	}
}
