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
	saved, err := json.Marshal(savedDay{Rows: draft(date).Rows})
	if err != nil {
		t.Fatal(err)
	}
	writeFile(t, "data/"+date+".json", string(saved))
	// The tool rightly keeps the fuller copy, and that shows nothing of how it saves.
	card := scorecard(t, audit.Options{Command: clientCommand(), Profile: p, Probes: []string{"rerun"}})
	if !check(t, card, "archive").Unjudged || card.Verdict != audit.Inconclusive {
		t.Errorf("%s %+v", card.Headline, card.Checks)
	}
	// Other days excuse nothing.
	card = scorecard(t, audit.Options{Command: inShell(`set -- "$@" -serve collect -date "$ASSAY_DATE" -out elsewhere`),
		Profile: profile(t, "format: 1\nenv: {FEED_URL: '{base_url}'}\narchive: {files: 'data/*.json', rows: .rows}"), Probes: noProbes, Store: storeOf(t, draft("2026-03-03"))})
	if check(t, card, "archive").Status != audit.Fail {
		t.Errorf("%s %+v", card.Headline, card.Checks)
	}
}
