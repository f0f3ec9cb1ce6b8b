package findings

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports/chart"
	"example.org/assay/reports/page"
)

// firstPage sets the markets of the latest day's first page beside the day's.
func (r *report) firstPage(ctx context.Context) (page.Section, error) {
	s := page.Section{Title: r.pick("The first page", "첫 페이지")}
	e, err := measure.Coverage(ctx, r.Store, r.Query.Filter, 0)
	if err != nil {
		return s, err
	}
	day := e.Result.Coverage
	if day == nil || day.MarketsSeen == 0 {
		s.Lead = []string{r.pick(
			"There is no chart of what a tool would see if it read only the feed's first page. That takes the rows of a whole day in the order served, and this data has no such day. \"assay fetch\" collects one.",
			"자료의 첫 페이지만 읽는 도구가 무엇을 보게 되는지는 도표로 싣지 않습니다. 하루 전체의 행이 제공된 순서 그대로 있어야 하는데, 이 자료에는 그런 날이 없습니다. \"assay fetch\"로 수집할 수 있습니다.")}
		return s, nil
	}
	s.Lead = []string{r.say("What a tool sees if it reads only the first %s of the feed, on the latest day held in the order served. This covers every product.",
		"자료의 첫 %s만 읽는 도구가 보게 되는 것입니다. 제공된 순서 그대로 수집한 가장 최근 날의 모든 품목이 대상입니다.", r.rows(day.Seen))}
	command := r.measureCommand("coverage", measure.Query{Filter: r.Query.Filter})
	c := r.shareBars(day.Coverage)
	c.Frame = r.frame(string(day.Date), r.say("Each market's share of the rows. First page: n = %s.", "시장별 행의 비중. 첫 페이지 n = %s.", r.rows(day.Seen)), command+" --format json")
	answer := r.coverageFinding(*day)
	if e.Sample.N > 1 {
		byMarkets := func(a, b measure.DayCoverage) int { return cmp.Compare(a.MarketsSeen, b.MarketsSeen) }
		answer.Text = append(answer.Text, r.say("Over n = %s, a first page showed %s markets.", "n = %s 동안 첫 페이지에 나온 시장은 %s곳이었습니다.", r.dayCount(e.Sample.N),
			r.between(number(slices.MinFunc(e.Result.Days, byMarkets).MarketsSeen), number(slices.MaxFunc(e.Result.Days, byMarkets).MarketsSeen))))
	}
	answer.Notes, answer.Command = r.notes(e.Header), command
	s.Cards = []page.Card{answer, {Chart: c, Command: command + " --format json"}} // only JSON has every share
	return s, nil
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
		add("On %[1]s it held %[2]s of the day's %[3]s, which is %[4]s.", "%[1]s의 전체 %[3]s 중 %[2]s행(%[4]s)입니다.", c.Date, number(c.Seen), r.rows(*c.Total), percent(*c.Share))
	}
	add("Its largest market, %s, had %s of its %s.", "가장 많은 시장은 %[1]s이며, %[3]s 중 %[2]s를 차지합니다.", c.Largest.Market, percent(c.Largest.Share), r.rows(c.Seen))
	switch {
	case c.MarketsTraded == nil:
		add("The rest of the day is not known, so the chart has no shares of the day.", "그날의 나머지는 알 수 없어, 도표에 하루 전체의 비중은 싣지 않습니다.")
	case c.LargestMissed != nil:
		add("It missed %[1]d of the %[2]d markets that traded. The largest of them, %[3]s, had %[4]s of the day.",
			"거래가 있었던 %[2]d곳 중 %[1]d곳이 빠졌습니다. 그중 가장 큰 시장은 %[3]s이며, 하루 전체의 %[4]s를 차지합니다.",
			*c.MissedTraded, *c.MarketsTraded, c.LargestMissed.Market, percent(c.LargestMissed.Share))
	}
	return card
}

// shareBars draws the markets that are largest on the page or in the day, and
// the rest together.
func (r *report) shareBars(c stats.Coverage) chart.Bars {
	bars := chart.Bars{Series: [2]string{r.pick("first page", "첫 페이지")}}
	series := [][]stats.Share{c.SeenShares}
	if c.MarketsTraded != nil {
		series, bars.Series[1] = append(series, c.DayShares), r.say("whole day (%s)", "하루 전체(%s)", r.rows(*c.Total))
	}
	shares := map[string][2]float64{}
	for i, list := range series {
		for _, s := range list {
			both := shares[s.Market]
			both[i] = s.Share
			shares[s.Market] = both
		}
	}
	add := func(label string, both [2]float64) {
		row := chart.BarRow{Label: label}
		for _, share := range both[:len(series)] {
			bar := chart.Bar{Value: share, Text: percent(share)}
			if share == 0 {
				bar.Text = r.pick("not seen", "안 나옴")
			}
			row.Bars = append(row.Bars, bar)
		}
		bars.Rows = append(bars.Rows, row)
	}
	markets := slices.SortedFunc(maps.Keys(shares), func(a, b string) int {
		return cmp.Or(cmp.Compare(max(shares[b][0], shares[b][1]), max(shares[a][0], shares[a][1])), cmp.Compare(a, b))
	})
	var rest [2]float64
	for i, market := range markets {
		if i < chartedMarkets {
			add(r.label(market), shares[market])
		} else {
			rest = [2]float64{rest[0] + shares[market][0], rest[1] + shares[market][1]}
		}
	}
	if more := len(markets) - chartedMarkets; more > 0 {
		add(r.say("%d more", "그 외 %d곳", more), rest)
	}
	return bars
}
