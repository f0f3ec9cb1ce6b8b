package main

import (
	"errors"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/internal/cli"
)

func askCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "ask QUESTION",
		Short: "Answer one question, or refuse",
		Long: `Ask reads a question in Korean or English, and answers in the same language.
It tells what the markets or their auction houses paid, whether the price rose
or fell, or the volume. If it is not clear which is asked, it asks back.

Exit codes: 0 an answer; 1 a snapshot is damaged; 2 wrong usage; 3 a refusal;
4 the disk or the model failed.`,
		Example: `  advisor ask "8월 14일 포도 어디에 낼까?"
  advisor ask "Shine Muscat 2kg yesterday" --format json
  advisor ask "어제 사과 시세" --model llama3.2:3b`,
		Args:              cli.Takes(1, math.MaxInt),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	setup, out := newSetup(cmd), cli.NewOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return setup.with(env, func(advisor *agent.Advisor) error {
			reply, failed := advisor.Ask(cmd.Context(), strings.Join(args, " "))
			if err := errors.Join(cli.Write(env, out.Format, reply.Result.Language, reply), failure(failed)); err != nil || reply.Result.Refusal == nil {
				return err
			}
			return cli.Exit(cli.NoEvidence, nil)
		})
	}
	return cmd
}
