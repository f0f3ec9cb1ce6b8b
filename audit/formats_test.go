package audit_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.org/assay/audit"
)

func TestBadProfiles(t *testing.T) {
	const reply = "format: 1\nreply: {market: x}\n"
	for text, want := range map[string]string{
		"":                                     `"format: 1"`,
		"format: 2\nnovelty: true":             "format version 2",
		"format: 1\ncomand: {}":                `line 2: there is no key "comand"`,
		"format: 1\ntimeout: 30":               "with its unit",
		"format: 1\ncommand:\n  args: [{key}]": "needs quotes",
		"format: 1\ncommand: {}\nmcp: {}":      "several drivers",
		"format: 1\nallow: {ports: [0]}":       "the port 0",
		"format: 1\nscope: {packs: [0]}":       "weights in kg",
		"format: 1\nfolder: new":               "current or empty",

		"format: 1\nhttp: {path: '@a.invalid/'}":          "begin with /",
		"format: 1\nmcp: {tool: t, arguments: {a: .nan}}": "as JSON",
		"format: 1\nenv: {A: '{produce}'}":                "no placeholder {produce}",
		"format: 1\nreply: {market: '('}":                 "line 2: error parsing regexp",
		"format: 1\nreply: {market: {jq: '.['}}":          "line 2: jq",
		"format: 1\nprobes: [outrage]":                    `no probe "outrage"`,
		"format: 1\nknown_failures: {outage: ''}":         "needs a reason",
		"format: 1\nknown_failures: {outrage: because}":   `no probe "outrage"`,

		reply:                                "which average",
		reply + "statistic: {average: mean}": "kg or package",
		reply + "statistic: {average: mean, per: kg, markets: [평양]}":    "roster",
		"format: 1\nscope: {markets: [구리]}\nstatistic: {markets: [수원]}": "both scope and statistic",
		"format: 1\nscope: {max_price: 3}":                              "scope: max_price",
		"format: 1\nreply: {series: '(x)'}":                             "two groups",
		"format: 1\narchive: {}":                                        "either files or command",
		"format: 1\narchive: {files: '['}":                              "archive: files",
		"format: 1\narchive: {files: a, rows: '.['}":                    "line 2: jq",
		"format: 1\narchive: {files: a, fields: {price: scsbd_prc}}":    `no field "price"`,
		"format: 1\narchive: {files: a, fields: {qty: n}}":              "must have a price",
		reply + "statistic: {average: mean, per: kg, min_lots: 9999}":   "min_lots",
		strings.Repeat("#", 2<<20):                                      "over 1 MB",
	} {
		if _, err := audit.ReadProfile(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %v, want %q", text, err, want)
		}
	}
}

func TestExampleProfiles(t *testing.T) {
	for _, name := range []string{"collector", "series"} { // the others drive the test client
		example(t, name)
	}
}

func TestBadScorecards(t *testing.T) {
	for text, want := range map[string]string{
		`{"result": {"format": 2, "verdict": []}}`: "format version 2",
		`{"result": {"format": 1, "verd`:           "not a whole scorecard",
		`{"result": {"snapshots": []}}`:            "not a scorecard",
	} {
		if _, err := audit.ReadScorecard(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func FuzzReadProfile(f *testing.F) {
	paths, _ := filepath.Glob("examples/*.yaml")
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		if p, err := audit.ReadProfile(bytes.NewReader(text)); (p == nil) == (err == nil) {
			t.Errorf("got %v and %v", p, err)
		}
	})
}
