package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.org/assay/claims"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
	"example.org/assay/reports/layout"
	"example.org/assay/stats/command"
)

func claimsAddCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "add ID --says TEXT --at PATH -- COMMAND...",
		Short: "Run a command, and record its value, sample and snapshots as a claim",
		Long: `Add runs the command and writes a new claim. A value keeps the precision that it
has in the sentence; {NAME} there stands for a value, and {n} for the sample size.
A sentence with a number that the result does not back is refused.

The command is one of assay's that only read. With --allow-exec it may be any
program that prints JSON, and with --recorded there is none.

Exit codes: 0 done; 2 wrong usage; 3 the command found no data; 4 the disk or the
program failed.`,
		Example: `  assay claims add grapes --says 'The best market for grapes paid {median} won/kg.' \
    --at 'result.markets[0].median' -- compare 포도 --date 2026-08-14
  assay claims add most --says 'The top changes in more than half of the pairs.' \
    --at 'result.combined.flips / sample.n' --above 50% --min 30 -- measure flips
  assay claims add speed --says 'It takes {ms} ms.' --at 'ms=seconds * 1000' \
    --recorded bench.json --n 20 --unit runs`,
	}
	p, out := newProject(cmd), cli.NewOutput(cmd)
	p.addRunning(cmd)
	var c claims.Claim
	var limits claims.Value
	flags := cmd.Flags()
	flags.StringVar(&c.Says, "says", "", "the sentence, as `TEXT`")
	paths := flags.StringArray("at", nil, "a value's `[NAME=]PATH` in the JSON; repeat for more values")
	flags.StringArrayVar(&c.Given, "given", nil, "a `NUMBER` in the sentence that is no measurement; repeat for more")
	flags.StringVar(&limits.Within, "within", "", "the `TOLERANCE` of the first value, in place of its printed precision")
	flags.StringVar(&limits.Above, "above", "", "the first value is above this `BOUND`")
	flags.StringVar(&limits.AtLeast, "at-least", "", "the first value is at least this `BOUND`")
	flags.StringVar(&limits.AtMost, "at-most", "", "the first value is at most this `BOUND`")
	flags.StringVar(&limits.Below, "below", "", "the first value is below this `BOUND`")
	flags.IntVar(&c.Sample.Min, "min", 0, "the smallest sample, `N`, that can carry the claim (default 1)")
	size := flags.String("n", "", "the sample size, as a `NUMBER` or a path, if the JSON has no sample.n")
	flags.StringVar(&c.Sample.Unit, "unit", "", "the sample's `UNIT`, if the JSON has no sample.unit")
	flags.StringVar(&c.Recorded, "recorded", "", "read the values from this saved JSON `FILE`")
	flags.StringVar(&c.Measured, "measured", "", "the `DATE` of a saved result that names no snapshot (default today)")
	flags.BoolVar(&c.Frozen, "frozen", false, "keep the claim as published when its data is revised")
	flags.StringVar(&c.File, "file", "", "the claim file's `NAME` (default claims/claims.yaml)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if dash := cmd.ArgsLenAtDash(); len(args) == 0 || dash != 1 && len(args) > 1 || dash == 0 {
			return errors.New("give one ID, and the command after --")
		}
		if c.Says == "" || len(*paths) == 0 {
			return errors.New("give the sentence with --says, and the path of its value with --at")
		}
		c.ID, c.Values = lots.Name(args[0]), valuesAt(*paths, limits)
		if err := errors.Join(setSource(&c, p, env, args[1:]), setSampleSize(&c.Sample, *size)); err != nil {
			return err
		}
		edit, err := claims.Add(cmd.Context(), p.root, c, p.running(env, nil))
		if err != nil {
			return p.exit(err)
		}
		return cli.Show(env, out, layout.Edited(edit))
	}
	return cmd
}

// valuesAt returns a value for each [NAME=]PATH. The first has the limits.
func valuesAt(paths []string, limits claims.Value) []claims.Value {
	values := make([]claims.Value, len(paths))
	values[0] = limits
	for i, path := range paths {
		values[i].At = path
		if name, at, ok := strings.Cut(path, "="); ok && !strings.Contains(name, "[") {
			values[i].Name, values[i].At = name, at
		}
	}
	return values
}

func setSource(c *claims.Claim, p *project, env cli.Env, words []string) error {
	switch {
	case (c.Recorded == "") == (len(words) == 0):
		return errors.New("give a command after --, or a saved result with --recorded")
	case c.Recorded != "":
		c.Recorded = filepath.ToSlash(filepath.Clean(p.fromRoot(c.Recorded)))
		return nil
	case words[0] == "assay":
		words = words[1:]
	default:
		if cmd, _, _ := rootCommand(env).Find(words[:1]); !cmd.HasParent() {
			if c.Exec = words; !p.options.AllowExec {
				return fmt.Errorf("%q is not one of assay's commands; to run another program, give --allow-exec", words[0])
			}
			return nil
		}
	}
	parsed, err := command.Parse(words, lots.DateOf(env.Now()))
	if err == nil {
		c.Command = parsed.Words()
	}
	return err
}

func setSampleSize(s *claims.Sample, size string) (err error) {
	switch {
	case size == "" && s.Unit != "":
		s.At = "sample.n"
	case strings.Trim(size, "0123456789") != "":
		s.At = size
	case size != "":
		s.N, err = strconv.Atoi(size)
	}
	return err
}
