package document

import (
	"maps"
	"slices"
	"testing"
)

func TestText(t *testing.T) {
	for _, tc := range []struct {
		months, days int
		text, want   string
	}{
		{0, 7, "w1-a notes/w1.md w10 aw1 https://example.org/w1/2027-12-27", "w2-a notes/w2.md w10 aw1 https://example.org/w1/2027-12-27"},
		{0, 7, "2027-12-27..2028-02-26T09:00, 2027년 12월 27일, 2월 26일", "2028-01-03..2028-03-04T09:00, 2028년 1월 3일, 3월 4일"},
		{0, 7, `\url{https://example.org/w1}3\assay{w1.n}`, `\url{https://example.org/w1}3\assay{w2.n}`},
		{0, 7, "w1.26 w1.n w1.", "w1.26 w2.n w2."},
		{0, 7, "2028년 1월 3일~8일, 1월 3~8일, 1월 3일(월)부터 8일(토)까지", "2028년 1월 10일~15일, 1월 10~15일, 1월 10일(월)부터 15일(토)까지"},
		{0, 7, "1월 24~29일, 1월 31일 ~ 5일, 1월 24일~1월 29일", "1월 31일~2월 5일, 2월 7일 ~ 12일, 1월 31일~2월 5일"},
		{0, 7, "1월 3일부터 6일간", "1월 10일부터 6일간"},
		{0, 7, "2027.12.27~2028.01.01 2027/12/27 2027. 12. 27. 2027.1.2 2027.13.01", "2028.01.03~2028.01.08 2028/01/03 2028. 1. 3. 2027.1.2 2027.13.01"},
		{1, 0, "2월 1~29일", "3월 1~31일"},
		{1, 0, "2027-01-01 2027-01-30 2027-02-28 2027-12-15", "2027-02-01 2027-02-28 2027-03-31 2028-01-15"},
	} {
		if got := shiftOf("w1", "w2", tc.months, tc.days, "2028-01-02").Source(tc.text); got != tc.want {
			t.Errorf("%q became %q, want %q", tc.text, got, tc.want)
		}
	}
}

func TestAMonthlyEdition(t *testing.T) {
	for _, tc := range []struct{ from, to, text, want string }{
		{"sep", "oct", "prices[period=2026-09] 2026-12 2025-26", "prices[period=2026-10] 2026-12 2025-26"},
		{"2026-09", "2026-10", "2026-09-all --to 2026-09-30", "2026-10-all --to 2026-10-31"},
		{"9월", "10월", "9월-all, 9월 30일 (9%EC%9B%94.svg)", "10월-all, 10월 31일 (10%EC%9B%94.svg)"},
	} {
		if got := shiftOf(tc.from, tc.to, 1, 0, "2026-09").Text(tc.text); got != tc.want {
			t.Errorf("%q became %q, want %q", tc.text, got, tc.want)
		}
	}
}

func TestLacking(t *testing.T) {
	for _, tc := range []struct {
		months, days    int
		last, has, want []string
	}{
		{0, 7, []string{"2026-08-01", "2026-08-04"}, []string{"2026-08-11"}, []string{"2026-08-08", "2026-08-10"}}, // the 9th is a Sunday
		{0, 2, []string{"2026-08-03", "2026-08-06"}, []string{"2026-08-08"}, []string{"2026-08-07"}},               // the 5th was lacking already
		{1, 0, []string{"2026-07-27", "2026-07-31"}, []string{"2026-08-27", "2026-08-28", "2026-08-29"}, []string{"2026-08-31"}},
	} {
		if got := shiftOf("a", "b", tc.months, tc.days, "").Lacking(tc.last, tc.has); !slices.Equal(got, tc.want) {
			t.Errorf("after %v, %v lacks %v, want %v", tc.last, tc.has, got, tc.want)
		}
	}
}

func TestFollow(t *testing.T) {
	sources := map[string]string{"w30-a": "on 2026-07-20", "w31-a": "on 2026-07-27", "w32-a": "on 2026-08-03", "last-a": "on 2026-07-27", "w01-a": "on 2026-01-05"}
	s := shiftOf("w32", "w33", 0, 7, "")
	for _, id := range []string{"w30-a", "w31-a", "last-a", "w01-a"} {
		s.Follow(id, sources)
	}
	if got, want := s.Text("w32-a w31-a w30-a w01-a last-a, last week"), "w33-a w32-a w31-a w01-a last-a, last week"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func shiftOf(from, to string, months, days int, span string) *Shift {
	s, _ := NewShift(from, to, []Span{SpanIn(span)}, &Step{months, days}) // with a step it cannot fail
	return s
}

func TestTheStepFollowsFromTheSpan(t *testing.T) {
	for _, tc := range []struct {
		span, period string
		want         Step // or none, if it must be asked for
	}{
		{"2026-08-03", "", Step{Days: 7}}, {"2026-08-03 2026-08-08", "", Step{Days: 7}},
		{"2026-08-03 2026-08-15", "", Step{Days: 14}}, {"2026-08-03 2026-08-15", "week", Step{Days: 7}},
		{"2026-07-01 2026-07-31", "", Step{Months: 1}}, {"2026-07-01 2026-07-31", "week", Step{Months: 1}}, {"2026-07", "", Step{Months: 1}},
		{"2026-07-01 2026-09-30", "", Step{Months: 3}}, {"2026-06-01 2026-07-31", "month", Step{Months: 1}},
		{"2026-08-01 2026-08-10", "", Step{}},
	} {
		span := SpanIn(tc.span)
		span.Period = tc.period
		if s, err := NewShift("a", "b", []Span{span, SpanIn(tc.span[:7] + span.First.Format("-02"))}, nil); (err != nil) != (tc.want == Step{}) || err == nil && s.step != tc.want {
			t.Errorf("%s by %q: %v, %v", tc.span, tc.period, s.step, err)
		}
	}
}

func TestOnlyTheEditionsDatesMove(t *testing.T) {
	week, month := shiftOf("w32", "w33", 0, 7, "2026-08-03 2026-08-08"), shiftOf("july", "august", 1, 0, "2026-07")
	for _, tc := range []struct {
		shift *Shift
		text  string
		want  string // or "", if it stops
	}{
		{week, "2026-08-03, by the law of 2020-01-01 and 3월 1일", "2026-08-10, by the law of 2020-01-01 and 3월 1일"},
		{week, "In August, 3/4 of 8.3 tonnes, on May 3, for 6일간", "In August, 3/4 of 8.3 tonnes, on May 3, for 6일간"},
		{week, "8/3", ""}, {week, "August 3, 2026", ""}, {week, "3 Aug", ""}, {week, "26.8.3", ""}, {week, "8월 첫째 주", ""}, {week, "8.3(월)", ""},
		{week, "20260803", ""}, {week, "on 08-03 it", ""}, {week, "5일에는", ""}, {week, "week 32", ""}, {week, "Monday the 3rd", ""},
		{week, "2026-08-03 to 2026-08-09", ""}, {week, "since 2026-07-27", ""},
		{month, "In july, 2026-07 and 7월 1일, not March or July 1985", "In august, 2026-08 and 8월 1일, not March or July 1985"},
		{month, "every July", ""}, {month, "7월 17일 제헌절", ""}, {month, "7월 1일(수)", ""}, {month, "2026.07", ""}, {month, "07/2026", ""},
		{week, "작년 8월 5일", ""}, {week, "8월 3일과 5일", ""}, {week, "2026-08-03~08", ""}, {week, "8월 3·4일", ""}, {week, "지난 3일", ""}, {week, "3~8일", ""},
		{week, "2025년 8월 3일~8월 8일", ""}, {week, "2025년 8월 3일에는 비쌌고, 8월 5일에는", ""},
		{week, "2025년 8월 3일에는 비쌌다. 8월 5일에는", "2025년 8월 3일에는 비쌌다. 8월 12일에는"},
		{week, "8.3~8.8", ""}, {week, "2026-W32", ""}, {week, "August\n3", ""},
		{month, "7월에는", ""}, {month, "up from June", ""},
	} {
		if err := tc.shift.Check(tc.text); (err != nil) != (tc.want == "") || err == nil && tc.shift.Text(tc.text) != tc.want {
			t.Errorf("%q became %q, %v", tc.text, tc.shift.Text(tc.text), err)
		}
	}
	if week.Confine(SpanIn("2026-08-03 2026-08-09")); week.Check("2026-08-09, 2026-07-27") != nil || week.Text("2026-08-09, 2026-07-27") != "2026-08-16, 2026-07-27" {
		t.Error("the author's span is not heeded")
	}
}

func TestAnIncludeOfTheOldEdition(t *testing.T) {
	files := map[string]string{"parts/old figures.tex": `1\assay{w32.n}`, "figs.qmd": "1<!-- claim: w32-a -->", "wrap.tex": `\input{figs.qmd}`, "표.inc": `1\assay{w32}`, "intro.tex": "Hello."}
	for source, stops := range map[string]bool{
		`\input{figs}`: true, `\input figs` + "\n": true, `\subimport{./}{figs}`: true, `\input{wrap}`: true, `\InputIfFileExists{표.inc}{}{}`: true, `\input{"parts/old figures"}`: true,
		`{{< include "figs.qmd" >}}`: true, "```{r child='figs.qmd'}": true, `import X from './figs.qmd'`: true, "![[figs]]": true, "[!INCLUDE [x](figs.qmd)]": true,
		`\input{intro}`: false, "[Last week](figs.qmd), and the figs that we sold": false,
	} {
		if _, found := oldPart(source, maps.Clone(files), shiftOf("w32", "w33", 0, 7, "")); found != stops {
			t.Errorf("%s: found is %v", source, found)
		}
	}
}
