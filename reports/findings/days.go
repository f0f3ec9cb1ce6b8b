package findings

import (
	"cmp"
	"context"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/reports/layout"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports/chart"
	"example.org/assay/reports/page"
)

// overDays makes a section of charts by day. On the page, a product with one day has none.
func overDays[T any](ctx context.Context, r *report, name, title, lead string, draw func(request, answer[T]) chart.Chart) (page.Section, error) {
	return r.byProduct(title, lead, func(p product) (page.Card, error) {
		q := p.recent(name)
		if q.json = name == "measure stability"; q.from == q.to && !r.standalone { // its table lacks each day's top
			return page.Card{}, nil
		}
		a, err := ask[T](ctx, r, q)
		if !a.found {
			return page.Card{}, err
		}
		return a.sign(r, page.Card{Chart: draw(q, a)}), err
	})
}

func (r *report) chartTitle(q request) string {
	return q.products[0] + " · " + r.between(string(q.from), string(q.to))
}

func (r *report) prices(ctx context.Context) (page.Section, error) {
	return overDays(ctx, r, "measure prices", r.pick("Price and volume by day", "날짜별 가격과 물량"), r.pick(
		"Each product in all markets together. The median also moves with the varieties and packs sold.",
		"모든 시장을 합친 품목별 수치입니다. 중앙값은 팔린 품종과 포장에 따라서도 움직입니다."),
		func(_ request, a answer[measure.PriceList]) chart.Chart {
			c := layout.PriceChart(r.Language, a.Header, a.Result)
			c.Frame = r.frame(c.Title, c.Subtitle, a.command)
			for i := range c.Steps {
				c.Steps[i].Missing = c.Steps[i].Missing && !a.Result.From.AddDays(i).IsDayOff()
			}
			for i, s := range c.Series {
				c.Series[i].Label = r.name(s.Label)
			}
			return c
		})
}

func (r *report) spreads(ctx context.Context) (page.Section, error) {
	return overDays(ctx, r, "measure spreads", r.pick("Spreads", "시장 간 가격 차이"), r.pick(
		"How far the highest market median lay above the lowest. Each product has its own scale. A spread is not a gain to be had: the two markets may sell other varieties, packs or grades.",
		"날마다 가장 비싼 시장의 중앙값이 가장 싼 시장보다 얼마나 높았는지 보여 줍니다. 눈금은 품목마다 다릅니다. 두 시장의 품종, 포장, 등급이 다를 수 있으므로 이 차이가 곧 더 받을 수 있는 값은 아닙니다."),
		func(q request, a answer[stats.Spreads]) chart.Chart {
			c := chart.Bars{
				Frame: r.frame(r.chartTitle(q), r.say("Spread of market medians, with the highest market. Median %s, n = %s.",
					"시장 간 중앙값 차이와 가장 비싼 시장. 중앙값 %s, n = %s.", percent(*a.Result.Median), r.dayCount(a.Sample.N)), a.command),
				StrongKey: r.pick("their packs differ four times or more", "두 시장의 포장 무게가 네 배 이상 다름"),
			}
			for _, s := range slices.SortedFunc(slices.Values(a.Result.Pairs), func(a, b stats.Spread) int { return cmp.Compare(a.Date, b.Date) }) {
				c.Rows = append(c.Rows, chart.BarRow{
					Label: monthDay(s.Date), Note: r.name(s.High.Market),
					Bars: []chart.Bar{{Value: s.Spread, Text: percent(s.Spread), Strong: s.UnlikePacks}},
				})
			}
			return c
		})
}

func (r *report) tops(ctx context.Context) (page.Section, error) {
	return overDays(ctx, r, "measure stability", r.pick("The top market over time", "날짜별 1위 시장"), r.pick(
		"Which market had the highest median on each day. A market that stayed top would make one unbroken row. Markets that tie each get a mark.",
		"날마다 중앙값이 가장 높았던 시장입니다. 한 시장이 계속 1위였다면 점이 한 줄로 이어집니다. 공동 1위는 모두 표시했습니다."),
		func(q request, a answer[stats.Stability]) chart.Chart {
			c := chart.Grid{
				Frame: r.frame(r.chartTitle(q), r.say("The top market was top again on the next trading day %s.",
					"1위 시장이 다음 거래일에도 1위: %s.", r.kOfN(a.Result.Repeats, r.times)), a.command),
				MarkKey:    r.pick("top", "1위"),
				WeakKey:    r.pick("top on few lots", "적은 거래로 1위"),
				MissingKey: r.pick("not compared", "비교하지 못한 날"),
			}
			for day := a.Result.Pairs[0].Date; day <= q.to; day = day.AddDays(1) {
				pair := find(a.Result.Pairs, func(p stats.Standings) bool { return p.Date == day })
				for _, market := range pair.Top {
					i := slices.IndexFunc(c.Rows, func(row chart.GridRow) bool { return row.Label == r.name(market) })
					if i < 0 {
						i, c.Rows = len(c.Rows), append(c.Rows, chart.GridRow{Label: r.name(market)})
					}
					c.Rows[i].Marks = append(c.Rows[i].Marks, chart.GridMark{Column: len(c.Columns), Weak: pair.Lots <= stats.FewLots,
						Tip: r.say("%s: %s won/kg, n = %s", "%s: kg당 %s원, n = %s", day, won(pair.Median), r.lots(pair.Lots))})
				}
				c.Columns = append(c.Columns, chart.GridColumn{Label: monthDay(day), Missing: pair.Top == nil && !day.IsDayOff()})
			}
			slices.SortStableFunc(c.Rows, func(a, b chart.GridRow) int { return cmp.Compare(len(b.Marks), len(a.Marks)) })
			return c
		})
}

// monthDay writes a date without its year, where a chart's title has given it.
func monthDay(d lots.Date) string { return d.Time().Format("01-02") }
