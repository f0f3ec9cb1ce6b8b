package main

import (
	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
)

func compareCommand(env cli.Env) *cobra.Command {
	return reader(env, "compare", &cobra.Command{
		Use:   "compare PRODUCT --date DATE",
		Short: "Rank the markets for a product on a day, or refuse",
		Long: `Compare ranks markets by their median won/kg, and says whether the lead is clear.
When the evidence is thin it refuses, says why, and shows no price.

Exit codes: 0 an answer; 1 the snapshot is damaged; 2 wrong usage; 3 a refusal;
4 the disk failed.`,
		Example: `  assay compare 포도 --date 2026-08-14
  assay compare 포도 --date 2026-08-14 --variety 샤인마스캇 --pack 2 --markets 대구북부,구미,안동`,
		Args:              cli.Takes(1, 1),
		ValidArgsFunction: cobra.NoFileCompletions,
	})
}
