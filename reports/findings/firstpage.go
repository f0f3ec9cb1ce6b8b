package findings

import (
	"cmp"
	"context"
	"slices"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports/chart"
	"example.org/assay/reports/page"
)

// firstPage sets the markets of the latest day's first page beside the day's.
func (r *report) firstPage(ctx context.Context) (page.Section, error) {
	q := r.request("measure coverage")
	q.products, q.json = nil, true // its table lacks the shares
	a, err := ask[measure.FirstPages](ctx, r, q)
	day := a.Result.Coverage
	if day == nil || day.MarketsSeen == 0 {
		return page.Section{}, err
	}
	c := r.shareBars(day.Coverage)
	c.Frame = r.frame(string(day.Date), r.say("The largest markets' shares of the rows. First page: n = %s.", "주요 시장별 행의 비중. 첫 페이지 n = %s.", r.rows(day.Seen)), a.command)
	return page.Section{
		Title: r.pick("The first page", "첫 페이지"),
		Lead: []string{r.pick("What a tool sees if it reads only the first page of the feed. This covers every product.",
			"자료의 첫 페이지만 읽는 도구가 보게 되는 것입니다. 모든 품목이 대상입니다.")},
		Cards: []page.Card{a.sign(r, r.coverageFinding(*day)), {Chart: c, Command: a.command}},
	}, nil
}

func (r *report) coverageFinding(c measure.DayCoverage) page.Card {
	card := page.Card{
		Title:  r.pick("How many markets does the first page show?", "첫 페이지에는 시장이 몇 곳 나오는가?"),
		Figure: r.kOfN(stats.NewRate(min(c.MarketsSeen, c.MarketsListed), c.MarketsListed), r.markets),
	}
	add := func(english, korean string, args ...any) {
		card.Text = append(card.Text, r.say(english, korean, args...))
	}
	if c.Share != nil {
		open := find(r.days, func(d store.Day) bool { return d.Date == c.Date }).Best().Doubts.Open
		add("On %[1]s it held %[2]s (%[4]s) of %[3]s.", "%[1]s: %[3]s 중 %[2]s행(%[4]s)입니다.", c.Date, number(c.Seen), r.total(*c.Total, open), percent(*c.Share))
	}
	add("Its largest market, %s, had %s of its %s.", "가장 많은 시장은 %[1]s이며, %[3]s 중 %[2]s를 차지합니다.", c.Largest.Market, percent(c.Largest.Share), r.rows(c.Seen))
	if c.LargestMissed != nil {
		add("It missed %[1]d of the %[2]d markets that traded. The largest of them, %[3]s, had %[4]s of the day.",
			"거래가 있었던 %[2]d곳 중 %[1]d곳이 빠졌습니다. 그중 가장 큰 시장은 %[3]s이며, 하루 전체의 %[4]s를 차지합니다.",
			*c.MissedTraded, *c.MarketsTraded, c.LargestMissed.Market, percent(c.LargestMissed.Share))
	}
	return card
}

// shareBars draws the markets that are largest on the page or in the day.
func (r *report) shareBars(c stats.Coverage) chart.Bars {
	bars := chart.Bars{Series: [2]string{r.pick("first page", "첫 페이지")}}
	series := [][]stats.Share{c.SeenShares}
	if c.MarketsTraded != nil {
		series, bars.Series[1] = append(series, c.DayShares), r.say("whole day (%s)", "하루 전체(%s)", r.rows(*c.Total))
	}
	largest := slices.SortedStableFunc(slices.Values(slices.Concat(series...)), func(a, b stats.Share) int { return cmp.Compare(b.Share, a.Share) })
	for _, m := range largest {
		row := chart.BarRow{Label: r.name(m.Market)}
		for _, shares := range series {
			bar := chart.Bar{Text: r.pick("not seen", "안 나옴")}
			if share := find(shares, func(s stats.Share) bool { return s.Market == m.Market }).Share; share > 0 {
				bar = chart.Bar{Value: share, Text: percent(share)}
			}
			row.Bars = append(row.Bars, bar)
		}
		if len(bars.Rows) < chartedMarkets && !slices.ContainsFunc(bars.Rows, func(drawn chart.BarRow) bool { return drawn.Label == row.Label }) {
			bars.Rows = append(bars.Rows, row)
		}
	}
	return bars
}
