package draft_test

import (
	"strings"
	"testing"

	"example.org/assay/audit"
	"example.org/assay/audit/internal/draft"
	"example.org/assay/internal/feed"
)

func TestProfile(t *testing.T) {
	// In 구리 the median is 200 won/kg, the mean 300, and the weighted mean 510.
	var lots []feed.Row
	for _, lot := range [][3]string{{"구리", "1000", "1"}, {"구리", "2000", "1"}, {"구리", "6000", "8"}, {"안동", "100", "1"}} {
		var row feed.Row
		for f, v := range map[feed.Field]string{feed.Product: "배", feed.Market: lot[0], feed.Price: lot[1], feed.Quantity: lot[2], feed.UnitSize: "10", feed.Unit: "kg"} {
			row.Set(f, v)
		}
		lots = append(lots, row)
	}
	for name, c := range map[string]struct {
		run  draft.Run
		want []string
	}{
		"text": {
			draft.Run{Output: "read 4000 rows\n배 (2026-03-02): it's 구리, 120 lots, 510 won\n"},
			[]string{`market: '^{product} +\([\d,.:/-]+\): +it''s +([가-힣]+)'`, `lots, +([\d,.]+)'`, "\n  average: weighted_mean\n  per: kg"},
		},
		"a JSON file": {
			draft.Run{Files: []draft.File{{Name: "out.json", Text: `{"top":[{"시장":"구리","n":150,"box":"3000"}]}`}}},
			[]string{"\n  output: 'out.json'", "\n  market: {jq: '.top[0].\"시장\"'}\n  price: {jq: '.top[0].box'}", "average: mean\n  per: package"},
		},
		"an archive in JSON": {
			draft.Run{Files: []draft.File{{Name: "data/2026-03-02.json", Text: `{"m":{"311201":{"items":[{"at":"구리","won":1000,"one":1},{"at":"구리","won":2000},
				{"at":"구리","won":6000}]},"370401":{"items":[{"at":"안동","won":100}]}}}`}}},
			[]string{"\narchive:\n  files: 'data/*-*-*.json'\n  rows: '.m[].items'", "scsbd_prc: 'won'\n    whsl_mrkt_nm: 'at'"},
		},
		"part of the rows in CSV": {
			draft.Run{Files: []draft.File{{Name: "lots.csv", Text: "시장,가격\n구리,1000\n구리,2000\n"}}},
			[]string{"saved 2 rows, of the 4", "\n# archive:", "scsbd_prc: '가격'"},
		},
		"a price that is no statistic": {draft.Run{Output: "구리 777"}, []string{"\nreply:", "  # price:", "\n  average: other"}},
		"several markets":              {draft.Run{Output: "안동 10\n구리 200"}, []string{"names 2 markets", "\n# reply:", "\n# statistic:"}},
		"one market by design":         {draft.Run{Output: "구리 200", Rows: lots[:3]}, []string{"\nreply:\n  price:", "average: median"}},
		"text that looks like settings": {
			draft.Run{Name: "a\nb: [", Command: []string{"sh", "x\nmcp: {"}, Failure: "exit", Excerpt: "\u2028http: [\x00", Refused: []string{"a'\nb"}},
			[]string{"\n# reply:"},
		},
	} {
		if c.run.Product = "배"; c.run.Rows == nil {
			c.run.Rows = lots
		}
		got, err := draft.Profile(c.run)
		if err == nil {
			_, err = audit.ReadProfile(strings.NewReader(got))
		}
		for _, want := range c.want {
			if err != nil || !strings.Contains(got, want) {
				t.Errorf("%s: %v; want %q in\n%s", name, err, want, got)
			}
		}
	}
}
