// Program uses each Go name that the manual of f0e7f88 shows, as a reader would.
// It works on the synthetic files in its folder, and prints what it found as JSON.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"log"
	"net/http/httptest"
	"os"
	"slices"
	"time"

	"example.org/assay/audit"
	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/fetch"
	"example.org/assay/reports"
	"example.org/assay/reports/chart"
	"example.org/assay/reports/findings"
	"example.org/assay/reports/layout"
	"example.org/assay/reports/page"
	"example.org/assay/reports/textfmt"
	"example.org/assay/stats"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/measure"
	"example.org/assay/stats/result"
)

const day lots.Date = "2026-03-06"

var (
	ctx       = context.Background()
	weekLater = time.Date(2026, 3, 14, 0, 0, 0, 0, time.UTC)
)

type found = map[string]any

func main() {
	check(json.NewEncoder(os.Stdout).Encode(found{
		"importing": importing(), "fetching": fetching(), "measuring": measuring(),
		"methods": methods(), "reports": reporting(), "audits": auditing(),
	}))
}

// importing follows docs/importing.md: the options settle what a file leaves in doubt.
func importing() found {
	options := lotfile.Options{
		MeasuredAt: weekLater, Date: "2026-03-05", Market: "원주", Map: []string{"Won=price"},
		Encoding: "utf-8", Decimal: "comma", DateOrder: "dmy",
	}
	rows := found{}
	for day, err := range must(lotfile.Read(ctx, options, lotfile.Path("odd.csv"))).Days() {
		check(err)
		rows[string(day.Date)] = len(day.Rows)
	}
	return rows
}

// fetching follows docs/fetching.md: it copies a day through the replay server.
func fetching() found {
	server := httptest.NewServer(replay.New(replay.Stored(store.At("data"), store.Filter{}), replay.Options{}))
	defer server.Close()
	options := fetch.Default
	options.Key, options.BaseURL = "made-up", server.URL
	copied := store.At("copied")
	receipt := must(must(fetch.New(copied, options)).Day(ctx, day))
	health := must(fetch.Status(ctx, copied, store.Filter{From: day, To: "2026-03-07"}, weekLater))
	return found{"rows": receipt.Snapshot.Rows, "must_act": health.MustAct}
}

// measuring follows docs/measuring.md, and writes a measurement of its own.
func measuring() found {
	flips := must(measure.Flips(ctx, store.At("data"), measure.Query{Products: []string{"사과"}}))
	var shown bytes.Buffer
	check(layout.Write(&shown, reports.JSON, result.English, flips))
	var document bytes.Buffer
	check(reports.Write(&document, reports.Markdown, flips.Header, must(layout.Of(flips, result.Korean))))
	check(os.WriteFile("flips.md", document.Bytes(), 0o644))

	query := measure.Query{Filter: store.Filter{From: day, To: day}, Products: []string{"사과", "배추"}}
	most := must(measure.Pairs(ctx, store.At("data"), query, nil,
		func(p stats.Pair) int { return p.Lots() },
		func(counts []int) int { return slices.Max(counts) }))
	return found{"flips": json.RawMessage(shown.Bytes()), "most_lots": most.Result, "pairs": most.Sample.N}
}

// methods follows docs/methods.md: the gate answers from a complete day, and refuses without one.
func methods() found {
	question := evidence.Question{Product: "포도", Date: day}
	seen := evidence.Evidence{
		Manifest: lots.Manifest{Feed: lots.Realtime, Date: day, MeasuredAt: weekLater, Completeness: lots.Counted},
		Table: lots.TableOf(slices.Repeat([]lots.Lot{
			{Market: "안동", Product: "포도", Price: 20000, PackKg: 4, Quantity: 1},
			{Market: "구미", Product: "포도", Price: 12000, PackKg: 2, Quantity: 1},
		}, 3)),
	}
	return found{"answer": evidence.Decide(question, &seen).Result, "refusal": evidence.Decide(question, nil).Result}
}

// reporting follows docs/reports.md: the report, one of its charts, and a table, a chart and a page of its own.
func reporting() found {
	options := findings.Options{Store: store.At("data"), Language: result.Korean, Query: measure.Query{Products: []string{"사과"}}}
	check(os.WriteFile("medians.svg", must(findings.Chart(ctx, "medians", options)).Data, 0o644))
	options.Project = "project"
	check(os.WriteFile("report.html", must(findings.Page(ctx, options)).Data, 0o644))

	table := reports.Table{Columns: []string{"market", "lots"}}
	table.Add(reports.Text("안동"), reports.Int(4183))
	var csv, html bytes.Buffer
	header := result.Header{Sample: result.Sample{N: 4183, Unit: "lots"}}
	check(reports.Write(&csv, reports.CSV, header, reports.Document{Title: "Made-up lots", Tables: []reports.Table{table}}))
	check(os.WriteFile("own.csv", csv.Bytes(), 0o644))
	check(os.WriteFile("own.svg", chart.File(chart.Bars{
		Frame: chart.Frame{Title: "Made-up lots"},
		Rows:  []chart.BarRow{{Label: "안동", Bars: []chart.Bar{{Value: 4183, Text: "4,183"}}}},
	}), 0o644))
	check(page.Write(&html, page.Page{Language: "en", Title: "Made-up lots", Sections: []page.Section{{
		ID: "lots", Title: "Lots", Cards: []page.Card{{Title: "How many were sold?", Figure: "4,183"}},
	}}}))
	check(os.WriteFile("own.html", html.Bytes(), 0o644))
	return found{
		"number": textfmt.Number(4183, 0), "line": textfmt.Line("two\nlines"),
		"markdown": textfmt.Markdown("a|b"), "spreadsheet": textfmt.Spreadsheet("=1+1"),
	}
}

// auditing follows docs/audits.md: it audits a tool by its profile, and reads an earlier scorecard.
func auditing() found {
	profile := must(audit.ReadProfile(bytes.NewReader(must(os.ReadFile("profile.yaml")))))
	card := must(audit.Run(ctx, audit.Options{
		Command: []string{"assay", "first-page-client"}, Profile: profile,
		Store: store.At("data"), Filter: store.Filter{From: day, To: day}, Pairs: 1, Probes: []string{"pack-sizes"},
	}))
	saved := must(audit.ReadScorecard(bytes.NewReader(must(os.ReadFile("scorecard.json")))))
	return found{"verdict": card.Result.Verdict, "saved_verdict": saved.Result.Verdict}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
