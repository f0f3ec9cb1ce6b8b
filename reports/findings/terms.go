package findings

import (
	"example.org/assay/reports"
	"example.org/assay/reports/page"
)

// terms explains the page's words to someone to whom it was forwarded.
func (r *report) terms() page.Section {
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
	add(r.pick("snapshot", "수집본"), r.pick("What the feed said about one settlement day at one moment. Times are in KST.",
		"어느 한 시점에 받은 정산일 하루의 자료. 시각은 모두 한국 표준시입니다."))
	add(r.pick("rules", "집계 규칙"), r.word(glossary{
		"clean": {"clean: re-sent lots count once, and lots without a market, price, quantity or weight are left out.",
			"clean: 중복 전송된 거래는 한 번만 세고, 시장·가격·수량·무게가 없는 거래는 뺍니다."},
		"published": {"published: the write-up's method, which keeps re-sent lots and reads every package size as kg.",
			"published: 원문의 방법으로, 중복 전송된 거래를 그대로 두고 포장 크기를 모두 kg으로 읽습니다."},
	}, string(m.Rules)))
	return page.Section{ID: "terms", Title: r.pick("Terms", "용어"), Cards: []page.Card{{Tables: []reports.Table{t}}}}
}
