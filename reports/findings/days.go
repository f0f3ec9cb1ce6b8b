package findings

import (
	"cmp"
	"context"
	"slices"

	"example.org/assay/internal/reports/layout"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/internal/warn"
	"example.org/assay/reports/chart"
	"example.org/assay/reports/page"
	"example.org/assay/stats/result"
)

func (r *report) prices(ctx context.Context) (page.Section, error) {
	return r.byProduct(r.pick("Price and volume", "가격과 물량"), r.pick(
		"Each product in all markets together. A shaded day has no complete data, which does not mean that nothing traded. The median also moves with the varieties and packs sold.",
		"모든 시장을 합친 품목별 수치입니다. 음영이 있는 날은 온전한 자료가 없는 날이며, 거래가 없었다는 뜻은 아닙니다. 중앙값은 팔린 품종과 포장에 따라서도 움직입니다."),
		func(p product) (page.Card, error) {
			q := r.recent(p)
			e, err := measure.Prices(ctx, r.Store, q, measure.PriceOptions{})
			if err != nil || e.Sample.N == 0 {
				return page.Card{}, cmp.Or(err, errChanged)
			}
			c, command := layout.PriceChart(r.Language, e.Header, e.Result), r.measureCommand("prices", q)
			c.Frame = r.frame(c.Title, c.Subtitle, command)
			e.Warnings = slices.DeleteFunc(e.Warnings, func(w result.Warning) bool { return w.Code == warn.PairsLeftOut.Code }) // shaded
			return page.Card{Chart: c, Notes: append(r.latestDaysNote(q), r.notes(e.Header)...), Command: command}, nil
		})
}

func (r *report) spreads(ctx context.Context) (page.Section, error) {
	return r.byProduct(r.pick("Spreads", "시장 간 가격 차이"), r.pick(
		"How far the highest market median lay above the lowest, in each pair. Each product has its own scale. A spread is not a gain to be had: the two markets may sell other varieties, packs or grades.",
		"날마다 가장 비싼 시장의 중앙값이 가장 싼 시장보다 얼마나 높았는지 보여 줍니다. 눈금은 품목마다 다릅니다. 두 시장의 품종, 포장, 등급이 다를 수 있으므로 이 차이가 곧 더 받을 수 있는 값은 아닙니다."),
		func(p product) (page.Card, error) {
			q := r.recent(p)
			e, err := measure.Spreads(ctx, r.Store, q)
			if err != nil || e.Sample.N == 0 {
				return page.Card{}, cmp.Or(err, errChanged)
			}
			pairs := slices.SortedFunc(slices.Values(e.Result.Pairs), func(a, b stats.Spread) int { return cmp.Compare(a.Date, b.Date) })
			command := r.measureCommand("spreads", q)
			c := chart.Bars{
				Frame: r.frame(p.name+" · "+r.between(string(pairs[0].Date), string(pairs[len(pairs)-1].Date)),
					r.say("Spread of market medians, with the highest / lowest market. Median %s, n = %s.", "시장 간 중앙값 차이와 최고 / 최저 시장. 중앙값 %s, n = %s.", percent(*e.Result.Median), r.pairs(e.Sample.N)), command),
				StrongKey: r.pick("their packs differ four times or more", "두 시장의 포장 무게가 4배 이상 다름"),
			}
			for _, s := range pairs {
				c.Rows = append(c.Rows, chart.BarRow{
					Label: monthDay(s.Date), Note: s.High.Market + " / " + s.Low.Market,
					Bars: []chart.Bar{{Value: s.Spread, Text: percent(s.Spread), Strong: s.UnlikePacks}},
				})
			}
			return page.Card{Chart: c, Notes: r.latestDaysNote(q), Command: command}, nil
		})
}

func (r *report) tops(ctx context.Context) (page.Section, error) {
	return r.byProduct(r.pick("The top market over time", "날짜별 1위 시장"), r.pick(
		"Which market had the highest median on each day. A market that stayed top would make one unbroken row. Markets that tie each get a mark.",
		"날마다 중앙값이 가장 높았던 시장입니다. 한 시장이 계속 1위였다면 점이 한 줄로 이어집니다. 공동 1위는 모두 표시했습니다."),
		func(p product) (page.Card, error) {
			q := r.recent(p)
			e, err := measure.Stability(ctx, r.Store, q)
			if err != nil {
				return page.Card{}, err
			}
			card := page.Card{Notes: r.latestDaysNote(q), Command: r.measureCommand("stability", q) + " --format json"} // only JSON has each day's top
			if e.Sample.N == 0 {
				card.Title = p.name
				card.Text = []string{r.pick("There is no chart, because it cannot be compared on two trading days in a row.",
					"연이은 두 거래일을 비교할 수 없어 도표를 싣지 않습니다.")}
				return card, nil
			}
			pairs := e.Result.Pairs
			c := r.topGrid(pairs)
			c.Frame = r.frame(p.name+" · "+r.between(string(pairs[0].Date), string(pairs[len(pairs)-1].Date)),
				r.say("The top market by median won/kg was top again on the next trading day %s. n = %s.", "kg당 중앙값 1위 시장이 다음 거래일에도 1위: %s. n = %s.", r.kOfN(e.Result.Repeats, r.times), r.pairs(len(pairs))), card.Command)
			card.Chart = c
			return card, nil
		})
}

// topGrid marks each day's top markets, with the market most often top first.
func (r *report) topGrid(pairs []stats.Standings) chart.Grid {
	c := chart.Grid{
		CountHead:  r.pick("days", "일수"),
		MarkKey:    r.pick("top", "1위"),
		WeakKey:    r.say("top on %d lots or fewer", "%d건 이하로 1위", stats.FewLots),
		MissingKey: r.pick("not compared", "비교하지 못한 날"),
	}
	first := pairs[0].Date
	for n := range daysBetween(first, pairs[len(pairs)-1].Date) + 1 {
		c.Columns = append(c.Columns, chart.GridColumn{Label: monthDay(first.AddDays(n)), Missing: true})
	}
	for _, pair := range pairs {
		mark := chart.GridMark{
			Column: daysBetween(first, pair.Date), Weak: pair.Lots <= stats.FewLots,
			Tip: r.say("%s: %s won/kg", "%s: kg당 %s원", pair.Date, won(pair.Median)),
		}
		c.Columns[mark.Column].Missing = false
		for _, market := range pair.Top {
			i := slices.IndexFunc(c.Rows, func(row chart.GridRow) bool { return row.Label == r.label(market) })
			if i < 0 {
				i, c.Rows = len(c.Rows), append(c.Rows, chart.GridRow{Label: r.label(market)})
			}
			c.Rows[i].Marks = append(c.Rows[i].Marks, mark)
		}
	}
	slices.SortStableFunc(c.Rows, func(a, b chart.GridRow) int { return cmp.Compare(len(b.Marks), len(a.Marks)) })
	return c
}
