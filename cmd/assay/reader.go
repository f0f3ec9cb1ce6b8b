package main

import (
	"cmp"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/reports/layout"
	"example.org/assay/internal/stats/command"
	"example.org/assay/internal/stats/gaps"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// reader makes cmd run the read-only command of that name, just as a claim does.
func reader(env cli.Env, name string, cmd *cobra.Command) *cobra.Command {
	var selection cli.Selection
	selection.AddStore(cmd)
	selection.Add(cmd, command.FlagNames(name)...)
	out, svg := cli.NewOutput(cmd), new(bool)
	if command.Charted(name) {
		svg = out.Also("svg")
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		c, err := command.Parse(cli.Command(cmd), lots.DateOf(env.Now()))
		if err != nil {
			return err
		}
		s := selection.Store(env)
		e, err := c.Run(cmd.Context(), s)
		if e.Command == nil {
			return err
		}
		if *svg {
			return cmp.Or(err, writeChart(env, s, c, e))
		}
		language := result.Language(c.Flag("lang").String())
		if err := errors.Join(cli.Write(env, out.Format, language, e), err); err != nil {
			return err
		}
		return explainLack(env, s, e, lots.Feed(c.Flag("feed").String()), language)
	}
	return cmd
}

// writeChart writes a result's chart. With nothing to draw, it gives the reason.
func writeChart(env cli.Env, s *store.Store, c *command.Command, e result.Envelope[any]) error {
	if e.Result == nil {
		return explainLack(env, s, e, lots.Feed(c.Flag("feed").String()), result.English)
	}
	svg, err := layout.SVG(result.English, e, layout.Footer(e.Header))
	if errors.Is(err, layout.ErrNothingToDraw) {
		return cli.Exit(cli.NoEvidence, err)
	} else if err != nil {
		return err
	}
	if _, err := env.Stdout.Write(svg); err != nil {
		return cli.Exit(cli.Outside, err)
	}
	return nil
}

// explainLack says what to do about a result with no figures, and gives its exit code.
func explainLack(env cli.Env, s *store.Store, e result.Envelope[any], from lots.Feed, l result.Language) error {
	switch r := e.Result.(type) {
	case nil:
		if len(e.Inputs) == 0 && len(e.Warnings) == 0 {
			return cli.Exit(cli.NoEvidence, errors.New("nothing to measure: "+noSnapshot(s)))
		}
		return cli.Exit(cli.NoEvidence, errors.New("nothing to measure. "+strings.Join(reports.Basis(e.Header), " ")))
	case measure.Listing:
		if len(r.Snapshots) == 0 {
			env.Logf("hint: %s", noSnapshot(s))
		}
	case gaps.Result:
		if !command.Answered(e) {
			return cli.Exit(cli.NoEvidence, nil)
		}
	case evidence.Verdict:
		if r.Refusal == nil {
			return nil
		}
		switch r.Reason {
		case evidence.NotLooked, evidence.NotInExtract, evidence.Incomplete, evidence.DayOpen:
			env.Logf("%s", dayHint(s, r, from, l))
		}
		return cli.Exit(cli.NoEvidence, nil)
	}
	return nil
}

// dayHint says how to get a day that the store cannot answer for from a feed.
func dayHint(s *store.Store, v evidence.Verdict, from lots.Feed, l result.Language) string {
	held, err := s.Snapshots(store.Filter{})
	if len(held) == 0 && err == nil {
		return l.Say("hint: the store is empty; 'assay pull fruit-2026' gets real lots with no key, and 'assay fetch %s' collects this day",
			"도움말: 저장소가 비어 있습니다. 'assay pull fruit-2026'은 인증키 없이 실제 자료를 받고, 'assay fetch %s'는 그날을 수집합니다", v.Date)
	}
	for _, snap := range held {
		if v.Reason == evidence.NotLooked && snap.Date == v.Date && snap.Feed != cmp.Or(from, lots.Realtime) {
			return l.Say("hint: the day is held under --feed %s", "도움말: 그날의 자료는 --feed %s 쪽에 있습니다", snap.Feed)
		}
	}
	return l.Say("hint: 'assay list' shows what is held, and 'assay fetch %s' collects the whole day",
		"도움말: 보관한 자료는 'assay list'로 보고, 그날 전체는 'assay fetch %s'로 수집합니다", v.Date)
}

// noSnapshot says where nothing was found, since the store may be another than
// the user thinks, and how to fill it.
func noSnapshot(s *store.Store) string {
	return s.Dir() + " holds no such snapshot; get days with 'assay pull', 'assay fetch', 'assay import' or 'assay sample'"
}
