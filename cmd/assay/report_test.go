package main

import (
	"bytes"
	"context"
	"iter"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"example.org/assay/cmd/internal/browsertest"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/cmd/internal/clitest"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/feed"
)

// awkwardName is a product's name that means something to HTML, a shell and a list.
const awkwardName = `-<img src=x>'포도', "$(a)"`

// reportDays are enough for gaps, and for a week to compare with the one before.
const reportDays = 11

// reportDay makes the nth small day of [reportStore].
func reportDay(n int) store.Draft {
	m, rows := sample.Options{Rows: 2000, Seed: 1}.Day(sample.Default.From.AddDays(n))
	for i := range rows {
		rows[i].Set(feed.Origin, "경상북도 김천시") // so that few lots still find a match
		if rows[i].Get(feed.Product) == "포도" {
			rows[i].Set(feed.Product, awkwardName)
		}
		if rows[i].Get(feed.Market) == "서울강서" {
			rows[i].Set(feed.Market, "부산국제수산") // the longest name
		}
	}
	return store.Draft{Manifest: m, Rows: rows}
}

// reportStore holds enough for every card. Its first two days were measured twice, and one is partial.
// The totals of one came a month later, so a time alone does not keep later days out.
func reportStore(tb testing.TB) string {
	tb.Helper()
	var drafts []store.Draft
	for n := range reportDays {
		day := reportDay(n)
		if early := day; n < 2 {
			early.Rows, early.MeasuredAt, early.Announced, early.DayTotal = day.Rows[:1900], day.MeasuredAt.Add(-time.Hour), 1900, 1900
			drafts = append(drafts, early)
		}
		if n == 4 {
			day.Rows, day.Completeness = day.Rows[:700], lots.Partial
		}
		drafts = append(drafts, day)
	}
	totals := reportDay(1)
	totals.Feed, totals.MeasuredAt = lots.Totals, totals.MeasuredAt.AddDate(0, 1, 0)
	for i := range totals.Rows {
		totals.Rows[i].Set(feed.TotalSize, "500")
		totals.Rows[i].Set(feed.TotalPrice, "1000000")
	}
	dir := tb.TempDir()
	if _, err := store.At(dir).Put(tb.Context(), append(drafts, totals)...); err != nil {
		tb.Fatal(err)
	}
	return dir
}

// runOn runs assay on a store, requires success, and returns its standard output.
func runOn(tb testing.TB, dir string, args ...string) string {
	tb.Helper()
	stdout, _ := runAndHear(tb, dir, args...)
	return stdout
}

func runAndHear(tb testing.TB, dir string, args ...string) (output, messages string) {
	tb.Helper()
	var stdout, stderr bytes.Buffer
	vars := map[string]string{"ASSAY_STORE": dir, "ASSAY_MIRROR": os.Getenv("ASSAY_MIRROR")}
	env := cli.Env{Stdout: &stdout, Stderr: &stderr, Now: time.Now, Getenv: func(name string) string { return vars[name] }}
	if code := run(tb.Context(), env, args); code != cli.Done {
		tb.Fatalf("assay %q: exit code %d\n%s", args, code, &stderr)
	}
	return stdout.String(), stderr.String()
}

// writeReport writes a report into a new folder, and returns its path and text.
func writeReport(tb testing.TB, dir, name string, flags ...string) (path, text string) {
	tb.Helper()
	path = filepath.Join(tb.TempDir(), name)
	runOn(tb, dir, append([]string{"report", "--out", path}, flags...)...)
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return path, string(data)
}

// inspectPage counts each section's drawn charts, and lists what looks wrong.
const inspectPage = `(() => {
	const charts = {}, faults = [];
	const box = e => e.getBoundingClientRect();
	const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > a.height / 2;
	for (const svg of document.querySelectorAll("svg")) {
		const id = svg.closest("section").id, frame = box(svg), texts = [...svg.querySelectorAll("text")];
		if (frame.width > 280 && [...svg.querySelectorAll(".mark :is(circle, rect):not([fill=currentColor])")].some(e => box(e).width > 0)) charts[id] = (charts[id] ?? 0) + 1;
		else faults.push(id + ": a chart is not drawn");
		if (!/SYNTHETIC|가상 데이터/.test(svg.textContent)) faults.push(id + ": a chart is not marked synthetic");
		const boxes = texts.map(box);
		boxes.forEach((b, i) => {
			const text = texts[i].textContent;
			if (b.left < frame.left - 1 || b.right > frame.right + 1 || b.top < frame.top - 1 || b.bottom > frame.bottom + 1 || text.includes("…")) faults.push(id + ": clipped: " + text);
			if (texts[i].getAttribute("font-size") * frame.width / svg.viewBox.baseVal.width < 11) faults.push(id + ": under 11 px: " + text);
			if (boxes.slice(0, i).some(a => overlap(a, b))) faults.push(id + ": overlaps: " + text);
		});
	}
	if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.push("the page scrolls sideways");
	const sample = document.querySelector(".opening .point .note");
	if (!/^n = \d/.test(sample.textContent) || box(sample).bottom > innerHeight) faults.push("the first screen has no finding with its sample");
	if (document.querySelector("img, script") || performance.getEntriesByType("resource").length) faults.push("the page loads or runs something");
	return {charts, faults};
})()`

func TestReportInBrowser(t *testing.T) {
	tab := browsertest.Open(t, "about:blank", 1280, 900)
	console := browsertest.Run(tab, func(ctx context.Context, _ *chromedp.Target) (iter.Seq2[chromedp.ConsoleMessage, error], error) {
		return chromedp.Console(ctx), nil
	})
	dir := reportStore(t)
	want := map[string]int{"gaps": 3, "medians": 6, "prices": 6, "ranks": 6, "spreads": 6, "tops": 6, "first-page": 1, "revisions": 2}
	for language, grape := range map[string]string{"en": "grape", "ko": "포도"} {
		path, _ := writeReport(t, dir, "r.html", "--lang", language, "--no-claims")
		address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
		tab.Do(chromedp.Navigate(address.String()))
		for _, width := range []int64{1280, 360} {
			tab.Do(chromedp.EmulateViewport(width, 560))
			got := browsertest.Eval[struct {
				Charts map[string]int `json:"charts"`
				Faults []string       `json:"faults"`
			}](tab, inspectPage)
			if !maps.Equal(got.Charts, want) || len(got.Faults) > 0 {
				t.Errorf("%s at %d px: charts %v, want %v\n%s", language, width, got.Charts, want, strings.Join(got.Faults, "\n"))
			}
		}
		if text := tab.Text(); !strings.Contains(text, strings.Replace(awkwardName, "포도", grape, 1)) || strings.Contains(text, "%!") {
			t.Errorf("%s: the page should show the product's name as it is, and no failed format:\n%s", language, text)
		}
	}
	// The console is read up to a message of the test's own, which proves that it was heard.
	browsertest.Eval[bool](tab, `!console.error("the end")`)
	for message, err := range console {
		if err != nil {
			t.Fatal(err)
		} else if message.Text == "the end" {
			break
		}
		t.Errorf("console: %s", message)
	}
}

func TestReportKeepsToItsLanguage(t *testing.T) {
	dir := reportStore(t)
	for language, foreign := range map[string]string{"en": `(\p{Hangul}+)`, "ko": `([A-Za-z]{3,})`} {
		_, text := writeReport(t, dir, "r.html", "--lang", language, "--products", "사과,배추", "--no-audits", "--no-claims")
		// Commands, and the list that explains their names, are as they must be typed.
		text = regexp.MustCompile(`(?s)<style>.*</style>|<code>.*?</code>|Commands take and print[^<]*`).ReplaceAllString(text, "")
		if words := submatches(foreign, tag.ReplaceAllString(text, " ")); len(words) > 0 {
			t.Errorf("the %s page has the words %q", language, words)
		}
	}
}

// The published files are made by the commands of docs/reports.md. The claims
// and scorecards in the pages have checks of their own.
func TestPublishedReportIsCurrent(t *testing.T) {
	clitest.Reference(t)
	dir := t.TempDir()
	runOn(t, dir, "pull", "fruit-2026")
	runOn(t, dir, "pull", "settled-2026")
	_, chart := writeReport(t, dir, "medians.svg", "--dataset", "fruit-2026", "--products", "포도", "--chart", "medians")
	_, page := writeReport(t, dir, "r.html", "--dataset", "fruit-2026", "--no-claims", "--no-audits")
	page, _, _ = strings.Cut(page, `<section id="terms">`)
	_, page, _ = strings.Cut(page, "<main>")
	links := regexp.MustCompile(`(?s)<nav>.*</nav>`) // which lead to the claims and scorecards too
	for path, want := range map[string]string{"docs/medians.svg": chart, "reports/published/fruit-2026.html": links.ReplaceAllString(page, "")} {
		if data, err := os.ReadFile(filepath.Join("..", "..", path)); err != nil || want == "" || !strings.Contains(links.ReplaceAllString(string(data), ""), want) {
			t.Errorf("%s is out of date (%v); write it again as docs/reports.md says", path, err)
		}
	}
}

// BenchmarkReport writes the page for four full-size days, as the demo does.
func BenchmarkReport(b *testing.B) {
	dir := b.TempDir()
	runOn(b, dir, "sample", "--days", "4")
	for b.Loop() {
		writeReport(b, dir, "r.html")
	}
}
