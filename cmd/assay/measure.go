package main

import (
	"cmp"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/internal/stats/measure"
)

const measureExits = `Exit codes: 0 done; 1 a snapshot is damaged; 2 wrong usage; 3 nothing to
measure; 4 the disk failed.`

// measureExamples are the flags in the help of the measurements that have their own.
var measureExamples = map[string]string{
	"coverage":    "--date 2026-08-28 --first 1000",
	"gaps":        "--products 포도 --variety 샤인마스캇 --markets 서울가락,대구북부,구미",
	"prices":      "--products 포도 --variety 샤인마스캇 --markets 서울가락 --by house,pack --period week",
	"reconcile":   "--date 2026-08-01 --products 바나나",
	"sensitivity": "spreads --dataset fruit-2026",
}

func measureCommand(env cli.Env) *cobra.Command {
	group := cli.Group(&cobra.Command{
		Use:   "measure",
		Short: "Measure the stored days",
		Long: `Measure computes one statistic over the selected days, or over the whole store.
A pair is one product on one day. Pairs that the evidence gate would refuse are
left out, and counted by reason.

` + measureExits,
		Example: "  assay measure flips --dataset fruit-2026",
	})
	for _, m := range measure.Measurements() {
		cmd := &cobra.Command{
			Use:     m.Name,
			Short:   m.Summary,
			Long:    m.Summary + ".\n\n" + measureExits,
			Example: "  assay measure " + m.Name + " " + cmp.Or(measureExamples[m.Name], "--from 2026-08-10 --to 2026-08-15 --products 포도,수박"),
			Args:    cli.Takes(0, 0),
		}
		if m.Name == "sensitivity" {
			cmd.Args, cmd.ValidArgs = cli.Takes(0, 1), measure.Variable()
			cmd.Use += " [" + strings.Join(cmd.ValidArgs, "|") + "]"
		}
		if m.Name == "prices" || m.Name == "reconcile" {
			// Their rows are most of their memory, which the collector would by default let grow to twice that.
			cmd.PreRun = func(*cobra.Command, []string) { debug.SetGCPercent(40) }
		}
		group.AddCommand(reader(env, "measure "+m.Name, cmd))
	}
	return group
}
