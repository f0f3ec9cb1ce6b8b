package audit_test

import (
	"cmp"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"example.org/assay/audit"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
)

func failures(card audit.Scorecard) string {
	var names []string
	for _, c := range card.Failures() {
		names = append(names, c.Name)
	}
	return strings.Join(names, " ")
}

// TestScriptsWithNoProfile audits the scripts of testdata/clients, each of which
// says what is wrong with it. With ASSAY_LONG each gets every probe.
func TestScriptsWithNoProfile(t *testing.T) {
	t.Chdir("testdata/clients")
	s := storeOf(t, draft(date))
	for _, c := range []struct {
		command, fails, passes, says string
		verdict                      audit.Verdict
	}{
		{command: "sound.py {product} {date}", passes: "quota-error"},
		{command: "builtin_code.py {product} {date}", passes: "look-alike"},
		{command: "full_table.py {product} {date}", passes: "pack-sizes"},
		{command: "patient.py {product} {date}", passes: "retry-storm"},
		{command: "own_variables.py {product} {date}", passes: "pack-sizes"},
		{command: "int_pack.py {product} {date}", fails: "fractional-packs"},
		{command: "invented.py {product} {date}", fails: "control failed-page outage quota-error error-reply timeout empty-day", says: "does not follow the data"},
		{command: "retry_storm.py {product} {date}", fails: "retry-storm", says: "300 times"},
		{command: "wrong_table.py {product} {date}", fails: "control", says: "That is the price of 부산엄궁"},
		{command: "no_timeout.py {product} {date}", fails: "timeout", says: "no time limit"},
		{command: "no_date.py {product} {date}", fails: "no-date"},
		{command: "collides.py {product} {date}", fails: "collisions", says: "(market, time)"},
		{command: "stale_cache.py {product}", fails: "outage", says: "saved on another day"},
		{command: "one_product.py {product} {date}", fails: "control", says: "gave its answer for 포도"},
		{command: "false_median.py {product} {date}", fails: "control", says: "its own statistic gives"},
		{command: "utc_date.py {product}", fails: "utc-date"},
		{command: "fixed_date.py {product}", fails: "fixed-date"},
		{command: "utc_date.mjs", fails: "utc-date", passes: "timeout"},
		{command: "invented_table.py {product} {date}", verdict: audit.Inconclusive},
		{command: "wrong_column.py {product} {date}", verdict: audit.Inconclusive},
		{command: "wrong_second.py {product} {date}", verdict: audit.Inconclusive},
		{command: "silent.py {product} {date}", verdict: audit.Inconclusive},
	} {
		t.Run(c.command, func(t *testing.T) {
			t.Parallel()
			runtime := "python3"
			if strings.HasSuffix(c.command, ".mjs") {
				runtime = "node"
			}
			o := audit.Options{Command: append([]string{program(t, runtime)}, strings.Fields(c.command)...), Store: s, Pairs: 1}
			if os.Getenv("ASSAY_LONG") == "" {
				o.Probes = slices.DeleteFunc(audit.Probes(), func(name string) bool { return !slices.Contains(strings.Fields(c.fails+" "+c.passes), name) })
			}
			card, want := scorecard(t, o), cmp.Or(c.verdict, audit.Passed)
			if c.fails != "" {
				want = audit.Failed
			}
			if card.Verdict != want || failures(card) != c.fails || c.passes != "" && check(t, card, c.passes).Status != audit.Pass {
				t.Fatalf("%s %+v", card.Headline, card.Checks)
			}
			if c.says != "" && !strings.Contains(card.Failures()[0].Finding, c.says) {
				t.Errorf("it found: %s", card.Failures()[0].Finding)
			}
		})
	}
}

func TestEveryPriceCountsWithSelectorsToo(t *testing.T) {
	t.Chdir("testdata/clients")
	text, err := os.ReadFile("profile.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for script, want := range map[string]audit.Verdict{
		"wrong_table.py": audit.Failed, "wrong_second.py": audit.Inconclusive, "invented_table.py": audit.Inconclusive, "wrong_column.py": audit.Inconclusive,
		"full_table.py": audit.Passed,
	} {
		card := scorecard(t, audit.Options{Command: []string{program(t, "python3"), script, "{product}", "{date}"}, Profile: profile(t, string(text)), Probes: noProbes})
		if control := check(t, card, "control"); card.Verdict != want || (control.Status == audit.Pass) != (want == audit.Passed) {
			t.Errorf("%s: %s %s", script, card.Headline, control.Finding)
		}
	}
}

func TestAToolThatWantsWholeDays(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("testdata/clients/profile.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range []*audit.Profile{nil, profile(t, string(text))} {
		card := scorecard(t, audit.Options{
			Command: []string{program(t, "python3"), "testdata/clients/busy_days_only.py", "{product}", "{date}"}, Profile: p, Probes: []string{"pack-sizes"},
		})
		if card.Verdict != audit.Passed {
			t.Errorf("%s %+v", card.Headline, card.Checks)
		}
	}
}

func TestInitSavesWhatWasInferred(t *testing.T) {
	t.Chdir("testdata/clients")
	o := audit.Options{Command: []string{program(t, "python3"), "own_variables.py", "포도", "{date}"}, Store: storeOf(t, draft(date)), Unconfined: unconfined}
	saved, err := audit.Init(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"sent to chat.invalid: ranking, price", "MARKET_KEY: '{key}'", "CHAT_KEY: assay.placeholder", "products: [포도]", "average: median"} {
		if !strings.Contains(saved.Profile, want) {
			t.Errorf("no %q in:\n%s", want, saved.Profile)
		}
	}
	o.Profile, o.Probes = profile(t, saved.Profile, "median", "mean"), noProbes
	if card := scorecard(t, o); failures(card) != "control" {
		t.Errorf("it is not held to its profile: %s %+v", card.Headline, card.Checks)
	}
}

func TestOnlyAProfileExcusesAnUnknownAverage(t *testing.T) {
	t.Chdir("testdata/clients")
	o := audit.Options{Command: []string{program(t, "python3"), "unsorted_median.py", "{product}", "{date}"}, Store: storeOf(t, draft(date)), Probes: noProbes, Unconfined: unconfined}
	saved, err := audit.Init(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name    string
		profile *audit.Profile
		want    audit.Verdict
	}{
		{"no profile", nil, audit.Inconclusive},
		{"what was inferred", profile(t, saved.Profile), audit.Inconclusive},
		{"a median", profile(t, "{format: 1, statistic: {average: median, per: kg}}"), audit.Failed},
		{"another average", profile(t, "{format: 1, statistic: {average: other, per: kg}}"), audit.Passed},
	} {
		o.Profile = c.profile
		if card := scorecard(t, o); card.Verdict != c.want {
			t.Errorf("with %s: %s %+v", c.name, card.Headline, card.Checks)
		}
	}
}

func TestServersWithNoProfile(t *testing.T) {
	t.Parallel()
	for tool, o := range map[string]audit.Options{
		"best_market": {Command: clientCommand("-serve", "mcp", "-fault", "outage")},
		"":            {Command: clientCommand("-serve", "http", "-fault", "outage"), Path: "/best?product={product}&date={date}"},
	} {
		o.Probes = []string{"outage", "pack-sizes"}
		if card := scorecard(t, o); failures(card) != "outage" || card.Inferred.MCPTool != tool || card.Inferred.Statistic != "median won/kg" {
			t.Errorf("%s %+v", card.Headline, card.Inferred)
		}
	}
}

func TestAnUnreadReplyDoesNotKeepTheToolAlive(t *testing.T) {
	t.Parallel()
	card := scorecard(t, audit.Options{Command: []string{program(t, "node"), "testdata/clients/unread_reply.mjs", "{date}"}, Profile: profile(t, untraced), Probes: noProbes})
	if card.First.Reply == "hang" || card.First.Excerpt != "done" {
		t.Errorf("%+v", card.First)
	}
}

func TestAnAsyncTimeLimitIsNoHang(t *testing.T) {
	t.Parallel()
	python := program(t, "python3")
	if exec.Command(python, "-c", "import httpx").Run() != nil {
		missing(t, "Python's httpx")
	}
	card := scorecard(t, audit.Options{Command: []string{python, "testdata/clients/async_timeout.py", "{product}", "{date}"}, Probes: []string{"timeout"}})
	if c := check(t, card, "timeout"); c.Status != audit.Pass {
		t.Errorf("%+v", c)
	}
}

// BenchmarkBareAudit is "assay audit -- python3 sound.py {product} {date}" on a day of the real size.
func BenchmarkBareAudit(b *testing.B) {
	python, err := exec.LookPath("python3")
	if err != nil {
		b.Skip(err)
	}
	b.Chdir("testdata/clients")
	s := store.At(b.TempDir())
	manifest, rows := sample.Default.Day(date)
	if _, err := s.Put(b.Context(), store.Draft{Manifest: manifest, Rows: rows}); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		card, err := audit.Run(b.Context(), audit.Options{Command: []string{python, "sound.py", "{product}", "{date}"}, Store: s, Pairs: 3, Unconfined: unconfined})
		if err != nil || card.Result.Verdict != audit.Passed {
			b.Fatal(err, card.Result.Headline)
		}
	}
}

func TestAnImportsOtherColumnsAreNotServed(t *testing.T) {
	t.Parallel()
	day := draft(date)
	day.Route = lots.Imported
	for i := range day.Rows {
		day.Rows[i].Set("연락처", "010-0000-0001")
	}
	program(t, "curl")
	card := scorecard(t, audit.Options{Store: storeOf(t, day), Probes: noProbes, Command: []string{
		"sh", "-c", `curl -sg "$ASSAY_BASE_URL/B552845/katRealTime2/trades2?serviceKey=$API_KEY&cond[trd_clcln_ymd::EQ]=$ASSAY_DATE" | grep -c 010-0000; true`,
	}})
	if card.Coverage == nil || card.First.Excerpt != "0" {
		t.Errorf("%s %+v", card.Headline, card.First)
	}
}
