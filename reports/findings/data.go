package findings

import (
	"context"
	"slices"
	"strings"

	"example.org/assay/internal/lang"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
	"example.org/assay/reports/page"
	"example.org/assay/stats/result"
)

// data says what the page rests on, and which days it could not use.
func (r *report) data(ctx context.Context) (page.Section, error) {
	b := r.basis
	if !b.found {
		return page.Section{}, nil
	}
	var times []string
	for _, in := range b.Inputs {
		times = append(times, in.MeasuredAt.Format("2006-01-02 15:04"))
	}
	cards := []page.Card{b.sign(r, page.Card{Title: r.pick("What the page rests on", "이 문서의 근거"), Text: []string{
		r.say("Markets can be compared in n = %s of a product and a day.", "시장끼리 비교할 수 있는 품목과 날의 조합은 n = %s입니다.", r.pairs(b.Sample.N)) + r.leftOut(b.Sample),
		r.say("The data was measured %s KST. ", "수집 시각은 한국 시간 %s입니다. ", r.between(slices.Min(times), slices.Max(times))) + b.Asides(r.Language),
	}})}
	unusable, err := r.unusableDays(ctx, r.pick("The latest days that could not be used", "쓰지 못한 최근 날짜"))
	if len(unusable.Points) > 0 {
		cards = append(cards, unusable)
	}
	return page.Section{Title: r.pick("The data", "자료"), Lead: r.productChoice(), Cards: cards}, err
}

// productChoice says which products the page leaves out.
func (r *report) productChoice() []string {
	missing := slices.DeleteFunc(slices.Clone(r.chosen), func(name string) bool { return slices.Contains(names(r.products), name) })
	switch {
	case len(missing) > 0:
		return []string{r.say("These were asked for, and cannot be compared on any of the days: %s.",
			"요청했지만 어느 날에도 비교할 수 없는 품목: %s.", lang.Some(missing, namesInSentence))}
	case len(r.Query.Products) == 0 && len(r.chosen) > 0:
		return []string{r.pick("The page covers the products with the most lots. Others can be asked for by name.",
			"거래 건수가 가장 많은 품목만 다룹니다. 다른 품목은 이름으로 지정할 수 있습니다.")}
	}
	return nil
}

// unusableDays has a point for each of the latest days that the store holds, and does not let answer.
func (r *report) unusableDays(ctx context.Context, title string) (page.Card, error) {
	a, err := ask[measure.Listing](ctx, r, r.request("list"))
	card := page.Card{Title: title, Command: a.command}
	for _, day := range slices.Backward(r.days) {
		snap := day.Best()
		if snap.Doubts.Usable() || len(card.Points) == namesInSentence {
			continue
		}
		p := page.Point{
			Subject: string(day.Date), Trust: page.Failed, Verdict: r.pick("Not known to be whole", "온전한지 알 수 없음"), Sample: "n = " + r.rows(snap.Rows) + ".",
			Text: r.pick("A market that was not seen might have paid more.", "보지 못한 시장의 값이 더 높았을 수 있습니다."),
		}
		if snap.Announced > snap.Rows {
			p.Verdict = r.pick("Partial", "일부만 수집")
			p.Text = r.say("The data holds %[1]s of %[2]s. ", "%[2]s 가운데 %[1]s행만 있습니다. ", number(snap.Rows), r.total(snap.Announced, snap.Doubts.Open)) + p.Text
		} else if snap.Doubts.Open {
			p.Verdict = r.pick("Measured while open", "마감 전에 수집")
		}
		card.Points = append(card.Points, p)
	}
	return card, err
}

// total words the size of a day. One that was announced while the day was open is not its final size.
func (r *report) total(rows int, open bool) string {
	if open {
		return r.say("the %s announced while the day was still open", "마감 전에 공지된 %s", r.rows(rows))
	}
	return r.say("the day's %s", "하루 전체 %s", r.rows(rows))
}

// terms explains the page's words to someone to whom it was forwarded.
func (r *report) terms() page.Section {
	if len(r.products) == 0 {
		return page.Section{}
	}
	t := reports.Table{Columns: []string{r.pick("term", "용어"), r.pick("meaning", "뜻")}}
	add := func(term, meaning string) { t.Add(reports.Text(term), reports.Text(meaning)) }
	m := r.Query.Method.WithDefaults()
	add(r.pick("lot", "거래"), r.pick("One sale at auction. Its won/kg is the price of a package over the package's weight.",
		"경매에서 낙찰된 한 건. kg당 가격은 포장 하나의 값을 그 무게로 나눈 것입니다."))
	add(r.pick("slip", "출하"), r.pick("One consignment, sold as several lots. They are not independent, so intervals come from resampling whole slips.",
		"한 번에 낸 물량으로, 여러 건의 거래로 나뉘어 팔립니다. 이 거래들은 서로 독립이 아니므로 구간은 출하 단위로 재표집해 구합니다."))
	add(r.pick("pair", "쌍"), r.say("One product on one settlement day. It is compared if its data is complete and closed, and at least %d markets have %d or more lots each.",
		"정산일 하루와 품목 하나의 조합. 마감 뒤의 온전한 자료가 있고, 시장 %d곳 이상에서 각각 %d건 이상 거래되었을 때만 비교합니다.", m.MinMarkets, m.MinLots))
	add(r.pick("top market", "1위 시장"), r.pick("The market with the highest median won/kg. The top changes when two tops share no market. Freight and fees are not counted.",
		"kg당 가격의 중앙값이 가장 높은 시장. 두 1위 사이에 겹치는 시장이 없을 때 바뀌었다고 봅니다. 운송비와 수수료는 반영하지 않습니다."))
	add(r.pick("rules", "집계 규칙"), r.word(glossary{
		"clean": {"clean: re-sent lots count once, and lots without a market, price, quantity or weight are left out.",
			"중복 전송된 거래는 한 번만 세고, 시장·가격·수량·무게가 없는 거래는 뺍니다."},
		"published": {"published: the write-up's method, which keeps re-sent lots and reads every package size as kg.",
			"원문의 방법으로, 중복 전송된 거래를 그대로 두고 포장 크기를 모두 kg으로 읽습니다."},
	}, string(m.Rules)))
	if r.Language != result.Korean {
		var both []string
		for _, name := range names(r.products) {
			both = append(both, naming.WithLatin(name))
		}
		for _, m := range naming.Roster() {
			both = append(both, naming.WithLatin(m.Name))
		}
		add("names", "Commands take and print the Korean ones: "+strings.Join(both, ", ")+".")
	}
	return page.Section{ID: "terms", Title: r.pick("Terms", "용어"), Cards: []page.Card{{Tables: []reports.Table{t}}}}
}
