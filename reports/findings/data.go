package findings

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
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
	from, to := r.bounds()
	if unseen := daysBetween(from, to) + 1 - len(r.days); unseen > 0 {
		list = append(list, r.say("Not looked at: %s in this span. That does not mean that nothing traded.",
			"이 기간 중 %s은 수집하지 않았습니다. 거래가 없었다는 뜻은 아닙니다.", r.dayCount(unseen)))
	}
	if slices.ContainsFunc(r.days, func(d store.Day) bool { return !d.Best().WholeDay() }) {
		list = append(list, r.pick("A day marked * holds some products only, so its rows are not the whole day's.",
			"* 표시가 있는 날은 일부 품목만 수집했으므로, 그날 전체의 거래가 아닙니다."))
	}
	return append(list, r.warnings(r.basis)...)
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

func (r *report) calendarDay(snap store.Snapshot) chart.Day {
	d := chart.Day{Text: number(snap.Rows)}
	if !snap.WholeDay() {
		d.Text += "*"
	}
	switch {
	case snap.Completeness == lots.Partial:
		d.Fill, d.Key = chart.Short, r.pick("partial", "일부만 수집")
	case !snap.Completeness.Complete():
		d.Fill, d.Key = chart.Doubtful, r.pick("completeness unknown", "온전한지 알 수 없음")
	case !snap.Closed():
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
