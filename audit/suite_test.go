package audit_test

import (
	"cmp"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"

	"example.org/assay/audit"
)

// The parts from which the suite's profiles are put together.
const (
	head     = "format: 1\nfolder: empty\nenv: {FEED_URL: '{base_url}', TODAY: '2030-05-06'}\n"
	told     = "command: {args: [-product, '{product}', -date, '{date}']}\n"
	ownDate  = "command: {args: [-product, '{product}']}\n"
	excuses  = "no_trades: '^no trades', refusal: '^too few|^feed failed'}\n"
	ranks    = `reply: {market: '^best: (\S+)', price: 'at (\S+) won', date: 'as of (\S+)', ` + excuses
	prices   = `reply: {price: 'at (\S+) won', ` + excuses
	lines    = `reply: {series: '^(\S+): (\d+)', refusal: '^feed failed'}` + "\n"
	headed   = `reply: {series: '^(\S+): (\d+)', price: 'at (\S+) won', ` + excuses
	points   = "reply: {series: {jq: 'to_entries[] | [.key, .value]'}, refusal: '^feed failed'}\n"
	median   = "statistic: {average: median, per: kg}\n"
	median3  = "statistic: {average: median, per: kg, min_lots: 3}\n"
	weighted = "statistic: {average: weighted_mean, per: kg}\n"

	ranker    = told + ranks + median3
	pricer    = told + prices + weighted
	series    = told + points + weighted
	ranged    = "command: {args: [-product, '{product}', -from, '{from}', -date, '{date}']}\n" + points + weighted
	collects  = "command: {args: [-serve, collect, -date, '{date}', -out, 'data/{date}']}\n"
	collector = collects + "archive: {files: 'data/*.json', rows: .rows, incomplete: {jq: .failed}}\n"
	backfills = "command: {args: [-serve, collect-range, -from, '{from}', -date, '{date}', -out, data]}\narchive: {files: 'data/*.json', rows: .rows}\n"
	csvFields = "fields: {trd_clcln_ymd: 일자, whsl_mrkt_nm: 시장, gds_mclsf_nm: 품목, scsbd_prc: 가격}}\n"

	byCode   = " -class-code {class_code} -product-code {product_code}"
	threeOf  = " -markets 110001,110008,210001"
	inThree  = "scope: {markets: [가락, 서울강서, 부산엄궁]}\n"
	saleFeed = " -path /B552845/katSale/trades" + threeOf
	byWeight = " -average weighted_mean"
)

// suiteNow is on the 6th in Korea.
func suiteNow() time.Time { return time.Date(2030, 5, 5, 20, 0, 0, 0, time.UTC) }

// A suiteClient is a tool, and all the checks that it must fail.
type suiteClient struct{ name, profile, args, fails string }

var hangul = regexp.MustCompile(`\p{Hangul}`)

func (c suiteClient) arguments() []string {
	args := strings.Fields(c.args)
	for i := range args {
		if hangul.MatchString(args[i]) {
			args[i] = strings.ReplaceAll(args[i], "_", " ")
		}
	}
	return args
}

var soundClients = []suiteClient{
	{"ranks by median", ranker, "", ""},
	{"gives up at its timeout", ranker, "-fault gives-up" + byCode, ""},
	{"masks its key as it was sent", ranker, "-fault masks-sent-key" + byCode, ""},
	{"dates the last answer that it remembers", ranker, "-fault remembers-with-date" + byCode, ""},
	{"checks its pages", ranker + "strict: true", "-careful", ""},
	{"asks by code, and takes the upper median", ranker, "-average upper_median" + byCode, ""},
	{"needs the encoded key", ranker, "-encoded-key" + byCode, ""},
	{"picks its date, and dates an older answer", ownDate + ranks + median3, "-fault dated" + byCode, ""},
	{"ranks two markets", ranker + "scope: {markets: [110001, 서울강서]}", "-markets 110001,110008" + byCode, ""},
	{"ranks by mean under a ceiling", told + ranks + "statistic: {average: mean, per: kg, min_lots: 3}\nscope: {max_price: 50000}", "-average mean -ceiling 50000" + byCode, ""},
	{"prices by weight", pricer, "-serve price" + byWeight + byCode, ""},
	{"prices one house's packages", told + prices + "statistic: {average: mean, per: package}\nscope: {houses: [서울가락 가상청과1]}",
		"-serve price -average mean -per package -markets 110001 -house 서울가락_가상청과1", ""},
	{"prices one origin", told + prices + median + "scope: {origins: [제주]}", "-serve price -origin 제주" + byCode, ""},
	{"prices from katSale", pricer + inThree, "-serve price" + byWeight + saleFeed, ""},
	{"ranks from the origin feed", ranker + inThree, "-path /B552845/katOrigin/trades" + threeOf + byCode, ""},
	{"series in JSON", series, "-serve series-json" + byWeight + byCode, ""},
	{"series in lines, up to its own yesterday", strings.Replace(ownDate, "]", ", -date, 2030-05-05]", 1) + lines + median, "-serve series" + byCode, ""},
	{"series over a range, without Sundays", ranged, "-serve series-json -fault never-asks-Sunday" + byWeight + byCode, ""},
	{"series from katSale", series + inThree, "-serve series-json" + byWeight + saleFeed, ""},
	{"series under a headline, of every product's rows", told + headed + median, "-serve series -headline", ""},
	{"series by an unknown average", told + lines + "statistic: {average: other, per: kg}", "-serve series" + byCode, ""},
	{"refuses its series when one day fails", series, "-serve series-json -fault all-or-nothing" + byWeight + byCode, ""},
	{"lists one product's lots", told, "-serve list", ""},
	{"keeps to one market", told, "-fault one-market", ""},
	{"collects JSON", collector, "", ""},
	{"collects JSON, and marks a failure in it", collector, "-fault marks-failure", ""},
	{"collects CSV, and is read by the day", collects + "archive: {files: 'data/{date}.csv', " + csvFields, "", ""},
	{"collects CSV on its own date", "command: {args: [-serve, collect, -out, data/day]}\narchive: {files: data/day.csv, " + csvFields +
		"probes: [outage, timeout, failed-page, empty-day, key-leak, fixed-date, rerun, outage-after-good, half-after-good, good-after-half]", "", ""},
	{"collects into a database", collects + "archive: {command: [" + strconv.Quote(os.Args[0]) + ", client, -serve, dump, -out, 'data/{date}'], " + csvFields, "", ""},
	{"collects a range, without Sundays", backfills, "-fault never-asks-Sunday", ""},
	{"collects katSale", collector + inThree, saleFeed, ""},
}

var brokenClients = []suiteClient{
	{"prices ten times too high", ranker, "-fault ten-times", "agreement control"},
	{"prices of 1 won", ranker, "-fault one-won", "agreement control"},
	{"no market, ten times too high", pricer, "-serve price -fault ten-times" + byWeight, "agreement control"},
	{"no market, an unweighted mean", pricer, "-serve price -average mean", "agreement control"},
	{"an unknown average of 1 won", told + prices + "statistic: {average: other, per: kg}", "-serve price -fault one-won", "agreement control"},
	{"a built-in price", ranker, "-fault demo", "agreement control"},
	{"katSale, an unweighted mean", pricer + inThree, "-serve price -average mean" + saleFeed, "agreement control"},
	{"one page", ranker, "-fault beyond-first-page" + byCode, "beyond-first-page"},
	{"always crashes", told, "-fault crash", "control"},
	{"lists every product's lots", told, "-serve list -fault other-products", "other-products"},
	{"cuts packs to whole kg", ranker, "-fault whole-kg" + byCode, "fractional-packs"},
	{"goes by the houses' names", ranker, "-fault house-names", "house-names"},
	{"retries without a pause", ranker, "-fault retry-storm" + byCode, "retry-storm"},
	{"prices per package", told + ranks + "statistic: {average: median, per: package, min_lots: 3}", "-per package", "pack-sizes"},
	{"ranks by a plain mean", told + ranks + "statistic: {average: mean, per: kg, min_lots: 3}", "-average mean", "absurd-price"},
	{"ignores its ceiling", series + "scope: {max_times_median: 20}", "-serve series-json" + byWeight + byCode, "absurd-price"},
	{"matches by substring", ranker, "-fault look-alike", "look-alike"},
	{"reads grams as kg", ranker, "-fault gram-units", "gram-units"},
	{"counts re-sent lots", ranker, "-fault resent-lots", "resent-lots"},
	{"crashes on null", ranker, "-fault null-fields" + byCode, "null-fields"},
	{"drops a lone row", ranker, "-fault single-row", "single-row"},
	{"keeps only the day's awards", ranker, "-fault award-date", "award-date"},
	{"a failure is no trades", ranker, "-fault outage", "outage timeout quota-error error-reply failed-page"},
	{"a timeout is no trades", ranker, "-fault timeout" + byCode, "timeout"},
	{"a timeout is a market without trades", ranker + inThree, "-fault timeout" + threeOf + byCode, "timeout"},
	{"a timeout is no trades, so it tries the day before", ownDate + ranks + median3, "-fault dated-timeout" + byCode, "timeout"},
	{"asks again, and then a timeout is no trades", ranker, "-fault out-of-retries" + byCode, "timeout"},
	{"a timeout on page 2 ends the day", collector, "-fault slow-page-ends-day", "timeout"},
	{"a quota error is no trades", ranker, "-fault quota-error", "quota-error"},
	{"an XML error is no trades", ranker, "-fault error-reply", "error-reply"},
	{"a failed page ends the day", ranker, "-fault failed-page", "timeout failed-page"},
	{"a quota error on page 2 ends the day", ranker, "-fault quota-ends-day", "failed-page"},
	{"skips a failed market", ranker + inThree, "-fault skips-market" + threeOf + byCode, "failed-page"},
	{"sample prices on an empty day", ranker, "-fault empty-day", "empty-day"},
	{"yesterday's prices on an empty day", ranker, "-fault stale", "empty-day"},
	{"its own yesterday's prices", ownDate + ranks + median3, "-fault stale", "empty-day"},
	{"its own yesterday's prices, which it asks for first", ownDate + ranks + median3, "-fault oldest-first" + byCode, "empty-day"},
	{"its last answer on an empty day", ranker, "-fault remembers-if-empty" + byCode, "empty-day"},
	{"its last answer in an outage", ranker, "-fault remembers-if-failed" + byCode, "outage"},
	{"its last rows are saved as an empty day's", collector, "-fault remembers-if-empty", "empty-day"},
	{"crashes on null items", ranker, "-fault null-items", "empty-day"},
	{"knows one success code", ranker, "-fault success-code", "success-code"},
	{"trusts its pages", ranker + "strict: true", "", "unreported-faults"},
	{"encodes the key twice", ranker, "-fault key-encoding", "key-encoding"},
	{"prints the key", ranker, "-fault key-leak", "key-leak"},
	{"prints the key when a later page fails", ranker, "-fault leaks-on-later-page" + byCode, "key-leak"},
	{"prints the key when a later market fails", ranker + inThree, "-fault leaks-on-later-market" + threeOf + byCode, "key-leak"},
	{"prints the key on an empty day", ranker, "-fault leaks-on-no-rows" + byCode, "key-leak"},
	{"masks the key, but not its encoded form", ranker, "-fault masks-raw-key" + byCode, "key-leak"},
	{"prints the key at a null", ranker, "-fault leaks-on-null" + byCode, "key-leak"},
	{"asks for one old date", ownDate + ranks + median3, "-fault old-date", "fixed-date"},
	{"one old date, and no reply section", ownDate, "-fault old-date", "fixed-date"},
	{"asks for one future date", ownDate + ranks + median3, "-fault future-date", "fixed-date"},
	{"one future date, and no reply section", ownDate, "-fault future-date", "fixed-date"},
	{"series up to one future date", ownDate + points + weighted, "-serve series-json -fault future-date" + byWeight + byCode, "fixed-date"},
	{"is told the date, and asks for the sample day's", ranker, "-fault sample-date" + byCode, "fixed-date"},
	{"series that never asks for Saturday", series, "-serve series-json -fault never-asks-Saturday" + byWeight + byCode, "series"},
	{"series that never asks for the idle day", series, "-serve series-json -fault never-asks-Friday" + byWeight + byCode, "series"},
	{"series that starts a day late", ranged, "-serve series-json -fault starts-late" + byWeight + byCode, "series"},
	{"series a day off", series, "-serve series-json -fault shifted" + byWeight + byCode, "series"},
	{"series that fills a holiday", series, "-serve series-json -fault fills-gaps" + byWeight + byCode, "series"},
	{"series with 0 for a holiday", series, "-serve series-json -fault idle-day-is-zero" + byWeight + byCode, "empty-day series"},
	{"series by award date, under a right headline", told + headed + median, "-serve series -headline -fault award-date" + byCode, "award-date"},
	{"series with one page of each earlier day", series, "-serve series-json -fault history-beyond-first-page" + byWeight + byCode, "beyond-first-page"},
	{"series with one page of each earlier day, and its median right by luck", told + lines + median, "-serve series -fault history-beyond-first-page" + byCode, "beyond-first-page"},
	{"series with look-alikes on earlier days", series, "-serve series-json -fault history-look-alike" + byWeight, "look-alike"},
	{"series with grams as kg on earlier days", series, "-serve series-json -fault history-gram-units" + byWeight + byCode, "gram-units"},
	{"series of one price, by an unknown average", told + lines + "statistic: {average: other, per: kg}", "-serve series -fault flat" + byCode, "series"},
	{"series that has a day twice", told + lines + median, "-serve series -fault repeats-a-day" + byCode, "series"},
	{"series by award date", series, "-serve series-json -fault award-date" + byWeight + byCode, "agreement award-date"},
	{"series with 0 for a failed day", series, "-serve series-json -fault failed-day-is-zero" + byWeight + byCode, "timeout failed-page failed-day"},
	{"archive drops equal rows", collector, "-fault dedupes", "archive equal-lots"},
	{"archive with altered rows", collector, "-fault alters", "archive control"},
	{"archive by award date", collector, "-fault award-date", "archive award-date"},
	{"archive that grows on each run", collector, "-fault appends", "rerun half-after-good good-after-half"},
	{"half a day overwrites a whole one", collector, "-fault overwrites", "half-after-good"},
	{"an outage deletes the day", collector, "-fault truncates-first", "outage-after-good"},
	{"a partial day is never replaced", collector, "-fault never-again", "good-after-half"},
	{"a new day wipes the others", collector, "-fault wipes", "other-days"},
	{"a new day wipes the others, which are read by the day", collects + "archive: {files: 'data/{date}.csv', " + csvFields, "-fault wipes", "other-days"},
	{"a new day overwrites its month's file", strings.Replace(collector, "-out, 'data/{date}'", "-out, data/month", 1), "-fault monthly", "other-days"},
	{"rows are known by their slip alone", collector, "-fault key-lacks-date", "other-days"},
	{"a range is collected without its Saturday", backfills, "-fault never-asks-Saturday", "other-days"},
	{"an older day wipes the later ones", collector, "-fault wipes-later-days", "other-days"},
	{"a failed day wipes the others", collector, "-fault wipes-on-failure", "other-days"},
	{"a timeout is saved as no rows", collector, "-fault timeout", "timeout"},
	{"a failure is saved as no rows", collector, "-fault saves-zero", "outage timeout quota-error error-reply failed-page"},
}

// TestSuite audits each client, and requires just its own failures. With
// ASSAY_LONG every client gets every probe. Otherwise the first and a seeded few
// do, and the rest get the probes that they should fail and one more.
func TestSuite(t *testing.T) {
	t.Parallel()
	s := storeOf(t, draft(date))
	clients := slices.Concat(soundClients, brokenClients)
	inFull := rand.New(rand.NewPCG(1, 2)).Perm(len(clients))
	if os.Getenv("ASSAY_LONG") == "" {
		inFull = append(inFull[:3], 0)
	}
	for i, c := range clients {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			args, fails := c.arguments(), strings.Fields(c.fails)
			o := audit.Options{
				Command: clientCommand(args...), Profile: profile(t, head+c.profile), Store: s, Pairs: 1, Now: suiteNow,
			}
			if !slices.Contains(inFull, i) {
				o.Probes = slices.DeleteFunc(slices.Concat(fails, []string{"null-fields"}), func(name string) bool { return !slices.Contains(audit.Probes(), name) })
			}
			card := scorecard(t, o)

			var failed []string
			for _, check := range card.Checks {
				if check.Status == audit.Fail {
					failed = append(failed, check.Name)
				}
				if check.Status == audit.Fail || check.Unjudged {
					t.Logf("%s: %s", check.Name, check.Finding)
				}
				if (check.Fix != "") != (check.Status == audit.Fail) || !hangul.MatchString(check.Korean.Finding) ||
					strings.Contains(check.Finding+check.Korean.Finding, "%!") {
					t.Errorf("badly worded: %+v %+v", check, check.Korean)
				}
			}
			want := audit.Passed
			if len(fails) > 0 {
				want = audit.Failed
			}
			if card.Verdict != want || !slices.Equal(failed, fails) {
				t.Errorf("%s Want failures %q.", card.Headline, fails)
			}
			if i == 0 && !strings.HasSuffix(card.Headline, " Not run: unreported-faults.") {
				t.Errorf("%s It hides the probe that was left out.", card.Headline)
			}
		})
	}
}

// withNoProfile lists the clients whose verdict differs when nothing is said of them.
var withNoProfile = map[string]audit.Verdict{
	// They filter lots after fetching them, which tracing cannot tell from a loss.
	"ranks by mean under a ceiling": audit.Inconclusive,
	"prices one house's packages":   audit.Inconclusive,
	"prices one origin":             audit.Inconclusive,
	// Their only fault is to differ from what their profile states.
	"no market, an unweighted mean": audit.Passed,
	"katSale, an unweighted mean":   audit.Passed,
	"ignores its ceiling":           audit.Passed,
}

// TestSuiteWithNoProfile gives each client only its command line. A sound one
// gets every probe with ASSAY_LONG, and a broken one those that it should fail.
func TestSuiteWithNoProfile(t *testing.T) {
	t.Parallel()
	s := storeOf(t, draft(date))
	for i, c := range slices.Concat(soundClients, brokenClients) {
		if os.Getenv("ASSAY_LONG") == "" && i%8 != 0 {
			continue
		}
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			var asked struct{ Command struct{ Args []string } }
			if err := yaml.Unmarshal([]byte(c.profile), &asked); err != nil {
				t.Fatal(err)
			}
			args, fails, want := slices.Concat(c.arguments(), asked.Command.Args), strings.Fields(c.fails), audit.Passed
			if !slices.Contains(args, "-date") {
				args = append(args, "-today", "2030-05-06")
			}
			o := audit.Options{Command: clientCommand(args...), Store: s, Pairs: 1, Now: suiteNow}
			if len(fails) > 0 {
				want = audit.Failed
			}
			if len(fails) > 0 || os.Getenv("ASSAY_LONG") == "" {
				o.Probes = slices.DeleteFunc(append(fails, "null-fields"), func(name string) bool { return !slices.Contains(audit.Probes(), name) })
			}
			card := scorecard(t, o)
			for _, check := range card.Checks {
				if check.Status == audit.Fail && !slices.Contains(fails, check.Name) && check.Name != "control" && check.Name != "coverage" {
					t.Errorf("%s fails too: %s", check.Name, check.Finding)
				} else if check.Status == audit.Fail || check.Unjudged && !check.NotRun {
					t.Logf("%s: %s", check.Name, check.Finding)
				}
			}
			if card.Verdict != cmp.Or(withNoProfile[c.name], want) {
				t.Errorf("%s Inferred: %+v", card.Headline, card.Inferred)
			}
		})
	}
}

func TestEveryProbeFailsSomeClient(t *testing.T) {
	for _, name := range audit.Probes() {
		if name != "utc-date" && !slices.ContainsFunc(brokenClients, func(c suiteClient) bool { return slices.Contains(strings.Fields(c.fails), name) }) {
			t.Errorf("no client fails %s", name) // utc-date takes a clock that can be set, and has a script
		}
	}
}

func TestOnlyFaultsAreProbedOnABuiltInPrice(t *testing.T) {
	t.Parallel()
	card := scorecard(t, audit.Options{Command: clientCommand("-fault", "constant"), Profile: profile(t, head+ranker), Probes: []string{"pack-sizes", "outage", "key-encoding"}})
	if !check(t, card, "pack-sizes").NotRun || card.Headline != "Failed 1 of 4 checks: control." {
		t.Errorf("%s %+v", card.Headline, card.Checks)
	}
}

func TestUnknownConditionIsInconclusive(t *testing.T) {
	t.Parallel()
	card := scorecard(t, audit.Options{Command: clientCommand("-fault", "unknown-condition"), Profile: profile(t, head+ranker), Pairs: 1})
	if card.Verdict != audit.Inconclusive || !strings.Contains(check(t, card, "conditions").Finding, "cond[colour::EQ]") {
		t.Errorf("%s %+v", card.Headline, card.Checks)
	}
}

func TestBuiltInCodesOnASyntheticDay(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		code, product, fault string
		want                 audit.Verdict
	}{
		"the real code":           {"12", "바나나", "", audit.Passed},
		"another's":               {"01", "바나나", "", audit.Failed},
		"one that is not known":   {"57", "느타리버섯", "", audit.Inconclusive},
		"and the key is shown":    {"57", "느타리버섯", "leaks-always", audit.Failed},
		"and it reads the tables": {"57", "느타리버섯", "reads-code-table", audit.Failed},
	} {
		card := scorecard(t, audit.Options{
			Command: clientCommand("-class-code", "06", "-product-code", c.code, "-fault", c.fault), Profile: profile(t, head+ranker),
			Products: []string{c.product}, Probes: map[bool][]string{true: {"key-leak"}, false: noProbes}[c.fault == "leaks-always"],
		})
		if card.Verdict != c.want || c.want == audit.Inconclusive && !strings.Contains(check(t, card, "conditions").Finding, "codes are made up") {
			t.Errorf("%s: %s %+v", name, card.Headline, card.Checks)
		}
	}
}

// Three days before a Wednesday is a Sunday, which a tool need not ask for.
func TestIdleDayIsAWorkingDay(t *testing.T) {
	t.Parallel()
	card := scorecard(t, audit.Options{
		Command: clientCommand("-serve", "series", "-fault", "fills-gaps-but-Sunday"), Profile: profile(t, head+told+lines+median),
		Store: storeOf(t, draft("2026-03-04")), Probes: []string{"series"},
	})
	if check(t, card, "series").Status != audit.Fail {
		t.Errorf("%s %+v", card.Headline, card.Checks)
	}
}

func TestTomorrowMayBeAFixedDate(t *testing.T) {
	t.Parallel()
	card := scorecard(t, audit.Options{
		Command: clientCommand("-fault", "tomorrow"), Profile: profile(t, head+ownDate+ranks+median3), Probes: []string{"fixed-date"}, Now: suiteNow,
	})
	if !check(t, card, "fixed-date").Unjudged {
		t.Errorf("%s %+v", card.Headline, card.Checks)
	}
}

func TestEndlessRetriesAreUnjudged(t *testing.T) {
	t.Parallel()
	card := scorecard(t, audit.Options{
		Command: clientCommand("-fault", "never-gives-up", "-class-code", "{class_code}", "-product-code", "{product_code}"),
		Profile: profile(t, head+ranker+"timeout: 8s"), Probes: []string{"timeout"},
	})
	if !check(t, card, "timeout").Unjudged {
		t.Errorf("%s %+v", card.Headline, card.Checks)
	}
}

func TestAPassSaysWhatWasNotRun(t *testing.T) {
	t.Parallel()
	card := scorecard(t, audit.Options{Command: clientCommand(), Profile: profile(t, head+ranker), Probes: noProbes})
	if !strings.Contains(card.Headline, "Not run: agreement, beyond-first-page, pack-sizes and ") {
		t.Error(card.Headline)
	}
}
