package demo

import (
	"strings"
	"time"

	"example.org/assay/cmd/assay/internal/firstpage"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
)

const (
	friday   lots.Date = "2026-03-06"
	saturday lots.Date = "2026-03-07"
	sunday   lots.Date = "2026-03-08"
)

// The two moments at which the tour looks at the feed.
var (
	dawn    = saturday.Time().Add(5 * time.Hour)
	tuesday = sunday.AddDays(2).Time().Add(9 * time.Hour)
)

type step struct {
	title string
	at    time.Time
	exit  int
	args  []string
}

func (t *tour) steps() []step {
	// Paths may hold spaces, so they come apart from the words of a command.
	command := func(words string, more ...string) []string { return append(strings.Fields(words), more...) }
	const apples = "compare 사과 --date "
	return []step{
		{"At dawn on Saturday, fetch the day so far from a replay of the feed", dawn, cli.Done,
			command("fetch today --rate 0 --base-url", t.feed)},
		{"It is too early to compare markets", dawn, cli.NoEvidence, command(apples + string(saturday))},
		{"On Tuesday, fetch Friday to Sunday whole", tuesday, cli.Done,
			command("fetch today-4..today-2 --rate 0 --base-url", t.feed)},
		{"Saturday was revised, and both measurements are kept", tuesday, cli.Done, command("diff " + string(saturday) + " --products 사과,포도,배추")},
		{"A tool that reads one page sees a sliver of a day", tuesday, cli.Done, command("measure coverage")},
		{"Which market pays most depends on the statistic", tuesday, cli.Done, command("measure flips --products 사과,포도,배추,양파,감자,오이")},
		{"An answer, among the markets within a shipper's reach", tuesday, cli.Done,
			command(apples + string(saturday) + " --markets 서울가락,대구북부,안동,구미,포항")},
		{"A refusal: Sunday was looked at, and nothing traded", tuesday, cli.NoEvidence, command(apples + string(sunday))},
		{"A refusal: Thursday was not looked at, which is another thing", tuesday, cli.NoEvidence, command(apples + string(friday.AddDays(-1)))},
		{"A refusal: one market is no comparison", tuesday, cli.NoEvidence, command(apples + string(saturday) + " --markets 안동")},
		{"Published numbers are computed again from their snapshots", tuesday, cli.Done, command("claims check --project", t.dir)},
		{"An audit catches a tool that reads only the first page", tuesday, cli.CheckFailed,
			command("audit --date "+string(saturday)+" --pairs 5 --probes beyond-first-page,pack-sizes,outage --profile",
				t.path(profileFile), "--format", "json", "--", t.self, firstpage.Subcommand)},
		{"All of it on one page", tuesday, cli.Done,
			command("report --project", t.dir, "--scorecard", t.path(scorecardFile), "--out", t.path(reportFile))},
	}
}
