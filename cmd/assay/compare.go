package main

import (
	"errors"
	"fmt"
	"math"
	"runtime/debug"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
	"example.org/assay/reports"
	"example.org/assay/reports/layout"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/measure"
)

func compareCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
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
	}
	q := evidence.Question{Language: evidence.English}
	flags := cmd.Flags()
	flags.StringVar(&q.Variety, "variety", "", "only this `VARIETY`, by its whole name")
	flags.Float64Var(&q.PackKg, "pack", 0, "only packages of this many `KG`")
	flags.StringVar(&q.Origin, "origin", "", "only lots from this `PLACE`, such as 경북 or 김천")
	flags.StringVar(&q.Grade, "grade", "", "only this `GRADE` (the origin feed has grades)")
	flags.StringSliceVar(&q.Markets, "markets", nil, "only these `MARKETS`")
	flags.BoolVar(&q.Quick, "quick", false, "do not resample: no intervals, and the lead is untested")
	cli.Complete(cmd, "markets", marketNames()...)
	cli.Var(cmd, &q.Language, "lang", "the `LANGUAGE`: en or ko", evidence.ParseLanguage, "en", "ko")
	var selection cli.Selection
	selection.AddSource(cmd)
	selection.AddDate(cmd)
	method, out := cli.NewMethod(cmd), cli.NewOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		q.Product, q.Date, q.Method = args[0], selection.Date(), *method
		if err := tidyQuestion(&q, flags.Changed("pack")); err != nil {
			return err
		}
		filter, err := selection.Filter(env)
		if err != nil {
			return err
		}
		// A comparison ends within some megabytes, where collecting only costs time.
		defer debug.SetGCPercent(debug.SetGCPercent(400))
		e, failure := measure.Compare(cmd.Context(), selection.Store(env), filter, q)
		e.Command = cli.Command(cmd)
		lay := func(v evidence.Verdict) reports.Document { return layout.Verdict(q.Language, e.Header, v) }
		if err := errors.Join(cli.Write(env, out.Format, q.Language, e, lay), failure); err != nil || e.Result.Refusal == nil {
			return err
		}
		switch e.Result.Reason {
		case evidence.NotLooked, evidence.NotInExtract, evidence.Incomplete, evidence.DayOpen:
			env.Logf("%s", q.Language.Say("hint: 'assay list' shows what is held, and 'assay fetch %s' collects the whole day",
				"도움말: 보관한 자료는 'assay list'로 보고, 그날 전체는 'assay fetch %s'로 수집합니다", q.Date))
		}
		return cli.Exit(cli.NoEvidence, nil)
	}
	return cmd
}

// tidyQuestion spells the question's names as the feed does, and checks it.
func tidyQuestion(q *evidence.Question, packGiven bool) error {
	q.Product, q.Variety, q.Origin, q.Grade = cli.Name(q.Product), cli.Name(q.Variety), cli.Name(q.Origin), cli.Name(q.Grade)
	q.Markets = cli.Names(q.Markets)
	switch {
	case q.Product == "":
		return errors.New("name a product, such as 포도")
	case q.Date == "":
		return errors.New("give the settlement day with --date; 'assay list' shows the days held")
	case packGiven && (!(q.PackKg > 0) || math.IsInf(q.PackKg, 0)):
		return errors.New("--pack takes a weight in kg, above 0")
	}
	var markets []string
	for _, name := range q.Markets {
		m, ok := lots.FindMarket(name)
		if !ok {
			return fmt.Errorf("%q is not one of the public markets%s", name, cli.DidYouMean(name, marketNames()))
		}
		markets = append(markets, m.Name)
	}
	q.Markets = markets
	return nil
}

func marketNames() []string {
	var names []string
	for _, m := range lots.Roster() {
		names = append(names, m.Name)
	}
	return names
}
