package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/fetch"
	"example.org/assay/internal/warn"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func statusCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "status",
		Short: "Say whether the store is keeping up with the feed",
		Long: `Status gives the last good fetch, the days that are missing or not trusted and
when the feed will drop each, the markets that are awaited, and damaged files.
It covers the store's first day to the last that has closed, and sends no request.

Exit codes: 0 nothing needs doing; 1 someone must act; 2 wrong usage; 4 the
disk failed.`,
		Example: `  assay status --store /srv/assay
  assay status --feed origin --from 2025-09-01 --to 2025-09-30`,
		Args: cli.Takes(0, 0),
	}
	var selection cli.Selection
	selection.AddStore(cmd)
	selection.Add(cmd, "feed", "date", "from", "to")
	out := cli.NewOutput(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		filter, err := selection.Filter(env)
		if err != nil {
			return err
		}
		h, err := fetch.Status(cmd.Context(), selection.Store(env), filter, env.Now())
		if err != nil {
			return err
		}
		e := result.Envelope[health]{Result: health(h)}
		e.Sample.Unit = "days"
		for _, f := range h.Feeds {
			if e.Sample.N += f.Final + len(f.Days); f.Synthetic {
				e.Synthetic = true
				e.Add(warn.Synthetic)
			}
		}
		if err := cli.Show(env, out, e); err != nil || !h.MustAct {
			return err
		}
		return cli.Exit(cli.CheckFailed, fmt.Errorf("the store %s needs attention", selection.Store(env).Dir()))
	}
	return cmd
}

type health fetch.Health

var remedies = map[fetch.State]string{
	fetch.Damaged: "assay verify --repair, then fetch",
	fetch.Missing: "fetch",
	fetch.Open:    "fetch",
	fetch.Partial: "assay diff, then fetch, or fetch --accept",
	fetch.Empty:   "fetch, or for a holiday fetch --accept",
}

func (h health) Document(header result.Header) reports.Document {
	d := reports.Document{Title: "Status: nothing needs doing", Basis: []string{fmt.Sprintf("Closed days looked over: %d.", header.Sample.N)}}
	if header.Synthetic {
		d.Basis = append(d.Basis, "The data is SYNTHETIC.")
	}
	if h.MustAct {
		d.Title = "Status: someone must act"
	}
	if len(h.Feeds) == 0 {
		d.Lead = []string{"The store holds no such snapshot. Start with: assay fetch today-27..today"}
	}
	days := reports.Table{Columns: []string{"feed", "days", "state", "the feed drops it", "to do", "detail"}}
	for _, f := range h.Feeds {
		last := "never"
		if f.LastFetch != nil {
			last = f.LastFetch.Format("2006-01-02 15:04") + " KST"
		}
		d.Lead = append(d.Lead, fmt.Sprintf("%s: last good fetch %s. %d of the %d closed days from %s are whole and final.", f.Feed, last, f.Final, f.Final+len(f.Days), f.From))
		for rest := f.Days; len(rest) > 0; {
			first, n := rest[0], alike(rest)
			span, drops, todo := string(first.Date), string(first.DropsOn), ""
			if n > 1 {
				span += ".." + string(rest[n-1].Date)
			}
			if first.Dropped {
				drops = "dropped"
			} else if n > 1 && drops != "" {
				drops += ".." + string(rest[n-1].DropsOn)
			}
			if first.MustAct {
				todo = remedies[first.State]
			}
			days.Add(reports.Text(f.Feed), reports.Text(span), reports.Text(first.State), reports.Text(drops), reports.Text(todo), reports.Text(first.Detail))
			rest = rest[n:]
		}
	}
	d.Tables, d.Notes = []reports.Table{days}, h.Damage
	if h.UnfinishedWrite {
		d.Notes = append(d.Notes, "A write is under way or was killed. That is no damage: the next write tidies up.")
	}
	return d
}

// alike returns how many days in a row are in the state of the first.
func alike(days []fetch.DayHealth) int {
	for i, d := range days {
		if first := days[0]; d.Date != first.Date.AddDays(i) || d.State != first.State || d.Detail != first.Detail || d.MustAct != first.MustAct || d.Dropped != first.Dropped {
			return i
		}
	}
	return len(days)
}
