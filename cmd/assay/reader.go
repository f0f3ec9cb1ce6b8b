package main

import (
	"cmp"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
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
	out := newReaderOutput(cmd, command.Charted(name))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		c, err := command.Parse(cli.Command(cmd, "out", "sheet"), lots.DateOf(env.Now()))
		if err := cmp.Or(err, out.settle()); err != nil {
			return err
		}
		s, language := selection.Store(env), result.Language(c.Flag("lang").String())
		e, err := c.Run(cmd.Context(), s)
		if e.Command == nil {
			return err
		}
		if e.Result != nil || out.Format != drawing {
			err = errors.Join(out.write(env, language, e), err)
		}
		if err != nil {
			return err
		}
		return explainLack(env, s, e, lots.Feed(c.Flag("feed").String()), language)
	}
	return cmd
}

// explainLack says what to do about a result with no figures, and gives its exit code.
func explainLack(env cli.Env, s *store.Store, e result.Envelope[any], from lots.Feed, l result.Language) error {
	switch r := e.Result.(type) {
	case nil:
		if len(e.Inputs) == 0 && len(e.Warnings) == 0 {
			return cli.Exit(cli.NoEvidence, errors.New("nothing to measure: "+noSnapshot(s)))
		}
		return cli.Exit(cli.NoEvidence, errors.New(l.Pick("nothing to measure. ", "측정할 자료가 없습니다. ")+strings.Join(reports.BasisIn(l, e.Header), " ")))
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
		if v.Reason == evidence.NotLooked && snap.Date == v.Date && snap.Feed != cmp.Or(from, lots.Realtime) && snap.Feed != lots.Totals {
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
