package findings

import (
	"regexp"
	"slices"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/stats/gaps"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports/chart"
	"example.org/assay/reports/page"
)

func TestAGapPointNamesOneMarketEachWay(t *testing.T) {
	gap := func(market string, by float64) gaps.Gap { return gaps.Gap{A: market, Gap: by, Clear: true} }
	for _, c := range []struct {
		gaps  []gaps.Gap
		text  string
		trust page.Trust
	}{
		{[]gaps.Gap{gap("원주", 0.2), gap("안산", -0.1), gap("구미", -0.3)}, "Wonju paid 20.0% more than Guri, and Gumi 30.0% less.", page.Firm},
		{[]gaps.Gap{{A: "원주", Gap: 0.2}, gap("안산", -0.1), gap("구미", -0.3)}, "Gumi paid 30.0% less than Guri.", page.Firm},
		{[]gaps.Gap{gap("원주", 0.2), gap("안산", 0.1)}, "Wonju paid 20.0% more than Guri.", page.Firm},
		{[]gaps.Gap{{A: "원주", Gap: 0.2}}, "No market clearly paid more or less than Guri.", page.Open},
		{nil, "Too few days have the same goods in two markets.", page.Open},
	} {
		p := new(report).gapPoint(gaps.Product{Reference: "구리", AgainstReference: c.gaps, TrackRecord: gaps.TrackRecord{Verdict: gaps.Held}})
		if p.Text != c.text || p.Trust != c.trust {
			t.Errorf("%q is %v, want %q and %v", p.Text, p.Trust, c.text, c.trust)
		}
	}
}

func TestAGapThatIsNotSureHasNoColour(t *testing.T) {
	colours := func(prices ...int) []string {
		svg := chart.Inline(sections(t, Options{Store: gapDays(t, prices...)})["gaps"].Cards[0].Chart)
		var fills []string
		for _, dot := range regexp.MustCompile(`<circle[^>]* fill="([^"]+)"`).FindAllStringSubmatch(string(svg), -1) {
			fills = append(fills, dot[1])
		}
		return fills
	}
	// 안동 comes first, and the other markets have no gap.
	held, untested := colours(slices.Repeat([]int{2000}, 15)...), colours(slices.Repeat([]int{2000}, 6)...)
	if grey := untested[0]; held[0] == grey || held[1] != grey {
		t.Errorf("held gaps are %q, and untested ones %q", held, untested)
	}
}

func TestVolumesAreComparedOnTheSameWeekdays(t *testing.T) {
	s := store.At(t.TempDir())
	for date, times := range map[lots.Date]int{"2026-08-10": 4, "2026-08-15": 1, "2026-08-17": 2, "2026-08-18": 1} { // the 10th and the 17th are Mondays
		rows := grapes()
		for i := range rows {
			rows[i].Set(feed.Quantity, number(100*times))
		}
		put(t, s, date, rows)
	}
	for to, want := range map[lots.Date]string{
		"2026-08-17": "2.4 t on 2026-08-17, 50.0% less than a week earlier.",
		"2026-08-18": "3.6 t in part of the week of 2026-08-17, 50.0% less than the week before, over the 1 day that both have.",
	} {
		wantText(t, sections(t, Options{Store: s, Query: measure.Query{Filter: store.Filter{From: "2026-08-17", To: to}}})["opening"], want)
	}
}

func TestCoverageIsCheckedOnlyIfEveryDayAndHouseIs(t *testing.T) {
	settled := func(s *store.Store, date lots.Date, kgByMarket map[string]string) {
		var rows []feed.Row
		for market, kg := range kgByMarket {
			var row feed.Row
			for field, text := range map[feed.Field]string{feed.Product: "포도", feed.Market: market, feed.TotalSize: kg, feed.TotalPrice: kg + "000"} {
				row.Set(field, text)
			}
			rows = append(rows, row)
		}
		put(t, s, date, rows, func(m *lots.Manifest) { m.Feed = lots.Totals })
	}
	for name, c := range map[string]struct {
		secondDay map[string]string
		want      string
	}{
		"all":                    {map[string]string{"안동": "6", "구미": "6"}, "The data holds 100.0% of the 24 kg settled. Checked firm"},
		"a day has no totals":    {nil, "Where it could be checked, the data holds 100.0% of the 12 kg settled. Partly checked open"},
		"a house has no totals":  {map[string]string{"안동": "6"}, "100.0% of the 18 kg settled. Partly checked open"},
		"an excess hides a lack": {map[string]string{"안동": "3", "구미": "9"}, "100.0% of the 24 kg settled. Partly checked open"},
	} {
		t.Run(name, func(t *testing.T) {
			s := store.At(t.TempDir())
			put(t, s, "2026-08-03", grapes())
			put(t, s, "2026-08-04", grapes())
			settled(s, "2026-08-03", map[string]string{"안동": "6", "구미": "6"})
			if c.secondDay != nil {
				settled(s, "2026-08-04", c.secondDay)
			}
			wantText(t, sections(t, Options{Store: s})["opening"], c.want)
		})
	}
}
