package main

import (
	"github.com/spf13/cobra"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/advisor/internal/mcp"
	"example.org/assay/cmd/internal/cli"
)

func mcpCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mcp",
		Short: "Serve the Model Context Protocol on standard input and output",
		Long: `Mcp offers the tools ask, compare_markets and list_holdings to an MCP client,
which starts it. A refusal is an ordinary result, and holds no price.

Exit codes: 0 the client closed the connection; 2 wrong usage; 3 the dataset is
not held; 4 the connection failed.`,
		Example: "  advisor mcp --store /srv/assay",
		Args:    cli.Takes(0, 0),
	}
	setup := newSetup(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return setup.with(env, func(advisor *agent.Advisor) error {
			return failure(mcp.Serve(cmd.Context(), advisor, env.Stdin, env.Stdout, cli.Version(), reporter(env)))
		})
	}
	return cmd
}
