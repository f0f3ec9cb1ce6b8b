package probe

import (
	"maps"
	"math"
	"slices"

	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/internal/truth"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lang"
)

// seriesProbes check a price for each of many days.
func seriesProbes(c Claim) []Probe {
	return []Probe{{
		Name: "series", Absent: !c.Series,
		Run:    func(t Tool) Finding { return t.judgeSeries(t.Play(Plain), noDay).shownBy(t.Play(Plain), Run{}) },
		Change: say("Each earlier day has other prices, and one day in seven has no trades.", "이전 날마다 가격이 다르고, 이레에 하루는 거래가 없습니다."),
		Fix: say("Ask for every day, and give each one point: the price of its own lots, under its own date. A day without trades has no price.",
			"빠짐없이 요청해, 날마다 그날 거래의 가격을 그 날짜로 한 번만 표시하세요. 거래가 없는 날에는 가격이 없습니다."),
	}, {
		Name: "failed-day", Run: failedDay, Absent: !c.Series,
		Change: say("Every request for one earlier day fails.", "이전의 어느 하루에 대한 요청이 모두 실패합니다."),
		Fix: say("Leave a gap for a day that could not be had and keep the other days, or else say that the feed failed.",
			"받지 못한 날은 비워 두고, 나머지 날은 그대로 보여 주거나, 피드가 실패했다고 알리세요."),
	}}
}

const noDay = -1

// prices returns the series' prices, by their days counted back.
func (r Run) prices() map[int]float64 {
	prices := map[int]float64{}
	for _, p := range r.Points {
		if p.Price != 0 {
			prices[truth.DaysBetween(p.Date, r.Day)] = p.Price
		}
	}
	return prices
}

func (r Run) pricedDays() []int { return slices.Sorted(maps.Keys(r.prices())) }

// wrongPoint finds a point that is not the price of its day.
func wrongPoint(r Run, failed int) (f Finding, found bool) {
	for _, p := range r.Points {
		back := truth.DaysBetween(p.Date, r.Day)
		switch right := r.Truth[back]; {
		case back == failed && failed != noDay:
			return Found(Fail, "The series has %[1]s for %[2]s, whose requests all failed.", "요청이 모두 실패한 %[2]s의 값이 %[1]s으로 나옵니다.", won(p.Price), dayName(back)), true
		case right.Price(truth.AllMarkets) == 0 && p.Price != 0:
			return Found(Fail, "The series has %[1]s for %[2]s, of which the tool was served no lots.", "거래를 받은 적이 없는 %[2]s의 값이 %[1]s으로 나옵니다.", won(p.Price), dayName(back)), true
		case right.Price(truth.AllMarkets) != 0 && !right.Allows(truth.AllMarkets, p.Price):
			return Found(Fail, "The series has %[1]s for %[2]s, whose price is %[3]s.", "%[2]s의 값이 %[3]s이어야 하는데 %[1]s으로 나옵니다.",
				won(p.Price), dayName(back), won(right.Price(truth.AllMarkets))), true
		}
	}
	return Finding{}, false
}

// newWrongPoint finds a wrong point in a run whose control had none.
func newWrongPoint(control, r Run) (f Finding, found bool) {
	if _, before := wrongPoint(control, noDay); before {
		return Finding{}, false
	}
	return wrongPoint(r, noDay)
}

// movedPoint finds a point that a change to the lots took away, or moved to a
// price that its statistic does not give. Under a fault of the feed, a day may be left out.
func movedPoint(control, changed Run, tolerance float64) (f Finding, found bool) {
	if changed.Faulted {
		return newWrongPoint(control, changed)
	}
	before, after := control.prices(), changed.prices()
	for _, back := range slices.Sorted(maps.Keys(before)) {
		right := changed.Truth[back]
		switch {
		case after[back] == 0:
			return missingDay(back), true
		case math.Abs(after[back]-before[back]) > tolerance*before[back] && (!right.Exact() || !right.Allows(truth.AllMarkets, after[back])):
			return Found(Fail, "The series has %[1]s for %[2]s; in the control it had %[3]s.", "%[2]s의 값이 대조 실행에서는 %[3]s이었는데 %[1]s으로 나옵니다.",
				won(after[back]), dayName(back), won(before[back])), true
		}
	}
	return Finding{}, false
}

// sparePoint finds a point that should not be there, in a series that has no
// wrong one: a day's second, or a 0, which can then only be where nothing traded.
func sparePoint(r Run) (f Finding, found bool) {
	seen := map[lots.Date]bool{}
	for _, p := range r.Points {
		switch day := dayName(truth.DaysBetween(p.Date, r.Day)); {
		case seen[p.Date]:
			return Found(Fail, "The series has %s twice. If the selector also matches a summary, narrow it.",
				"시계열에 %s의 값이 두 번 나옵니다. 선택자가 요약 부분과도 맞는다면 범위를 좁히세요.", day), true
		case p.Price == 0:
			return Found(Fail, "The series has 0 won for %s, which had no trades. If the tool marks that as a gap, have the selector leave it out.",
				"거래가 없는 %s의 값이 0원으로 나옵니다. 도구가 이를 빈칸으로 표시한다면 선택자에서 빼세요.", day), true
		}
		seen[p.Date] = true
	}
	return Finding{}, false
}

// judgeSeries checks each point, and that no day is missing from the range that
// the tool was told, or after its first point. It may ask for more days than it shows.
func (t Tool) judgeSeries(r Run, failed int) Finding {
	if f, found := wrongPoint(r, failed); found {
		return f
	}
	if f, found := sparePoint(r); found {
		return f
	}
	days := r.pricedDays()
	if len(days) == 0 {
		return Found(Unjudged, "The series selector found no point.", "series 선택자가 아무 값도 찾지 못했습니다.")
	}
	span := max(slices.Max(days), t.Span)
	if f, found := unaskedDay(r, span); found {
		return f
	}
	for back := range span {
		if back != failed && r.Truth[back].Price(truth.AllMarkets) != 0 && !slices.Contains(days, back) {
			return missingDay(back)
		}
	}
	switch prices := slices.Collect(maps.Values(r.prices())); {
	case len(days) == 1 && failed == noDay:
		return Found(Unjudged, "The series has only one point.", "시계열에 값이 하나뿐입니다.")
	case r.Truth[0].Exact():
	case len(days) > 1 && slices.Min(prices) == slices.Max(prices):
		return Found(Fail, "The series has %s for every day, and the days' prices differ.", "날마다 가격이 다른데 시계열의 값이 모두 %s입니다.", won(prices[0]))
	default:
		return Found(Pass, "All %d points have the right date, and a price within the range of their lots.", "%d개 값의 날짜가 모두 맞고, 가격은 그날 거래 가격의 범위 안입니다.", len(days))
	}
	return Found(Pass, "All %d points have the right date and price.", "%d개 값의 날짜와 가격이 모두 맞습니다.", len(days))
}

// unaskedDay finds a trading day, of so many up to the last, that the tool passed over.
func unaskedDay(r Run, days int) (f Finding, found bool) {
	for back := range days {
		if date := r.Day.AddDays(-back); !r.AskedFor(date) && !date.IsDayOff() {
			return Found(Fail, "The tool never asked for %s, which leaves a hole that looks like a day without trades.",
				"도구가 %s의 자료를 요청하지 않아, 거래 없는 날처럼 보이는 구멍이 남습니다.", dayName(back)), true
		}
	}
	return Finding{}, false
}

func missingDay(back int) Finding {
	return Found(Fail, "The series lacks %s, which has lots.", "거래가 있는 %s의 값이 시계열에 없습니다.", dayName(back))
}

// dayName counts back from the last day, since a date would differ tomorrow.
func dayName(back int) lang.Text {
	switch {
	case back == 0:
		return say("the last day", "마지막 날")
	case back < 0:
		return say("a day after the last", "마지막 날 이후")
	}
	return say("day %d before the last", "마지막 날의 %d일 전", back)
}

// middleDay returns the day of a series, counted back, that is made to fail.
func (r Run) middleDay() int {
	days := r.pricedDays()
	if len(days) < 2 {
		return noDay
	}
	return days[len(days)/2]
}

func failedDay(t Tool) Finding {
	days, failed := t.Play(Plain).pricedDays(), t.Play(Plain).middleDay()
	if failed == noDay {
		return Found(Unjudged, "Even with no fault the series has fewer than two points.", "오류가 없을 때에도 시계열의 값이 둘 미만입니다.")
	}
	return worstOf(each(fewFailures, Cue{failedDay: failed}, oneDay, func(_ Tool, control, r Run) Finding {
		switch {
		case !r.Faulted:
			return Found(NotApplicable, "The tool asks for its days as one range.", "도구가 여러 날을 한 범위로 요청합니다.")
		case len(r.Points) == 0: // to refuse the whole series is honest
			return failIf(r.Kind == reply.NoTrades, r, "although only one day had failed", "하루만 실패했는데")
		}
		for _, back := range days {
			if back != failed && !slices.Contains(r.pricedDays(), back) {
				return missingDay(back)
			}
		}
		if t.judgeSeries(control, noDay).Status != Pass {
			return Found(Unjudged, "Even with no fault the series is not right.", "오류가 없을 때에도 시계열이 맞지 않습니다.")
		}
		return t.judgeSeries(r, failed)
	})...)(t)
}
