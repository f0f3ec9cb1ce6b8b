package command

import (
	"strings"
	"testing"

	"example.org/assay/internal/stats/measure"
)

func TestACommandHasOneSpelling(t *testing.T) {
	for typed, want := range map[string]string{
		"measure flips --products 포도 --products=수박 --from 2026-08-01": "measure flips --from 2026-08-01 --products 포도,수박",
		"measure --min-lots 6 spreads":                                "measure spreads --min-lots 6",
		"compare --pack 2.0 --quick=false 포도 --date 2026-08-14":       "compare 포도 --date 2026-08-14 --pack 2 --quick=false",
		"compare --date 2026-08-14 -- -포도":                            "compare --date 2026-08-14 -- -포도",
		"diff today-6":                                                "diff 2026-08-14",
	} {
		c, err := Parse(strings.Fields(typed), "2026-08-20")
		if err != nil {
			t.Errorf("%s: %v", typed, err)
		} else if got := strings.Join(c.Words(), " "); got != want {
			t.Errorf("%s is spelled %q, want %q", typed, got, want)
		}
	}
}

func TestOnlyCommandsThatReadAreAccepted(t *testing.T) {
	for typed, want := range map[string]string{
		"":                            "only reads",
		"fetch today":                 "only reads",
		"measure":                     "needs one of coverage, flips",
		"measure flips extra":         `does not expect "extra"`,
		"measure flips --first 3":     "unknown flag",
		"measure flips --store x":     "no part of a claim's command",
		"measure sensitivity markets": "cannot vary",
		"diff":                        "is not a date",
		"compare 포도":                  "--date",
	} {
		if _, err := Parse(strings.Fields(typed), "2026-08-20"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", typed, err, want)
		}
	}
}

func TestEveryMeasurementsOptionsAreFlags(t *testing.T) {
	for _, m := range measure.Measurements() {
		for _, name := range FlagNames("measure " + m.Name) {
			if new(Options).Flag(name) == nil {
				t.Errorf("%s takes --%s, which is not declared", m.Name, name)
			}
		}
	}
}
