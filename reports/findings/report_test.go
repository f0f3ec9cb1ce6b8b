package findings

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports/chart"
	"example.org/assay/reports/page"
	"example.org/assay/stats/result"
)

// sales returns three lots of a product in a market, all at one price and pack.
func sales(product, market string, price, kg int) []feed.Row {
	var row feed.Row
	for field, value := range map[feed.Field]any{
		feed.Product: product, feed.Market: market, feed.Price: price, feed.UnitSize: kg, feed.Unit: "kg", feed.Quantity: 1,
	} {
		row.Set(field, fmt.Sprint(value))
	}
	rows := slices.Repeat([]feed.Row{row}, 3)
	for i := range rows {
		rows[i].Set(feed.Line, fmt.Sprint(i))
	}
	return rows
}

// grapes returns a day on which 안동 pays 1,000 won/kg and 구미 half of that.
func grapes() []feed.Row {
	return slices.Concat(sales("포도", "안동", 2000, 2), sales("포도", "구미", 1000, 2))
}

func put(t *testing.T, s *store.Store, date lots.Date, rows []feed.Row, edits ...func(*lots.Manifest)) {
	t.Helper()
	m := lots.Manifest{Feed: lots.Realtime, Date: date, MeasuredAt: date.AddDays(10).Time(), Completeness: lots.Declared}
	for _, edit := range edits {
		edit(&m)
	}
	if _, err := s.Put(t.Context(), store.Draft{Manifest: m, Rows: rows}); err != nil {
		t.Fatal(err)
	}
}

func sections(t *testing.T, o Options) map[string]page.Section {
	t.Helper()
	r, err := newReport(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	p, err := r.page(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	byID := map[string]page.Section{}
	for _, s := range p.Sections {
		byID[s.ID] = s
	}
	return byID
}

func wantText(t *testing.T, got any, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if text := fmt.Sprint(got); !strings.Contains(text, want) {
			t.Errorf("no %q in %s", want, text)
		}
	}
}

func TestCalendarTellsDaysApart(t *testing.T) {
	s := store.At(t.TempDir())
	put(t, s, "2026-08-03", grapes(), func(m *lots.Manifest) { m.Completeness, m.Announced = lots.Counted, 6 })
	put(t, s, "2026-08-04", grapes(), func(m *lots.Manifest) { m.Products = []string{"포도"} })
	put(t, s, "2026-08-05", grapes(), func(m *lots.Manifest) { m.Completeness, m.Announced = lots.Partial, 9 })
	put(t, s, "2026-08-06", grapes(), func(m *lots.Manifest) { m.Completeness = lots.Unknown })
	put(t, s, "2026-08-07", grapes(), func(m *lots.Manifest) { m.MeasuredAt = m.Date.Time() })
	put(t, s, "2026-08-08", grapes(), func(m *lots.Manifest) { m.Synthetic = true })
	put(t, s, "2026-08-09", nil)
	data := sections(t, Options{Store: s})["data"]
	days := data.Cards[0].Chart.(chart.Calendar).Days
	for n, want := range map[int]string{
		3: "counted complete 6", 4: "declared complete 6*", 5: "partial 6", 6: "completeness unknown 6",
		7: "measured while open 6", 8: "not looked at ", 9: "declared complete 0",
	} {
		if got := days[n].Key + " " + days[n].Text; got != want {
			t.Errorf("day %d is %q, want %q", n, got, want)
		}
	}
	wantText(t, data, "n = 2 pairs", "1 pair measured while the day was open", "2 pairs not known to be complete", "synthetic days were left out")
}

func TestWhatTheDataCannotTellIsNoZero(t *testing.T) {
	s := store.At(t.TempDir())
	put(t, s, "2026-08-03", grapes()) // one day, with no slips, varieties or load times
	got := sections(t, Options{Store: s})
	var figures []string
	for _, card := range got["findings"].Cards {
		figures = append(figures, card.Figure)
	}
	if want := "100.0%|0 of 1 pair|up to 0.0%|1 of 1 pair" + strings.Repeat("|Not known", 6); strings.Join(figures, "|") != want {
		t.Errorf("the findings are %q, want %q", figures, want)
	}
	for _, id := range []string{"tops", "first-page", "revisions"} {
		wantText(t, got[id], "There is no chart")
		if slices.ContainsFunc(got[id].Cards, func(c page.Card) bool { return c.Chart != nil }) {
			t.Errorf("%s has a chart", id)
		}
	}
}

func TestAPartialDayShowsItsPageAndNoPrice(t *testing.T) {
	s := store.At(t.TempDir())
	put(t, s, "2026-08-03", grapes(), func(m *lots.Manifest) { m.Completeness, m.Announced, m.ServedOrder = lots.Partial, 600, true })
	got := sections(t, Options{Store: s})
	for _, id := range []string{"findings", "medians", "ranks", "spreads", "tops"} {
		if wantText(t, got[id].Lead, "cannot be compared"); len(got[id].Cards) > 0 {
			t.Errorf("%s shows %v", id, got[id].Cards)
		}
	}
	wantText(t, got["first-page"], "6 of the day's 600 rows", "rest of the day is not known")
	if bars := got["first-page"].Cards[1].Chart.(chart.Bars).Rows[0].Bars; len(bars) != 1 {
		t.Errorf("a market has the bars %v, and none should be the day's", bars)
	}
}

func TestRevisions(t *testing.T) {
	s := store.At(t.TempDir())
	later := func(days int) func(*lots.Manifest) {
		return func(m *lots.Manifest) { m.MeasuredAt = m.MeasuredAt.AddDate(0, 0, days) }
	}
	put(t, s, "2026-08-03", grapes())
	put(t, s, "2026-08-03", grapes(), later(1))
	same := sections(t, Options{Store: s})["revisions"]
	if wantText(t, same, "no row changed", "0 of 1 day"); len(same.Cards) != 1 {
		t.Errorf("a day that did not change has %d cards", len(same.Cards))
	}
	put(t, s, "2026-08-03", append(grapes()[1:], sales("포도", "춘천", 9000, 2)...), later(2))
	wantText(t, sections(t, Options{Store: s})["revisions"], "added 3 and removed 1", "Andong 안동 → Chuncheon 춘천", "{Chuncheon [{3 3 false} {0 0 false}]")
}

func TestChartsByDay(t *testing.T) {
	s := store.At(t.TempDir())
	put(t, s, "2026-06-01", grapes())
	put(t, s, "2026-08-03", grapes())
	put(t, s, "2026-08-04", slices.Concat(sales("포도", "안동", 4000, 10), sales("포도", "구미", 1000, 2))) // 안동 has the dearer box only
	put(t, s, "2026-08-06", grapes())
	got := sections(t, Options{Store: s})
	wantText(t, got["spreads"].Cards[0], "latest days are used here, from 2026-07-07", "--from 2026-07-07 --products 포도", "n = 3 pairs", "{08-04 [{0.25 25.0% true}] 구미 / 안동}")
	wantText(t, got["ranks"].Cards[0], "포도 · 2026-08-04", "1 of 4 days", "{안동 [4000 400 400] Andong}")
	wantText(t, got["medians"].Cards[0], "포도 · 2026-08-06", "{Andong 1000 <nil> 3 true}")
	trend := got["prices"].Cards[0].Chart.(chart.Trend)
	wantText(t, trend.Steps, "[{08-03 false false} {08-04 false false} {08-05 true true} {08-06 false false}]")
	wantText(t, trend, "grape 포도 · 2026-08-03 to 2026-08-06", "{0 750 0.012 ", "{1 450 0.036 ", "{3 750 0.012 ")
	grid := got["tops"].Cards[0].Chart.(chart.Grid)
	wantText(t, grid.Columns, "[{08-03 false} {08-04 false} {08-05 true} {08-06 false}]")
	wantText(t, grid.Rows, "{Andong [{0 true", "{3 true", "{Gumi [{1 true")
}

func TestTheLargestProductsAreChosen(t *testing.T) {
	s := store.At(t.TempDir())
	var rows []feed.Row
	for i, product := range strings.Fields("a b c d e f g") {
		rows = slices.Concat(rows, slices.Repeat(sales(product, "안동", 2000, 2), i+1), sales(product, "구미", 1000, 2))
	}
	put(t, s, "2026-08-03", rows)
	got := sections(t, Options{Store: s})
	wantText(t, got["data"].Lead, "for 7 products", "the 6 with the most lots, which hold 94.3% of them: g, f, e, d, c, b.") // 99 of 105
	wantText(t, got["findings"].Cards[0], "n = 6 pairs", "--products g,f,e,d,c,b")

	got = sections(t, Options{Store: s, Query: measure.Query{Products: []string{"a", "z"}}})
	wantText(t, got["data"].Lead, "asked for: a.", "cannot be compared on any of the days: z.")
}

func TestResamplingTakesTheLatestDays(t *testing.T) {
	for perDay, want := range map[int]lots.Date{resampledLots / 3: "", resampledLots/3 + 1: "2026-08-04", 2 * resampledLots: "2026-08-05"} {
		var p product
		for n := range 3 {
			p.pairs = append(p.pairs, pairSize{stats.Key{Date: lots.Date("2026-08-03").AddDays(n)}, perDay})
		}
		if got := (&report{products: []product{p}}).resampled().From; got != want {
			t.Errorf("with %d lots a day it starts at %q, want %q", perDay, got, want)
		}
	}
}

func TestKoreanWarnings(t *testing.T) {
	s := store.At(t.TempDir())
	rows := grapes()
	rows[0].SetValue(feed.Unit, nil)
	put(t, s, "2026-08-03", rows)
	caveats := sections(t, Options{Store: s, Language: result.Korean})["data"].Cards[1].Text
	if wantText(t, caveats, "가져온 사람의 말", "kg으로 읽었습니다"); len(caveats) != 2 {
		t.Errorf("the caveats are %q", caveats)
	}
}

func TestClaimsAreInKoreanAndFoldedAndShowNoPath(t *testing.T) {
	s, project := store.At(t.TempDir()), t.TempDir()
	put(t, s, "2026-08-03", grapes())
	text := "format: 1\nclaims:\n"
	for i := range unfoldedRows + 1 {
		text += fmt.Sprintf("  - {id: c%d, says: 'In {k} runs.', says_ko: '{k}회입니다.', reported: by hand, values: [{name: k, is: 4 of 6}], sample: {n: 6, unit: runs}}\n", i)
	}
	card, err := os.ReadFile("../published/audits/onuljang.sample.json")
	for name, data := range map[string][]byte{"claims/a.yaml": []byte(text), AuditsDir + "/a.json": card} {
		path := filepath.Join(project, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, data, 0o666))
	}
	if err != nil {
		t.Fatal(err)
	}
	file, err := Page(t.Context(), Options{Store: s, Language: result.Korean, Project: project, Command: []string{"report", "--project", project}})
	if err != nil {
		t.Fatal(err)
	}
	html := string(file.Data)
	wantText(t, html, "4/6회입니다.", ">6회<", "<details><summary>수치 6개 보기")
	if strings.Count(html, "<details>") != 2 || strings.Contains(html, filepath.Dir(project)) || strings.Contains(html, "Andong") {
		t.Errorf("want two folded tables, no absolute path and no English name:\n%s", html)
	}
}
