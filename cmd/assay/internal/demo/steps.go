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

const opening = `A tour of assay on SYNTHETIC days, which say nothing about real markets. Each step shows the start of its output.
A lot is one sale, a slip is the lots of one consignment, and a pair is one product on one day.
`

// closing takes the report, the program as the user typed it, and the store.
const closing = `
== What to run next
All of this was synthetic. Open %[1]s in a browser, then try:
  %[2]s compare 포도 --date 2026-03-07 --store %[3]s   # a whole answer, with its warnings
  %[2]s pull fruit-2026   # download real lots; no key is needed
  %[2]s compare 포도 --date 2026-08-14   # ask about them
  %[2]s --help
`

type step struct {
	intro      string // the text before the command
	at         time.Time
	args       []string
	exit       int
	paragraphs int    // how many to show of the output
	saveAs     string // a file that takes the output in place of the screen
}

func (t *tour) steps() []step {
	// Paths may hold spaces, so they come apart from the words of a command.
	command := func(words string, more ...string) []string { return append(strings.Fields(words), more...) }
	const apples = "compare 사과 --date "
	title := func(text string) string { return "\n== " + text + "\n" }
	return []step{
		{intro: opening + "The commands run in " + t.dir + ".\n" + title("Fetch Saturday at dawn from a replay of the feed, then Friday to Sunday on Tuesday"), at: dawn,
			args: command("fetch today --rate 0 --base-url", t.feed)},
		{at: tuesday, args: command("fetch today-4..today-2 --rate 0 --base-url", t.feed)},
		{intro: title("Saturday changed between the two fetches, and both snapshots are kept"), at: tuesday, paragraphs: 2,
			args: command("diff " + string(saturday) + " --products 사과,포도,배추")},
		{intro: title("An answer: which market paid most for apples?"), at: tuesday, paragraphs: 2,
			args: command(apples + string(saturday) + " --markets 서울가락,대구북부,안동,구미,포항")},
		{intro: title("A refusal: Sunday was fetched, and has no lots"), at: tuesday, paragraphs: 1, exit: cli.NoEvidence,
			args: command(apples + string(sunday))},
		{intro: title("Another refusal: Thursday was not fetched, so nothing is known"), at: tuesday, paragraphs: 2, exit: cli.NoEvidence,
			args: command(apples + string(friday.AddDays(-1)))},
		{intro: title("A measurement: the top market depends on how prices are averaged"), at: tuesday, paragraphs: 2,
			args: command("measure flips --products 사과,포도,배추,양파,감자,오이")},
		{intro: title("The numbers published in CLAIMS.md are computed again from their snapshots"), at: tuesday, paragraphs: 2,
			args: command("claims check")},
		{intro: title("An audit catches a tool that reads only the feed's first page"), at: tuesday, exit: cli.CheckFailed, saveAs: scorecardFile,
			args: command("audit --unconfined --date "+string(saturday)+" --pairs 5 --probes beyond-first-page,pack-sizes,outage --profile",
				profileFile, "--format", "json", "--", t.self, firstpage.Subcommand)},
		{at: tuesday, paragraphs: 4, args: command("audit show", scorecardFile)},
		{intro: title("All of it on one page"), at: tuesday, paragraphs: 1,
			args: command("report --scorecard", scorecardFile, "--out", reportFile)},
	}
}
