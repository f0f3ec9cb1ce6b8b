package findings

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/reports"
	"example.org/assay/reports/chart"
	"example.org/assay/reports/page"
)

// data says what the page rests on, with a calendar of the days.
func (r *report) data(context.Context) (page.Section, error) {
	s := page.Section{Title: r.pick("The data", "자료"), Lead: []string{r.held()}}
	s.Lead = append(s.Lead, strings.Join(append(r.productChoice(), r.say("The sample is n = %s, with %s.", "표본은 n = %s, 거래 %s입니다.",
		r.pairs(r.basis.Sample.N), r.lots(totalLots(r.products)))+r.leftOut(r.basis.Sample)), " "))

	var months [][]store.Day
	for i, day := range r.days {
		if i == 0 || month(day.Date) != month(r.days[i-1].Date) {
			months = append(months, nil)
		}
		months[len(months)-1] = append(months[len(months)-1], day)
	}
	if len(months) > calendarMonths {
		months = months[len(months)-calendarMonths:]
		s.Lead = append(s.Lead, r.say("The calendar shows the latest %d months that have a snapshot.", "달력에는 자료가 있는 최근 %d개월만 표시합니다.", calendarMonths))
	}
	for _, days := range months {
		s.Cards = append(s.Cards, r.calendar(days))
	}
	if caveats := r.caveats(); len(caveats) > 0 {
		s.Cards = append(s.Cards, page.Card{Title: r.pick("Bear in mind", "유의할 점"), Text: caveats})
	}
	return s, nil
}

func month(d lots.Date) lots.Date { return d.AddDays(1 - d.Time().Day()) }

// bounds returns the first and the last day that were asked about.
func (r *report) bounds() (from, to lots.Date) {
	return cmp.Or(r.Query.From, r.first()), cmp.Or(r.Query.To, r.last())
}

// held counts the days and their rows, and says when they were measured.
func (r *report) held() string {
	rows := 0
	var times []string
	for _, day := range r.days {
		rows += day.Best().Rows
		times = append(times, day.Best().MeasuredAt.Format("2006-01-02 15:04"))
	}
	return r.say("The page rests on %[1]s of the %[2]s feed (%[3]s), with %[4]s, measured %[5]s KST.",
		"%[2]s 자료 %[1]s치(%[3]s), 모두 %[4]s입니다. 수집 시각: %[5]s.",
		r.dayCount(len(r.days)), r.word(glossary{"realtime": {"realtime", "실시간 경매"}, "origin": {"origin", "경매 원천"}}, string(r.days[0].Best().Feed)),
		r.span(), r.rows(rows), r.between(slices.Min(times), slices.Max(times)))
}

// caveats returns what weakens every figure of the page.
func (r *report) caveats() []string {
	var list []string
	if unseen := len(r.missing); unseen > 0 {
		list = append(list, r.say("Not looked at: %s in this span. That does not mean that nothing traded.",
			"이 기간 중 %s은 수집하지 않았습니다. 거래가 없었다는 뜻은 아닙니다.", r.dayCount(unseen)))
	}
	if slices.ContainsFunc(r.days, func(d store.Day) bool { return !d.Best().WholeDay() }) {
		list = append(list, r.pick("A day marked * holds some products only, so its rows are not the whole day's.",
			"* 표시가 있는 날은 일부 품목만 수집했으므로, 그날 전체의 거래가 아닙니다."))
	}
	return append(list, r.warnings(r.basis, nil)...)
}

func daysBetween(from, to lots.Date) int {
	return int((to.Time().Unix() - from.Time().Unix()) / (24 * 60 * 60))
}

// calendar draws the days of one month.
func (r *report) calendar(days []store.Day) page.Card {
	start := month(days[0].Date).Time()
	from, to := r.bounds()
	from, to = max(from, lots.DateOf(start)), min(to, lots.DateOf(start.AddDate(0, 1, -1)))
	command := commandLine(slices.Concat([]string{"list"}, r.Source, dateFlags(from, to))...)
	c := chart.Calendar{
		Frame: r.frame(start.Format(r.pick("January 2006", "2006년 1월")), r.pick("Rows held for each settlement day", "정산일별로 수집된 행 수"), command),
		Year:  start.Year(), Month: start.Month(), Days: map[int]chart.Day{},
		Weekdays: [7]string(strings.Fields(r.pick("Mon Tue Wed Thu Fri Sat Sun", "월 화 수 목 금 토 일"))),
	}
	for n := from.Time().Day(); n <= to.Time().Day(); n++ {
		c.Days[n] = chart.Day{Fill: chart.Empty, Key: r.pick("not looked at", "수집하지 않음")}
	}
	for _, day := range days {
		c.Days[day.Date.Time().Day()] = r.calendarDay(day.Best())
	}
	return page.Card{Chart: c, Command: command}
}

func (r *report) calendarDay(snap store.Judged) chart.Day {
	d := chart.Day{Text: number(snap.Rows), Tip: r.rows(snap.Rows)}
	if snap.Rows >= 10_000 { // a cell has room for about five characters
		d.Text = r.say("%.0[1]fk", "%.2[2]g만", float64(snap.Rows)/1e3, float64(snap.Rows)/1e4)
	}
	if !snap.WholeDay() {
		d.Text += "*"
	}
	switch {
	case snap.Completeness == lots.Partial || snap.Doubts.RowsLost > 0:
		d.Fill, d.Key = chart.Short, r.pick("partial", "일부만 수집")
	case snap.Doubts.Incomplete != "" || snap.Doubts.Orphaned || snap.Doubts.Unchecked:
		d.Fill, d.Key = chart.Doubtful, r.pick("completeness unknown", "온전한지 알 수 없음")
	case snap.Doubts.Open:
		d.Fill, d.Key = chart.Pending, r.pick("measured while open", "마감 전에 수집")
	case snap.Completeness == lots.Declared:
		d.Fill, d.Key = chart.Light, r.pick("declared complete", "온전함(수집자 선언)")
	default:
		d.Fill, d.Key = chart.Full, r.pick("counted complete", "온전함(건수 확인)")
	}
	return d
}

// monthDay writes a date without its year, where a chart's title has given it.
func monthDay(d lots.Date) string { return d.Time().Format("01-02") }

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
	return page.Section{ID: "terms", Title: r.pick("Terms", "용어"), Cards: append([]page.Card{{Tables: []reports.Table{t}}}, r.marketNames()...)}
}
