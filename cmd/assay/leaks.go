package main

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/internal/claims/leaks"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/result"
)

func leaksCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "leaks",
		Short: "Look for service keys and private terms in what git would publish",
		Long: `Leaks reads the repository's tracked, staged and unignored files, with their names
and what gzip, zip and Parquet files hold. It looks for the forms that keys take, for the
key in DATA_GO_KR_API_KEY, and for each line of a file of terms, which must lie
outside the repository. It exempts nothing, and never prints what it found.
It does not read git's history.

Exit codes: 0 nothing found; 1 something was found; 2 wrong usage, or this is no
repository; 3 there is no file, or one could be read only in part; 4 git is missing.`,
		Example: "  assay leaks --terms ~/private-terms.txt",
		Args:    cli.Takes(0, 0),
	}
	terms := cmd.Flags().String("terms", "", "a `FILE` with one private term on each line (default $ASSAY_LEAK_TERMS)")
	out := cli.NewOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		options := leaks.Options{Key: env.Getenv("DATA_GO_KR_API_KEY"), TermsFile: cmp.Or(*terms, env.Getenv("ASSAY_LEAK_TERMS"))}
		report, err := leaks.Search(cmd.Context(), ".", options)
		if _, ok := errors.AsType[*leaks.GitError](err); ok {
			return cli.Exit(cli.Outside, err)
		} else if err != nil {
			return err
		}
		e := result.Envelope[*leaks.Report]{Result: report}
		e.Sample = result.Sample{N: report.Files, Unit: "files"}
		for _, file := range report.Unread {
			e.Add(warn.Unread.With(file))
		}
		if err := cli.Show(env, out, e); err != nil {
			return err
		}
		switch err := report.Err(); {
		case errors.Is(err, leaks.ErrFound):
			return cli.Exit(cli.CheckFailed, err)
		case err != nil:
			return cli.Exit(cli.NoEvidence, err)
		}
		return nil
	}
	return cmd
}
