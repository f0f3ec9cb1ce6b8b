package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/advisor/internal/probe"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/internal/userfile"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func probeCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "probe --model NAME",
		Short: "Measure how a language model behaves, with and without each fix",
		Long: `Probe repeats fixed questions about the sample days against a model, and gives
k of n, a 95% interval and wall times for each arm of each experiment. It shows
counts only, never the model's words. A claim can read the file of --out.

Exit codes: 0 done; 2 wrong usage; 4 the model or the disk failed.`,
		Example: `  advisor probe --model llama3.2:3b --runs 20 --out probe.json
  advisor probe --model llama3.2:3b --experiments gave_up,prompt_language`,
		Args: cli.Takes(0, 0),
	}
	model, out := addModelFlags(cmd), cli.NewOutput(cmd)
	o := probe.Options{Runs: 6, Now: env.Now, Progress: func(experiment string, arm probe.Arm) {
		env.Logf("%s, %s: %d of %d", experiment, arm.Name, arm.K, arm.N)
	}}
	cli.CountVar(cmd, &o.Runs, "runs", "ask each question `N` times in each arm")
	cmd.Flags().StringSliceVar(&o.Experiments, "experiments", nil, "only these `NAMES`: "+strings.Join(probe.Names(), ", "))
	cli.Complete(cmd, "experiments", probe.Names()...)
	file := cmd.Flags().String("out", "", "also write the record to this JSON `FILE`")
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		for _, name := range o.Experiments {
			if !slices.Contains(probe.Names(), name) {
				return fmt.Errorf("there is no experiment %q%s", name, cli.DidYouMean(name, probe.Names()))
			}
		}
		if _, err := os.Stat(filepath.Dir(*file)); err != nil { // before an hour is spent
			return fmt.Errorf("--out: %w; make the folder first", err)
		}
		if o.Client, err = model.client(env); err != nil {
			return err
		}
		return withSample(cmd.Context(), env, func(sample agent.Options) error {
			o.Name, o.MaxTokens, o.Sample = model.Name, model.MaxTokens, sample
			e, err := probe.Run(cmd.Context(), o)
			if err != nil {
				return failure(err)
			}
			// The address is left out of the command: it may hold a key.
			e.Command = []string{"probe", "--model", o.Name, "--runs", strconv.Itoa(o.Runs)}
			if cmd.Flags().Changed("model-tokens") {
				e.Command = append(e.Command, "--model-tokens", strconv.Itoa(o.MaxTokens))
			}
			if len(o.Experiments) > 0 {
				e.Command = append(e.Command, "--experiments", strings.Join(o.Experiments, ","))
			}
			if err = cli.Write(env, out.Format, result.English, e); *file != "" {
				err = errors.Join(err, userfile.Write(*file, func(w io.Writer) error { return reports.WriteJSON(w, e) }))
			}
			return failure(err)
		})
	}
	return cmd
}
