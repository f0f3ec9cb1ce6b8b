package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"example.org/assay/audit"
	"example.org/assay/cmd/internal/cli"
)

func auditInitCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "init [flags] -- COMMAND...",
		Short: "Save what an audit infers about a tool, as a profile",
		Long: `Init finds out what an audit with no profile does: the tool's variables, products,
scope and statistic. It writes them as a profile, to which later audits then hold
the tool. Read the profile before you rely on it.

Exit codes: 0 written; 2 wrong usage; 3 written, but the tool sent the feed no
request, or there is no day to serve; 4 the tool would not start.`,
		Example: `  assay audit init --out audit.yaml -- python prices.py {product} {date}`,
		Args:    toolCommand,
	}
	o := audit.Options{Getenv: env.Getenv, Now: env.Now}
	path := cmd.Flags().String("out", "-", "the new `FILE` to write; - is standard output")
	cmd.Flags().DurationVar(&o.Timeout, "timeout", audit.DefaultTimeout, "stop a run after this `TIME`")
	toolFlags(cmd, &o)
	var selection cli.Selection
	selection.AddDays(cmd)
	selection.AddProducts(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if _, err := os.Lstat(*path); err == nil && *path != "-" {
			return fmt.Errorf("%s exists, and may hold your edits; choose another name with --out", *path)
		}
		o.Command = args
		cleanUp, err := chooseDays(cmd.Context(), env, &selection, &o)
		if err != nil {
			return err
		}
		defer cleanUp()
		draft, err := audit.Init(cmd.Context(), o)
		if err != nil {
			return auditFailure(err)
		}
		err = cli.WriteStream(env, *path, func(w io.Writer) error {
			_, err := io.WriteString(w, draft.Profile)
			return err
		})
		if err == nil && !draft.Asked {
			return cli.Exit(cli.NoEvidence, errors.New("the tool sent the feed no request with a key; the profile's comments say what to try"))
		}
		return err
	}
	return cmd
}
