package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
)

func run(ctx context.Context, env cli.Env, args []string) int {
	return cli.Execute(ctx, env, rootCommand(env), args)
}

func rootCommand(env cli.Env) *cobra.Command {
	root := cli.Group(&cobra.Command{
		Use:   "assay",
		Short: "Reproducible measurement and audit of Korea's produce auctions",
		Long: `Assay keeps snapshots of Korea's wholesale produce auctions, measures them,
audits other market tools, and checks published numbers against the data.

Exit codes: 0 done; 1 a check failed; 2 wrong usage or unreadable input;
3 not enough evidence; 4 something outside failed; 5 a fault in assay itself.`,
		Example: `  assay demo
  assay pull fruit-2026 && assay compare 포도 --date 2026-08-14`,
	})
	for _, group := range []struct {
		title    string
		commands []*cobra.Command
	}{
		{"Start here:", []*cobra.Command{demoCommand(env)}},
		{"Get data:", []*cobra.Command{fetchCommand(env), pullCommand(env), importCommand(env), sampleCommand(env)}},
		{"Look after it:", []*cobra.Command{statusCommand(env), listCommand(env), verifyCommand(env), diffCommand(env), exportCommand(env), extractCommand(env), publishCommand(env)}},
		{"Measure:", []*cobra.Command{compareCommand(env), measureCommand(env), reportCommand(env)}},
		{"Check:", []*cobra.Command{claimsCommand(env), leaksCommand(env), auditCommand(env), replayCommand(env), firstPageCommand(env)}},
	} {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
		for _, cmd := range group.commands {
			cmd.GroupID = group.title
			root.AddCommand(cmd)
		}
	}
	return root
}
