package findings

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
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
	byID := map[string]page.Section{"opening": {Cards: p.Opening}}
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

func TestDataNamesTheDaysThatWereNotUsed(t *testing.T) {
	s := store.At(t.TempDir())
	put(t, s, "2026-08-03", grapes(), func(m *lots.Manifest) { m.Completeness, m.Announced = lots.Counted, 6 })
	put(t, s, "2026-08-04", grapes(), func(m *lots.Manifest) { m.Products = []string{"포도"} })
	put(t, s, "2026-08-05", grapes(), func(m *lots.Manifest) { m.Completeness, m.Announced = lots.Partial, 9 })
	put(t, s, "2026-08-06", grapes(), func(m *lots.Manifest) { m.Completeness = lots.Unknown })
	put(t, s, "2026-08-07", grapes(), func(m *lots.Manifest) { m.MeasuredAt = m.Date.Time() })
	put(t, s, "2026-08-08", grapes(), func(m *lots.Manifest) { m.Synthetic = true })
	put(t, s, "2026-08-09", nil)
	data := sections(t, Options{Store: s})["data"]
	var unusable []string
	for _, p := range data.Cards[1].Points {
		unusable = append(unusable, p.Subject+" "+p.Verdict)
	}
	if got, want := strings.Join(unusable, ", "), "2026-08-07 Measured while open, 2026-08-06 Not known to be whole, 2026-08-05 Partial"; got != want {
		t.Errorf("the days are %q, want %q", got, want)
	}
	wantText(t, data, "n = 2 pairs", "1 pair measured while the day was open", "2 pairs not known to be complete", "synthetic days were left out")
}

func wantSections(t *testing.T, got map[string]page.Section, want string) {
	t.Helper()
	if ids := strings.Join(slices.Sorted(maps.Keys(got)), " "); ids != want {
		t.Errorf("the sections are %q, want %q", ids, want)
	}
}

func TestWhatTheDataCannotTellIsLeftOut(t *testing.T) {
	s := store.At(t.TempDir())
	put(t, s, "2026-08-03", grapes()) // one day, with no slips, varieties or load times
	got := sections(t, Options{Store: s})
	wantSections(t, got, "data findings medians opening ranks terms")
	wantText(t, got["opening"], "{Grape Andong had the highest median, 1,000 won/kg. Untested open n = 3 lots there", "Not known: no settled totals")
	var figures []string
	for _, card := range got["findings"].Cards {
		figures = append(figures, card.Figure)
	}
	if want := "1 of 1 pair|100.0%|0 of 1 pair|up to 0.0%"; strings.Join(figures, "|") != want {
		t.Errorf("the findings are %q, want %q", figures, want)
	}
}

func TestAPartialDayShowsItsPageAndNoPrice(t *testing.T) {
	for daysLater, want := range map[int]string{0: "of the 600 rows announced while the day was still open", 9: "of the day's 600 rows"} {
		s := store.At(t.TempDir())
		put(t, s, "2026-08-03", grapes(), func(m *lots.Manifest) {
			m.Completeness, m.Announced, m.ServedOrder, m.MeasuredAt = lots.Partial, 600, true, m.Date.AddDays(daysLater).Time()
		})
		got := sections(t, Options{Store: s})
		wantSections(t, got, "first-page opening")
		wantText(t, got["opening"], "cannot say", "holds 6 "+want)
		wantText(t, got["first-page"], want)
		if bars := got["first-page"].Cards[1].Chart.(chart.Bars).Rows[0].Bars; len(bars) != 1 {
			t.Errorf("a market has the bars %v, and none should be the day's", bars)
		}
	}
}

// gapDays returns a store in which 안동 pays a price each working day, and 구미 1,000, for the same goods.
func gapDays(t *testing.T, prices ...int) *store.Store {
	t.Helper()
	s, date := store.At(t.TempDir()), lots.Date("2026-08-03")
	for _, price := range prices {
		rows := sales("포도", "안동", price, 1)
		for _, market := range strings.Fields("구미 구미 수원 안산 안양 원주 춘천 청주 충주 천안 전주") {
			rows = append(rows, sales("포도", market, 1000, 1)...)
		}
		for i := range rows {
			rows[i].Set(feed.Origin, "경상북도 김천시")
		}
		put(t, s, date, rows)
		if date = date.AddDays(1); date.IsDayOff() {
			date = date.AddDays(1)
		}
	}
	return s
}

func TestOnlyGapsThatHaveHeldLookSure(t *testing.T) {
	dear := slices.Repeat([]int{2000}, 10)
	for name, c := range map[string]struct {
		prices []int
		want   string
	}{
		"held":     {append(dear, 2000, 2000, 2000, 2000, 2000), "Andong paid 100.0% more than Gumi. Has held firm n = 15 days"},
		"not held": {append(dear, 990, 990, 990, 990, 990), "No market can be named: its gaps did not last. Has not held failed n = 15 days"},
		"untested": {slices.Repeat([]int{800}, 6), "Andong paid 20.0% less than Gumi. That may not last. Untested open n = 6 days"},
	} {
		got := sections(t, Options{Store: gapDays(t, c.prices...)})
		wantText(t, got["opening"].Cards[0], c.want)
		svg := string(chart.Inline(got["gaps"].Cards[0].Chart))
		if sure := name == "held"; strings.Contains(svg, ">clear<") != sure || strings.Contains(svg, "do not rely on these gaps") == sure {
			t.Errorf("%s: the chart is\n%s", name, svg)
		}
	}
}

func TestOpeningSaysWhichWayPricesAndVolumesMoved(t *testing.T) {
	s := store.At(t.TempDir())
	for n := range 6 {
		before, after := grapes(), slices.Concat(sales("포도", "안동", 1800, 2), sales("포도", "구미", 900, 2))
		for i := range before {
			before[i].Set(feed.Origin, "경상북도 김천시")
			after[i].Set(feed.Origin, "경상북도 김천시")
			after[i].Set(feed.Quantity, "100")
		}
		put(t, s, lots.Date("2026-08-03").AddDays(n), before)
		put(t, s, lots.Date("2026-08-10").AddDays(n), after)
	}
	// A report on the second week looks back at the first.
	got := sections(t, Options{Store: s, Query: measure.Query{Filter: store.Filter{From: "2026-08-10"}}})
	wantText(t, got["opening"], "Prices were 10.0% lower than a week earlier. Clear firm n = 6 days", "7.2 t in the week of 2026-08-10, 9,900.0% more than the week before.")
}

func TestRevisions(t *testing.T) {
	s := store.At(t.TempDir())
	later := func(days int) func(*lots.Manifest) {
		return func(m *lots.Manifest) { m.MeasuredAt = m.MeasuredAt.AddDate(0, 0, days) }
	}
	put(t, s, "2026-08-03", grapes())
	put(t, s, "2026-08-03", grapes(), later(1))
	same := sections(t, Options{Store: s})["revisions"]
	if wantText(t, same, "0 of 1 day"); len(same.Cards) != 1 {
		t.Errorf("a day that did not change has %d cards", len(same.Cards))
	}
	put(t, s, "2026-08-03", append(grapes()[1:], sales("포도", "춘천", 9000, 2)...), later(2))
	wantText(t, sections(t, Options{Store: s})["revisions"], "added 3 and removed 1", "Andong → Chuncheon", "{Chuncheon [{3 3 false} {0 0 false}]")
}

func TestChartsByDay(t *testing.T) {
	s := store.At(t.TempDir())
	put(t, s, "2026-06-01", grapes())
	put(t, s, "2026-08-03", grapes())
	put(t, s, "2026-08-04", slices.Concat(sales("포도", "안동", 4000, 10), sales("포도", "구미", 1000, 2))) // 안동 has the dearer box only
	put(t, s, "2026-08-06", grapes())
	got := sections(t, Options{Store: s})
	wantText(t, got["spreads"].Cards[0], "--products 포도 --from 2026-07-07 --to 2026-08-06", "n = 3 days", "{08-04 [{0.25 25.0% true}] Gumi}")
	wantText(t, got["ranks"].Cards[0], "Grape · 2026-08-06", "{Andong [2000 1000 1000]}")
	wantText(t, got["medians"].Cards[0], "Grape · 2026-08-06", "{Andong 1000 <nil> 3 false}")
	trend := got["prices"].Cards[0].Chart.(chart.Trend)
	wantText(t, trend.Steps, "[{08-03 false false} {08-04 false false} {08-05 true true} {08-06 false false}]")
	wantText(t, trend, "Grape · 2026-08-03 to 2026-08-06", "{0 750 0.012 ", "{1 450 0.036 ", "{3 750 0.012 ")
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
	wantText(t, got["data"].Lead, "the products with the most lots")
	wantText(t, got["data"].Cards[0], "n = 6 pairs", "--products g,f,e,d,c,b")

	got = sections(t, Options{Store: s, Query: measure.Query{Products: []string{"a", "z"}}})
	wantText(t, got["data"].Lead, "cannot be compared on any of the days: z.")
}

func TestResamplingTakesTheLatestDays(t *testing.T) {
	for perDay, want := range map[int]lots.Date{resampledLots / 3: "2026-08-03", resampledLots/3 + 1: "2026-08-04", 2 * resampledLots: "2026-08-05"} {
		r := report{from: "2026-08-03", latest: "2026-08-05", products: []product{{lots: 3 * perDay}}}
		for n := range 3 {
			r.days = append(r.days, store.Day{Date: r.from.AddDays(n)})
		}
		if got := r.resampled("").from; got != want {
			t.Errorf("with %d lots a day it starts at %q, want %q", perDay, got, want)
		}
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
	wantText(t, html, "4/6회입니다.", ">n = 6<", "<details><summary>수치 6개 보기")
	if strings.Count(html, "<details>") != 2 || strings.Contains(html, filepath.Dir(project)) || strings.Contains(html, "Andong") {
		t.Errorf("want two folded tables, no absolute path and no English name:\n%s", html)
	}
}
