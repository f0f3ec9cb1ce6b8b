package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/advisor/internal/model"
	"example.org/assay/cmd/internal/cli"
)

// modelFlags name a language model.
type modelFlags struct{ model.Options }

func addModelFlags(cmd *cobra.Command) *modelFlags {
	m, flags := &modelFlags{}, cmd.Flags()
	flags.StringVar(&m.Name, "model", "", "the `NAME` of a language model (key, if needed: $ASSAY_MODEL_KEY)")
	flags.StringVar(&m.URL, "model-url", model.DefaultURL, "the `URL` of its OpenAI-compatible server")
	flags.DurationVar(&m.Timeout, "model-timeout", 2*time.Minute, "how long to wait for one reply of the model")
	m.MaxTokens = model.DefaultMaxTokens
	cli.CountVar(cmd, &m.MaxTokens, "model-tokens", "cut a reply of the model at `N` tokens; a thinking model needs more")
	cli.Complete(cmd, "model")
	return m
}

func (m *modelFlags) client(env cli.Env) (*model.Client, error) {
	if m.Name == "" {
		return nil, errors.New("name the model with --model, such as llama3.2:3b")
	}
	m.Key = env.Getenv("ASSAY_MODEL_KEY")
	return model.New(m.Options)
}

// A setup is the flags that make an advisor, which every surface shares.
type setup struct {
	cmd       *cobra.Command
	selection cli.Selection
	model     *modelFlags
	retries   uint
}

func newSetup(cmd *cobra.Command) *setup {
	s := &setup{cmd: cmd, model: addModelFlags(cmd)}
	s.selection.AddSource(cmd)
	cmd.Flags().UintVar(&s.retries, "retries", 5, "how often to ask the model again when it picks wrongly")
	return s
}

// with makes the advisor and hands it to use.
func (s *setup) with(env cli.Env, use func(*agent.Advisor) error) error {
	flags := s.cmd.Flags()
	var picker agent.Picker
	if s.model.Name != "" || flags.Changed("model-url") {
		client, err := s.model.client(env)
		if err != nil {
			return err
		}
		picker = client
	}
	var chosen []string // the flags that choose snapshots
	for _, name := range []string{"as-of", "dataset", "feed"} {
		if flags.Changed(name) {
			chosen = append(chosen, "--"+name, flags.Lookup(name).Value.String())
		}
	}
	start := func(o agent.Options) error {
		o.Model, o.Retries = picker, int(s.retries)
		return use(agent.New(o))
	}
	if flags.Lookup("demo").Value.String() == "true" {
		if len(chosen) > 0 {
			return fmt.Errorf("--demo uses the sample days alone; leave out %s", chosen[0])
		}
		return withSample(s.cmd.Context(), env, start)
	}
	filter, err := s.selection.Filter(env)
	if err != nil {
		return err
	}
	return start(agent.Options{Store: s.selection.Store(env), Filter: filter, Flags: chosen, Now: env.Now})
}

// reporter writes the errors of a running server for its operator.
func reporter(env cli.Env) func(error) {
	return func(err error) { env.Logf("advisor: %v", err) }
}
