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
	q := r.Query
	if twice := slices.DeleteFunc(slices.Clone(r.days), func(d store.Day) bool { return len(d.Snapshots) < 2 }); len(twice) > revisedDays {
		q.From = twice[len(twice)-revisedDays].Date
	}
	e, err := measure.Revisions(ctx, r.Store, q)
	if err != nil {
		return s, err
	}
	if e.Sample.N == 0 {
		s.Lead = append([]string{r.pick(
			"There is no chart of revisions, because no day was measured twice for the same products. Whether the feed changed these days afterwards is not known. Fetching a day again later would tell.",
			"같은 날, 같은 품목을 두 번 수집한 적이 없어 도표를 싣지 않습니다. 이 날들의 자료가 나중에 바뀌었는지는 알 수 없습니다. 같은 날을 나중에 다시 수집하면 알 수 있습니다.")}, r.latestDaysNote(q)...)
		return s, nil
	}
	v, command := e.Result, r.measureCommand("revisions", q)
	answer := r.revisionFinding(v)
	answer.Notes, answer.Command = slices.Concat(answer.Notes, r.latestDaysNote(q), r.notes(e.Header)), command
	s.Cards = []page.Card{answer}
	if !v.Changed() {
		s.Lead = []string{r.pick("There is no chart of revisions, because no row changed between the measurements.", "수집 사이에 바뀐 행이 없어 도표를 싣지 않습니다.")}
		return s, nil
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
		r.say("The %[1]d that changed most, of n = %[2]s that changed.", "바뀐 시장 n = %[2]s 중 가장 많이 바뀐 %[1]d곳.", len(shown), r.markets(len(v.Markets))), command)
	for _, m := range shown {
		markets.Rows = append(markets.Rows, r.changeBars(cmp.Or(r.label(m.Market), r.pick("no name", "이름 없음")), m.RowChange, v.Removed > 0))
	}
	s.Cards = append(s.Cards, page.Card{Chart: markets, Command: command})
	if len(v.Days) > 1 {
		days.Frame = r.frame(r.pick("Rows revised, by day", "날짜별로 바뀐 행"), "n = "+r.dayCount(e.Sample.N)+".", command)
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
		card.Notes = append(card.Notes, p.Product+" "+string(p.Date)+": "+strings.Join(p.Before, ", ")+" → "+strings.Join(p.After, ", "))
	}
	return card
}
