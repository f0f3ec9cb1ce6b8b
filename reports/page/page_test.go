package page_test

import (
	"strings"
	"testing"

	"example.org/assay/reports"
	"example.org/assay/reports/chart"
	"example.org/assay/reports/page"
)

func write(t *testing.T, p page.Page) string {
	t.Helper()
	var b strings.Builder
	if err := page.Write(&b, p); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestTextStaysText(t *testing.T) {
	for _, s := range []string{`"><blink>`, `a-"><blink>`, "\u202e<blink>"} {
		list := []string{s}
		table := reports.Table{Title: s, Columns: list, Rows: [][]reports.Cell{{reports.Text(s), reports.Text(s)}}}
		card := page.Card{Title: s, Figure: s, Chart: chart.Bars{Frame: chart.Frame{Title: s}}, Text: list, Tables: []reports.Table{table}, Notes: list, Command: s}
		html := write(t, page.Page{
			Language: "en", Title: s, Subtitle: s, Banner: s, Footer: list, Command: s,
			Sections: []page.Section{{ID: "id", Title: s, Lead: list, Cards: []page.Card{card}}, {}},
			Opening:  []page.Card{{Points: []page.Point{{Subject: s, Text: s, Verdict: s, Sample: s}}}},
		})
		if strings.Contains(html, "<blink") || strings.Contains(html, "\u202e") {
			t.Errorf("%q became more than text:\n%s", s, html)
		}
		if n := strings.Count(html, "&lt;blink&gt;"); n != 25 {
			t.Errorf("%q is shown %d times, want once in each of its 25 places", s, n)
		}
	}
}

func TestEmptyPartsAreLeftOut(t *testing.T) {
	_, body, _ := strings.Cut(write(t, page.Page{Sections: []page.Section{{Cards: []page.Card{{}}}}}), "<body>")
	for _, tag := range []string{"<p", "<h3", "<svg", "<table", "<code"} {
		if strings.Contains(body, tag) {
			t.Errorf("an empty page has %s:\n%s", tag, body)
		}
	}
}
