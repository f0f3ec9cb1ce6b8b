package main

import (
	"cmp"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/advisor/internal/score"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
	"example.org/assay/stats/result"
)

func scoreCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "score FILE",
		Short: "Ask a file of questions, and compare each reply with the intent expected",
		Long: `Score reads one question on each line, then a tab and the intent expected:
ranking, gaps, trend, volume, houses, or none if it must not be answered. Part
several with |. It shows what became of each question, and the counts.

Exit codes: 0 done; 1 a snapshot is damaged; 2 wrong usage; 4 the disk or the
model failed.`,
		Example: "  advisor score questions.tsv --today 2026-08-18 --format csv",
		Args:    cli.Takes(1, 1),
	}
	setup, out := newSetup(cmd), cli.NewOutput(cmd)
	var today lots.Date
	cli.Var(cmd, &today, "today", "ask as if on the morning of this `DATE`", lots.ParseDate)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		data, err := os.ReadFile(args[0])
		if err != nil {
			return err
		}
		questions, err := score.Parse(data)
		if err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		if today != "" {
			env.Now = func() time.Time { return today.Time().Add(9 * time.Hour) }
		}
		return setup.with(env, func(advisor *agent.Advisor) error {
			e, err := score.Run(cmd.Context(), advisor, questions)
			e.Command = cli.Command(cmd)
			return cmp.Or(failure(err), cli.Write(env, out.Format, result.English, e))
		})
	}
	return cmd
}
