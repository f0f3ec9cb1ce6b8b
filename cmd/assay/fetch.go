package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/fetch"
	"example.org/assay/internal/stats/measure"
)

const feedKeyVariable = "DATA_GO_KR_API_KEY"

func fetchCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fetch DATE|FROM..TO",
		Short: "Fetch whole days from the feed, and prove that they are whole",
		Long: `Fetch stores a snapshot of each day. The key comes from $` + feedKeyVariable + `,
raw or encoded. A date is 2026-08-14, today, yesterday or today-N, in KST.

One date is always fetched. A range fetches the days that are missing, damaged,
not trusted or were still open, and looks again at those that the feed may have
revised or that await a market. So the same command goes on after an
interruption, and keeps a store current from cron.

This client has been run against replays, and not yet against the live service.

Exit codes: 0 done; 1 a snapshot is damaged; 2 wrong usage, or no key; 4 the
feed or the disk failed, or a day was stored as partial.`,
		Example: `  assay fetch yesterday
  assay fetch today-27..today
  assay fetch 2025-09-01..2025-09-30 --feed origin
  assay fetch today-14..today --feed totals`,
		Args:              cli.Takes(1, 1),
		ValidArgsFunction: cobra.FixedCompletions([]string{"today", "yesterday"}, cobra.ShellCompDirectiveNoFileComp),
	}
	o := fetch.Default
	cli.Var(cmd, &o.Feed, "feed", "the `FEED`: realtime; origin for settled lots back to 2016; or totals for what each house settled",
		lots.ParseFeed, string(lots.Realtime), string(lots.Settled), string(lots.Totals))
	flags := cmd.Flags()
	flags.StringVar(&o.BaseURL, "base-url", o.BaseURL, "the scheme and host to ask, as a `URL`")
	flags.Float64Var(&o.Rate, "rate", o.Rate, "at most `N` requests a second; 0 for no limit")
	flags.IntVar(&o.Workers, "workers", o.Workers, "at most `N` requests at once")
	flags.DurationVar(&o.Timeout, "timeout", o.Timeout, "the deadline of each request")
	flags.IntVar(&o.Retries, "retries", o.Retries, "repeat a failed request `N` times")
	flags.BoolVar(&o.Again, "again", false, "fetch every day of a range, even those that the store holds")
	flags.BoolVar(&o.Accept, "accept", false, "trust one day as it stands: with a loss, empty, or without an awaited market")
	var selection cli.Selection
	selection.AddStore(cmd)
	out := cli.NewOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		bar := newProgress(env)
		o.Key, o.Now = env.Getenv(feedKeyVariable), env.Now
		o.Notice = func(message string) { bar.logf("warning: %s", message) }
		o.Progress = func(date lots.Date, rows, total int) { bar.show(string(date), rows, total) }
		days, err := fetchDays(cmd.Context(), selection.Store(env), o, args[0])
		if errors.Is(err, fetch.ErrNoKey) {
			return fmt.Errorf("%w; set %s to your key from data.go.kr, or to any value for a replay", err, feedKeyVariable)
		} else if err != nil {
			return err
		}
		receipts, err := collectDays(days, bar)
		if len(receipts) == 0 {
			return err
		}
		return errors.Join(err, cli.Show(env, out, measure.Stored(receipts)))
	}
	return cmd
}

// fetchDays returns the fetches that an argument asks for, not yet begun.
func fetchDays(ctx context.Context, s *store.Store, o fetch.Options, arg string) (iter.Seq2[store.Receipt, error], error) {
	first, last, isRange := strings.Cut(arg, "..")
	from, err := lots.ParseRelativeDate(first, lots.DateOf(o.Now()))
	if err != nil {
		return nil, err
	}
	client, err := fetch.New(s, o)
	switch {
	case err != nil:
		return nil, err
	case !isRange:
		return func(yield func(store.Receipt, error) bool) { yield(client.Day(ctx, from)) }, nil
	case o.Accept:
		return nil, errors.New("--accept takes one date, so that no loss is accepted unseen")
	}
	to, err := lots.ParseRelativeDate(last, lots.DateOf(o.Now()))
	return client.Range(ctx, from, to), err
}

// collectDays runs the fetches, reports each failed day as it comes, and returns
// the receipts by date.
func collectDays(days iter.Seq2[store.Receipt, error], bar *progress) (receipts []store.Receipt, err error) {
	var failed []string
	remedy := "" // the last one given
	for receipt, dayErr := range days {
		bar.clear()
		if receipt.Outcome != "" {
			receipts = slices.DeleteFunc(receipts, func(r store.Receipt) bool { return r.Outcome == fetch.Held && r.Date == receipt.Date })
			receipts = append(receipts, receipt)
		}
		switch failure, ofFeed := errors.AsType[*fetch.Error](dayErr); {
		case ofFeed:
			bar.logf("%s: %v", failure.Date, failure.Err)
			if failure.Remedy != remedy {
				remedy = failure.Remedy
				bar.logf("  %s", remedy)
			}
			failed = append(failed, string(failure.Date))
		case errors.Is(dayErr, context.Canceled):
			err = cli.Exit(cli.Outside, errors.New("interrupted; the days that were finished are stored"))
		default:
			err = errors.Join(err, dayErr)
		}
	}
	if len(failed) > 0 {
		err = errors.Join(err, cli.Exit(cli.Outside, fmt.Errorf("not fetched whole: %s", strings.Join(failed, ", "))))
	}
	slices.SortStableFunc(receipts, func(a, b store.Receipt) int { return cmp.Compare(a.Date, b.Date) })
	return receipts, err
}
