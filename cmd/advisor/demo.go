package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/reports"
)

// The demo has its own days and its own clock, so that "어제" means the same
// in any year: a week and a day of the sample, and the morning after.
var (
	demoDays = sample.Options{From: sample.Default.From, Days: 8, Rows: 10_000, Seed: sample.Default.Seed}
	demoNow  = time.Date(2026, time.March, 10, 9, 0, 0, 0, lots.KST)
)

// The Saturday before those days was collected only as far as its first page.
const (
	shortDay  lots.Date = "2026-02-28"
	shortRows int       = 1000
)

// withSample puts the sample days in a folder of their own while use runs.
func withSample(ctx context.Context, env cli.Env, use func(agent.Options) error) (err error) {
	dates, err := demoDays.Dates()
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "advisor-demo-")
	if err != nil {
		return cli.Exit(cli.Outside, err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	var drafts []store.Draft
	for _, date := range append(dates, shortDay) {
		var d store.Draft
		if d.Manifest, d.Rows = demoDays.Day(date); d.MeasuredAt.After(demoNow) {
			d.MeasuredAt = demoNow
		}
		if date == shortDay {
			d.Completeness, d.Rows = lots.Partial, d.Rows[:shortRows]
		}
		drafts = append(drafts, d)
	}
	s := store.At(dir)
	if _, err := s.Put(ctx, drafts...); err != nil {
		return err
	}
	env.Logf("demo: synthetic days from %s to %s, asked as if today were %s", dates[0], dates[len(dates)-1], lots.DateOf(demoNow))
	return use(agent.Options{Store: s, Flags: []string{"--demo"}, Now: func() time.Time { return demoNow }})
}

var tourQuestions = []string{
	"어제 샤인머스캣 서울, 부산, 대구 중에 어디가 좋았어?",
	"내일 포도 어디에 낼까?",
	"Where should I have sold apples on Feb 28?",
	"Apples or pears yesterday?",
}

// tour asks a few questions of the sample days.
func tour(ctx context.Context, env cli.Env) error {
	return withSample(ctx, env, func(o agent.Options) error {
		advisor := agent.New(o)
		for _, text := range tourQuestions {
			reply, err := advisor.Ask(ctx, text)
			if err == nil {
				_, err = fmt.Fprintf(env.Stdout, "\n> %s\n\n", text)
			}
			if err != nil {
				return failure(err)
			}
			if err := cli.Write(env, reports.Terminal, reply.Result.Language, reply); err != nil {
				return err
			}
		}
		env.Logf("")
		env.Logf("Ask your own with 'advisor --demo ask QUESTION', or open the page with 'advisor --demo serve'.")
		return nil
	})
}
