package audit_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/assay/audit"
	"example.org/assay/audit/internal/confine"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/feed"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

const (
	date    = "2026-03-02"
	dayRows = 1500
)

func draft(day lots.Date) store.Draft {
	manifest, rows := sample.Options{Rows: dayRows, Seed: 1}.Day(day)
	return store.Draft{Manifest: manifest, Rows: rows}
}

func storeOf(t *testing.T, drafts ...store.Draft) *store.Store {
	t.Helper()
	s := store.At(t.TempDir())
	if _, err := s.Put(t.Context(), drafts...); err != nil {
		t.Fatal(err)
	}
	return s
}

// profile reads text in which each pair of edits replaces the first by the second.
func profile(t *testing.T, text string, edits ...string) *audit.Profile {
	t.Helper()
	for pair := range slices.Chunk(edits, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("the profile has no %q to replace", pair[0])
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	p, err := audit.ReadProfile(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func example(t *testing.T, driver string, edits ...string) *audit.Profile {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("examples", driver+".yaml"))
	if err != nil {
		t.Fatal(err)
	}
	return profile(t, string(text), edits...)
}

func clientCommand(args ...string) []string { return append([]string{os.Args[0], "client"}, args...) }

// unconfined is set where the system cannot confine a tool.
var unconfined = func() bool { _, err := confine.Limits(); return err != nil }()

func envelope(t *testing.T, o audit.Options) result.Envelope[audit.Scorecard] {
	t.Helper()
	if o.Store == nil {
		o.Store = storeOf(t, draft(date))
	}
	o.Unconfined = o.Unconfined || unconfined
	e, err := audit.Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func scorecard(t *testing.T, o audit.Options) audit.Scorecard {
	t.Helper()
	return envelope(t, o).Result
}

func check(t *testing.T, card audit.Scorecard, name string) audit.Check {
	t.Helper()
	i := slices.IndexFunc(card.Checks, func(c audit.Check) bool { return c.Name == name })
	if i < 0 {
		t.Fatalf("no check %s: %s %+v", name, card.Headline, card.First)
	}
	return card.Checks[i]
}

var noProbes = []string{}

func TestProbesThatCannotTellDoNotPass(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault, probe string
		edits        []string
		unjudged     bool
		verdict      audit.Verdict
	}{
		"no later page":  {"beyond-first-page", "failed-page", nil, false, audit.Failed}, // on coverage
		"no weights":     {"pack-sizes", "gram-units", []string{"per: kg", "per: package"}, false, audit.Passed},
		"failed control": {"constant", "pack-sizes", nil, true, audit.Failed},
		"wrong selector": {"", "outage", []string{"^best: ", "^top: ", "'at ", "'for "}, true, audit.Inconclusive},
	} {
		t.Run(name, func(t *testing.T) {
			card := scorecard(t, audit.Options{
				Command: clientCommand("-fault", c.fault), Profile: example(t, "command", c.edits...), Probes: []string{c.probe},
			})
			if got := check(t, card, c.probe); got.Status != audit.NotApplicable || got.Unjudged != c.unjudged || card.Verdict != c.verdict {
				t.Errorf("%s %+v", card.Headline, got)
			}
		})
	}
}

func TestKnownFailures(t *testing.T) {
	t.Parallel()
	p := example(t, "command", "# probes: [beyond-first-page,", "probes: [resent-lots,", "# known_failures:\n#", "known_failures:\n")
	e := envelope(t, audit.Options{Command: clientCommand("-fault", "resent-lots"), Profile: p})
	if c := check(t, e.Result, "resent-lots"); c.Status != audit.Fail || c.Known == "" || e.Result.Verdict != audit.Passed || len(e.Result.Checks) != 5 {
		t.Errorf("%s %+v", e.Result.Headline, e.Result.Checks)
	}
	e = envelope(t, audit.Options{Command: clientCommand(), Profile: p, Probes: []string{"resent-lots"}})
	if !slices.ContainsFunc(e.Warnings, func(w result.Warning) bool { return w.Code == "known_failure_passed" }) {
		t.Errorf("a known failure passed in silence: %+v", e.Warnings)
	}
	if card := scorecard(t, audit.Options{Command: clientCommand("-fault", "outage"), Profile: p, Probes: []string{"outage"}}); card.Verdict != audit.Failed {
		t.Errorf("one known failure excused another: %s", card.Headline)
	}
}

func TestCoverage(t *testing.T) {
	t.Parallel()
	day := draft(date)
	count := func(rows []feed.Row, f feed.Field) map[string]int {
		counts := map[string]int{}
		for _, r := range rows {
			counts[r.Get(f)]++
		}
		return counts
	}
	apples, garak := count(day.Rows, feed.Product)["사과"], count(day.Rows, feed.Market)["서울가락"]
	garakApples := count(slices.DeleteFunc(slices.Clone(day.Rows), func(r feed.Row) bool { return r.Get(feed.Product) != "사과" }), feed.Market)["서울가락"]
	byCode := []string{"-class-code", "06", "-product-code", "01"}
	for name, c := range map[string]struct {
		args                    []string
		seen, relevant, markets int
		verdict                 audit.Verdict
	}{
		"every page":           {nil, dayRows, apples, len(count(day.Rows, feed.Market)), audit.Passed},
		"first page":           {[]string{"-fault", "beyond-first-page"}, 1000, apples, len(count(day.Rows[:1000], feed.Market)), audit.Failed},
		"first page, repeated": {[]string{"-fault", "same-page"}, 1000, apples, len(count(day.Rows[:1000], feed.Market)), audit.Failed},
		"one market":           {[]string{"-fault", "one-market"}, garak, garakApples, 1, audit.Passed},
		"one product":          {byCode, apples, apples, 0, audit.Passed},
	} {
		t.Run(name, func(t *testing.T) {
			p := profile(t, `{format: 1, env: {FEED_URL: "{base_url}"}}`)
			card := scorecard(t, audit.Options{Command: clientCommand(append(c.args, "-date", date, "-product", "사과")...), Profile: p, Probes: noProbes})
			got := card.Coverage
			if got.Seen != c.seen || *got.Total != dayRows || *got.Relevant.Total != c.relevant || card.Verdict != c.verdict ||
				got.Full != (c.verdict == audit.Passed) || c.markets > 0 && got.MarketsSeen != c.markets || got.Served != "synthetic day" {
				t.Errorf("%s %+v", card.Headline, got)
			}
		})
	}
}

func TestAgreementIsWithTheToolsOwnStatistic(t *testing.T) {
	t.Parallel()
	day := draft(date) // with one dear box of apples, which moves a mean and no median
	day.Rows[slices.IndexFunc(day.Rows, func(r feed.Row) bool {
		return r.Get(feed.Product) == "사과" && r.Get(feed.Market) == "서울가락"
	})].Set(feed.Price, "93939393")
	s := storeOf(t, day, draft("2026-03-03"))
	for _, c := range []struct {
		tool, claimed, per, fault string
		right                     bool
	}{
		{"mean", "mean", "kg", "", true},
		{"weighted_mean", "weighted_mean", "kg", "", true},
		{"mean", "mean", "package", "pack-sizes", true},
		{"weighted_mean", "median", "kg", "", false},
	} {
		card := scorecard(t, audit.Options{
			Command: clientCommand("-average", c.tool, "-fault", c.fault, "-class-code", "{class_code}", "-product-code", "{product_code}"),
			Profile: example(t, "command", "average: median", "average: "+c.claimed, "per: kg", "per: "+c.per),
			Store:   s, Products: []string{"사과", "배추", "양파"}, Pairs: 6, Probes: noProbes,
		})
		g := card.Agreement
		if (g.Own.K == 6) != c.right || g.Own.K+g.Wrong != 6 || g.Median.K == 6 || (card.Verdict == audit.Passed) != c.right {
			t.Errorf("%+v: %s %+v", c, card.Headline, g.Pairs)
		}
	}
}

func TestAgreementCountsFailuresApart(t *testing.T) {
	t.Parallel()
	card := scorecard(t, audit.Options{
		Command: clientCommand("-fault", "moody"), Profile: example(t, "command"),
		Products: []string{"사과", "배추", "포도", "오이", "상추"}, Pairs: 20, Probes: noProbes,
	})
	g := card.Agreement
	if got := []int{g.Own.K, g.Wrong, g.Refusals, g.NoTrades, g.Crashes, g.Unreadable, g.Own.N}; !slices.Equal(got, []int{1, 1, 1, 1, 1, 0, 5}) {
		t.Errorf("counted %v from %+v", got, g.Pairs)
	}
}

func TestDrivers(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		args    []string
		profile *audit.Profile
		version string
	}{
		"file": {[]string{"-out", "report.txt"}, example(t, "command", "# output:", "output:"), "1.4.0"},
		"mcp":  {[]string{"-serve", "mcp"}, example(t, "mcp"), "prices 2.5"},
		"get":  {[]string{"-serve", "http"}, example(t, "http"), ""},
		"post": {[]string{"-serve", "http"}, example(t, "http", "?product={product}&", "?", "# body:", "body:", "ready:", "#"), ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := audit.Options{Command: clientCommand(c.args...), Profile: c.profile, Pairs: 1, Probes: []string{"outage", "empty-day"}}
			card := scorecard(t, o)
			if card.Tally != (audit.Tally{Pass: 5}) || card.Tool.Version != c.version || c.version == "" && len(card.Tool.Files) == 0 {
				t.Errorf("%+v %+v", card.Tool, card.Checks)
			}
			if got := check(t, card, "empty-day").Changed.Reply; got != "no_trades" {
				t.Errorf("on an empty day the reply is read as %s", got)
			}
			o.Command, o.Probes = append(o.Command, "-fault", "null-fields"), []string{"null-fields"}
			if got := check(t, scorecard(t, o), "null-fields").Changed.Reply; got != "crash" {
				t.Errorf("a panic is read as %s", got)
			}
		})
	}
	if _, err := os.Stat("report.txt"); err == nil {
		t.Error("the tool wrote into the user's folder")
	}
}

func TestFileOfAnEarlierRunIsNoReply(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "report.txt")
	if err := os.WriteFile(path, []byte("best: 구리 at 1 won/kg"), 0o600); err != nil {
		t.Fatal(err)
	}
	p := example(t, "command", "# output: report.txt", "output: '"+path+"'", "format: 1", "format: 1\nallow: {write: ['"+path+"']}")
	if first := scorecard(t, audit.Options{Command: clientCommand(), Profile: p, Probes: noProbes}).First; first.Reply != "unreadable" {
		t.Errorf("%+v", first)
	}
}

func TestToolThatPicksItsOwnDate(t *testing.T) {
	t.Parallel()
	now := time.Date(2030, 5, 6, 3, 0, 0, 0, time.UTC)
	for asked, shown := range map[string]string{"2030-05-06": "={today}", "2029-01-01": "=2029-01-01"} {
		card := scorecard(t, audit.Options{
			Command: clientCommand("-date", asked), Profile: example(t, "command", `, --date, "{date}"`, ""),
			Now: func() time.Time { return now }, Pairs: 2, Probes: []string{"resent-lots"},
		})
		if card.Verdict != audit.Passed || !strings.Contains(card.First.Shown[0].Query, shown) {
			t.Errorf("asking for %s: %s %+v", asked, card.Headline, card.First)
		}
	}
	// A tool that is told the date, and asks for another, has a fault.
	p := example(t, "command", `"{date}"]`, `"{date}", --date, 2030-05-06]`)
	card := scorecard(t, audit.Options{Command: clientCommand(), Profile: p, Now: func() time.Time { return now }, Probes: noProbes})
	if card.Coverage.Seen != 0 || card.Verdict != audit.Failed {
		t.Errorf("%s %+v", card.Headline, card.Coverage)
	}
}

func TestNotAudited(t *testing.T) {
	t.Parallel()
	for hint, p := range map[string]*audit.Profile{
		"no request": example(t, "command", `FEED_URL: "{base_url}"`, `FEED_URL: "nowhere:"`),
		"no key":     example(t, "command", `FEED_KEY: "{key}"`, `DATA_GO_KR_API_KEY: ""`),
	} {
		card := scorecard(t, audit.Options{Command: clientCommand(), Profile: p, Pairs: 5})
		if card.Verdict != audit.NotAudited || !strings.Contains(card.Headline, hint) || card.Coverage != nil || len(card.Checks) > 0 {
			t.Errorf("%s: %+v", hint, card)
		}
	}
}

func TestErrors(t *testing.T) {
	t.Parallel()
	partial := draft(date)
	partial.Completeness = lots.Partial
	s := storeOf(t, draft(date))
	for name, c := range map[string]struct {
		options audit.Options
		want    error
	}{
		"no program":      {audit.Options{Command: []string{filepath.Join(t.TempDir(), "absent")}, Store: s}, audit.ErrStart},
		"not a server":    {audit.Options{Command: clientCommand(), Profile: example(t, "mcp", "{base_url}", "nowhere:"), Store: s}, audit.ErrStart},
		"never listens":   {audit.Options{Command: clientCommand(), Profile: example(t, "http", "{base_url}", "nowhere:"), Store: s}, audit.ErrStart},
		"truth not known": {audit.Options{Command: clientCommand(), Store: storeOf(t, partial)}, audit.ErrNoDay},
		"no such product": {audit.Options{Command: clientCommand(), Store: s, Products: []string{"고래"}}, audit.ErrNoDay},
	} {
		c.options.Unconfined = unconfined
		if _, err := audit.Run(t.Context(), c.options); !errors.Is(err, c.want) {
			t.Errorf("%s: %v, want %v", name, err, c.want)
		}
	}
}

func TestScorecardIsRepeatableAndCanBeReadBack(t *testing.T) {
	t.Parallel()
	var saved [3]bytes.Buffer
	save := func(i int, e result.Envelope[audit.Scorecard]) {
		if err := reports.WriteJSON(&saved[i], e); err != nil {
			t.Fatal(err)
		}
	}
	for i := range 2 {
		save(i, envelope(t, audit.Options{Command: clientCommand(), Profile: example(t, "command"), Pairs: 1, Probes: []string{"outage"}}))
	}
	back, err := audit.ReadScorecard(bytes.NewReader(saved[0].Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	if save(2, back); saved[0].String() != saved[1].String() || saved[0].String() != saved[2].String() {
		t.Errorf("the bytes differ:\n%s\n%s\n%s", &saved[0], &saved[1], &saved[2])
	}
}
