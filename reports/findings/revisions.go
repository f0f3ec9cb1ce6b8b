package findings

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports/chart"
	"example.org/assay/reports/page"
)

// revisions shows how days changed between their first and last measurement.
// Like the first page it is about the feed, so it is not confined to the
// largest products.
func (r *report) revisions(ctx context.Context) (page.Section, error) {
	s := page.Section{Title: r.pick("Revisions", "자료의 사후 변경")}
	q := r.request("measure revisions")
	if len(r.Query.Products) == 0 {
		q.products = nil
	}
	if twice := slices.DeleteFunc(slices.Clone(r.days), func(d store.Day) bool { return len(d.Snapshots) < 2 }); len(twice) > revisedDays {
		q.from = twice[len(twice)-revisedDays].Date
	}
	var err error
	if s.Cards, err = finding(r, q, r.revisionFinding)(ctx); len(s.Cards) == 0 {
		return s, err
	}
	a, err := ask[measure.Revised](ctx, r, q)
	v, command := a.Result, a.command
	if !v.Changed() {
		return s, err
	}
	s.Lead = []string{r.pick("How days changed from their first measurement to their last. Rows have no key, so an edited row counts as one removed and one added.",
		"처음 수집했을 때와 마지막으로 수집했을 때의 차이입니다. 행에 고유 번호가 없어, 고쳐진 행은 삭제 한 건과 추가 한 건으로 셉니다.")}

	shown := v.Markets[:min(len(v.Markets), chartedMarkets)]
	markets := chart.Bars{Series: [2]string{r.pick("added", "추가")}}
	if v.Removed > 0 {
		markets.Series[1] = r.pick("removed", "삭제")
	}
	days := markets
	markets.Frame = r.frame(r.pick("Rows revised, by market", "시장별로 바뀐 행"),
		r.say("Those that changed most. n = %s.", "가장 많이 바뀐 곳. n = %s.", r.dayCount(a.Sample.N)), command)
	for _, m := range shown {
		markets.Rows = append(markets.Rows, r.changeBars(cmp.Or(r.name(m.Market), r.pick("no name", "이름 없음")), m.RowChange, v.Removed > 0))
	}
	s.Cards = append(s.Cards, page.Card{Chart: markets, Command: command})
	if len(v.Days) > 1 {
		days.Frame = r.frame(r.pick("Rows revised, by day", "날짜별로 바뀐 행"), "n = "+r.dayCount(a.Sample.N)+".", command)
		for _, day := range v.Days {
			days.Rows = append(days.Rows, r.changeBars(string(day.Date), day.RowChange, v.Removed > 0))
		}
		s.Cards = append(s.Cards, page.Card{Chart: days, Command: command})
	}
	return s, nil
}

func (r *report) changeBars(label string, c stats.RowChange, showRemoved bool) chart.BarRow {
	bars := []chart.Bar{{Value: float64(c.Added), Text: number(c.Added)}}
	if showRemoved {
		bars = append(bars, chart.Bar{Value: float64(c.Removed), Text: number(c.Removed)})
	}
	return chart.BarRow{Label: label, Bars: bars, Note: r.pick("had ", "기존 ") + number(c.RowsBefore)}
}

func (r *report) revisionFinding(v measure.Revised) page.Card {
	card := page.Card{
		Title:  r.pick("Does a day change after it was measured?", "수집한 뒤에도 자료가 바뀌는가?"),
		Figure: r.kOfN(v.DaysRevised, r.dayCount),
		Text: []string{r.say("When first measured, the days held %s. Later measurements added %s and removed %s.", "처음 수집한 %s에 %s행이 추가되고 %s행이 삭제되었습니다.",
			r.rows(v.RowsBefore), number(v.Added), number(v.Removed))},
	}
	if v.TopChanged.N == 0 {
		card.Text = append(card.Text, r.pick("No pair could be compared both times, so the effect on the top market is not known.",
			"두 번 모두 비교할 수 있는 쌍이 없어, 1위에 미친 영향은 알 수 없습니다."))
		return card
	}
	card.Text = append(card.Text, r.say("The top market changed in %s.", "1위 시장은 %s에서 바뀌었습니다.", r.kOfN(v.TopChanged, r.pairs)))
	for _, p := range v.Pairs[:min(len(v.Pairs), namesInSentence)] {
		card.Notes = append(card.Notes, r.name(p.Product+" "+string(p.Date)+": "+strings.Join(p.Before, ", ")+" → "+strings.Join(p.After, ", ")))
	}
	return card
}
