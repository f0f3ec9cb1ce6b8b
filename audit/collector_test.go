//go:build unix

package audit_test

import (
	"testing"

	"github.com/go-json-experiment/json"

	"example.org/assay/audit"
)

func TestAnArchiveThatHoldsTheDayAlready(t *testing.T) {
	t.Chdir(t.TempDir())
	p := profile(t, "format: 1\nenv: {FEED_URL: '{base_url}'}\n"+collector)
	day := draft(date)
	day.Synthetic = false // or its codes would be changed
	saved, err := json.Marshal(savedDay{Rows: day.Rows})
	if err != nil {
		t.Fatal(err)
	}
	writeFile(t, "data/"+date+".json", string(saved))
	// The tool rightly keeps the fuller copy, and that shows nothing of how it saves.
	card := scorecard(t, audit.Options{Command: clientCommand(), Profile: p, Probes: []string{"rerun"}, Store: storeOf(t, day)})
	if !check(t, card, "archive").Unjudged || card.Verdict != audit.Inconclusive {
		t.Errorf("%s %+v", card.Headline, card.Checks)
	}
	// A glob that misses the new rows is the profile's fault.
	card = scorecard(t, audit.Options{Command: inShell(`set -- "$@" -serve collect -date "$ASSAY_DATE" -out elsewhere`),
		Profile: profile(t, "format: 1\nenv: {FEED_URL: '{base_url}'}\narchive: {files: 'data/*.json', rows: .rows}"), Probes: noProbes, Store: storeOf(t, draft("2026-03-03"))})
	if !check(t, card, "archive").Unjudged {
		t.Errorf("%s %+v", card.Headline, card.Checks)
	}
}

// A collector that goes by its clock cannot be made to collect a second day.
func TestOtherDaysOfACollectorThatPicksItsDate(t *testing.T) {
	t.Chdir(t.TempDir())
	otherDays := func(fault string) audit.Check {
		p := profile(t, head+"command: {args: [-serve, collect, -out, data/today]}\narchive: {files: 'data/*.csv', "+csvFields, "folder: empty", "folder: current")
		card := scorecard(t, audit.Options{Command: clientCommand("-fault", fault), Profile: p, Probes: []string{"other-days"}, Now: suiteNow})
		if c := check(t, card, "archive"); c.Status != audit.Pass {
			t.Errorf("%+v", c)
		}
		return check(t, card, "other-days")
	}
	if c := otherDays("wipes"); !c.Unjudged {
		t.Errorf("with an empty archive: %+v", c)
	}
	writeFile(t, "data/earlier.csv", string(asCSV(draft("2030-05-04").Rows)))
	for fault, want := range map[string]audit.Status{"": audit.Pass, "wipes": audit.Fail, "wipes-on-failure": audit.Fail} {
		if c := otherDays(fault); c.Status != want {
			t.Errorf("with the fault %q: %+v", fault, c)
		}
	}
}
