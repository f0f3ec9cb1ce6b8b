package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/store"
)

func run(ctx context.Context, env cli.Env, args []string) int {
	return cli.Execute(ctx, env, rootCommand(env), args)
}

func rootCommand(env cli.Env) *cobra.Command {
	root := cli.Group(&cobra.Command{
		Use:   "advisor",
		Short: "Which market paid most? An answer with its evidence, or a refusal",
		Long: `Advisor answers a grower's question from the snapshots that assay keeps. It
compares the auction prices that were seen on one settlement date, and refuses
when the question or the evidence leaves room for a guess. It needs no language
model. With --demo alone it shows a short tour of the sample days.

Exit codes: 0 done; 1 a snapshot is damaged; 2 wrong usage; 3 a refusal;
4 the disk, the network or the model failed.`,
		Example: `  advisor --demo
  advisor --demo serve
  advisor ask "8월 14일 포도 어디에 낼까?"`,
	}, askCommand(env), scoreCommand(env), serveCommand(env), mcpCommand(env), probeCommand(env))
	demo := root.PersistentFlags().Bool("demo", false, "use the synthetic sample days, and not the store")
	usage := root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if *demo && len(args) == 0 {
			return tour(cmd.Context(), env)
		}
		if question := strings.Join(args, " "); strings.ContainsFunc(question, func(r rune) bool { return unicode.Is(unicode.Hangul, r) }) {
			return fmt.Errorf("질문은 ask 뒤에 쓰세요: advisor ask %q", question)
		}
		return usage(cmd, args)
	}
	return root
}

// failure gives an exit code to an error that came after the flags were
// accepted, and so is no wrong usage.
func failure(err error) error {
	if _, newer := errors.AsType[*store.NewerError](err); newer || cli.Code(err) != cli.BadInput {
		return err
	}
	return cli.Exit(cli.Outside, err)
}
