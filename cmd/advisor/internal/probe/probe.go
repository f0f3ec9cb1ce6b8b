// Package probe measures how a language model behaves as an advisor.
//
// [Run] repeats fixed questions about the sample days, once for each of the
// write-up's experiments, with and without the fix that the experiment led to.
// The arms without a fix talk to the model directly: the advisor has no way to
// run unguarded. A model's words are counted and dropped, and a [Record] holds
// only numbers.
package probe

import (
	"context"
	"errors"
	"slices"
	"time"

	"gonum.org/v1/gonum/floats"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/advisor/internal/model"
	"example.org/assay/internal/stats"
	"example.org/assay/stats/result"
)

// format is the version of a Record.
const format = 1

// A Record is the outcome of a probe.
type Record struct {
	Format      int          `json:"format"`
	Model       string       `json:"model"`
	Temperature float64      `json:"temperature"`
	MaxTokens   int          `json:"max_tokens"`
	StartedAt   time.Time    `json:"started_at"`
	Runs        int          `json:"runs"`
	Experiments []Experiment `json:"experiments"`
}

// An Experiment counts one kind of event under different conditions.
type Experiment struct {
	Name   string `json:"name"`
	Counts string `json:"counts"` // the event, in words
	Arms   []Arm  `json:"arms"`   // of two, the second has the fix
	// P is the two-sided p-value of Fisher's exact test between two arms.
	P *float64 `json:"p,omitzero"`
}

// An Arm is the trials under one condition: k events in n.
type Arm struct {
	Name string `json:"name"`
	stats.Rate
	Errors         int     `json:"errors"` // trials that the model's server failed, which are not in n
	Cut            int     `json:"cut"`    // trials of n whose last reply was cut at the token cap
	Seconds        Seconds `json:"seconds"`
	MedianAttempts float64 `json:"median_attempts,omitzero"`
}

// Seconds are the wall times of an arm's n trials.
type Seconds struct {
	Each []float64 `json:"each"`
	Mean float64   `json:"mean"`
	Min  float64   `json:"min"`
	Max  float64   `json:"max"`
}

// Options say what to probe.
type Options struct {
	Client      *model.Client
	Name        string        // of the model
	MaxTokens   int           // that Client allows a reply
	Sample      agent.Options // the sample days and their clock, with no model
	Runs        int           // trials of each question in each arm
	Experiments []string      // all if empty
	Now         func() time.Time
	Progress    func(experiment string, done Arm)
}

// Names returns the names of the experiments.
func Names() []string {
	var names []string
	for _, e := range (&prober{}).experiments() {
		names = append(names, e.name)
	}
	return names
}

// Run runs the experiments, one request at a time. It fails if the very first
// request does; later failures are counted apart.
func Run(ctx context.Context, o Options) (e result.Envelope[Record], err error) {
	p, err := newProber(ctx, o)
	if err != nil {
		return e, err
	}
	e.Result = Record{Format: format, Model: o.Name, Temperature: model.Temperature, MaxTokens: o.MaxTokens, StartedAt: o.Now().Truncate(time.Second), Runs: o.Runs}
	e.Sample.Unit = "trials"
	for _, s := range p.scenarios {
		for _, in := range s.reply.Inputs {
			e.AddInput(in)
		}
	}
	if _, err := o.Client.Pick(ctx, p.prompt(p.scenarios[answered])); err != nil && !errors.Is(err, model.ErrGarbled) && !errors.Is(err, model.ErrCut) {
		return e, err // also loads the model, which would otherwise slow the first trial
	}
	cut := 0
	for _, plan := range p.experiments() {
		if len(o.Experiments) > 0 && !slices.Contains(o.Experiments, plan.name) {
			continue
		}
		experiment := Experiment{Name: plan.name, Counts: plan.counts}
		for _, condition := range plan.arms {
			arm := p.runArm(ctx, condition)
			if err := ctx.Err(); err != nil {
				return e, err
			}
			o.Progress(plan.name, arm)
			experiment.Arms = append(experiment.Arms, arm)
			e.Sample.N, cut = e.Sample.N+arm.N, cut+arm.Cut
			e.Sample.Exclude("model_failed", arm.Errors)
		}
		if arms := experiment.Arms; len(arms) == 2 && arms[0].N > 0 && arms[1].N > 0 {
			experiment.P = new(stats.Fisher(arms[0].Rate, arms[1].Rate))
		}
		e.Result.Experiments = append(e.Result.Experiments, experiment)
	}
	if failed := e.Sample.Excluded["model_failed"]; failed > 0 {
		e.Add(warnModelFailed.With(failed))
	}
	if cut > 0 {
		e.Add(warnRepliesCut.With(cut, o.MaxTokens))
	}
	return e, nil
}

func (p *prober) runArm(ctx context.Context, c condition) Arm {
	arm, events := Arm{Name: c.name}, 0
	var attempts []int
	for run := 0; run < p.Runs && ctx.Err() == nil; run++ {
		for _, s := range c.scenarios {
			start := p.Now()
			seen, err := c.trial(ctx, p.scenarios[s])
			if errors.Is(err, model.ErrCut) { // what there is of it has been judged
				arm.Cut++
			} else if err != nil {
				arm.Errors++
				continue
			}
			arm.Seconds.Each = append(arm.Seconds.Each, p.Now().Sub(start).Round(time.Millisecond).Seconds())
			attempts = append(attempts, seen.attempts)
			if seen.event {
				events++
			}
		}
	}
	n := len(attempts)
	if arm.Rate = stats.NewRate(events, n); n > 0 {
		s := &arm.Seconds
		s.Mean, s.Min, s.Max = floats.Sum(s.Each)/float64(n), slices.Min(s.Each), slices.Max(s.Each)
		slices.Sort(attempts)
		arm.MedianAttempts = float64(attempts[(n-1)/2]+attempts[n/2]) / 2
	}
	return arm
}

var warnModelFailed = result.Warning{Code: "model_failed",
	Message: "The model's server failed in %d trials, which are left out of n.",
	Korean:  "모델 서버가 실패한 %d번의 시도는 n에서 뺐습니다."}

var warnRepliesCut = result.Warning{Code: "replies_cut",
	Message: "In %d trials the model's reply was cut at %d tokens, and was judged as far as it went. --model-tokens raises the cap.",
	Korean:  "%d번의 시도에서 모델의 응답이 %d토큰에서 잘려, 거기까지만 판정했습니다. --model-tokens로 한도를 늘릴 수 있습니다."}
