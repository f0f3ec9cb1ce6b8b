package agent

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/textfmt"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/evidence"
)

// restate says in a reply what it is about, and which words had no part in that.
func (r *request) restate(reply *Reply) {
	advice, q := &reply.Result, r.Question
	q.Date = advice.Date
	advice.Intent = q.Intent
	advice.Asked, advice.Language, advice.Narrowed, advice.Unread = q, r.language(), compared(q), q.Unread
	if len(q.Markets) == 1 {
		advice.Focus = q.Markets[0]
	}
	if len(q.Unread) > 0 {
		reply.Add(warn.UnreadWords.With(strings.Join(q.Unread, ", ")).In(r.language()))
	}
	if slices.ContainsFunc(q.Unread, func(word string) bool { return strings.Contains(word, "공판장") || strings.Contains(word, "시장") }) {
		reply.Add(warn.PlaceNotCovered.In(r.language()))
	}

	var parts []string
	part := func(english, korean, otherwise string, values ...string) {
		values = slices.DeleteFunc(slices.Clone(values), func(v string) bool { return v == "" })
		for i, v := range values {
			values[i] = r.language().Pick(naming.WithLatin(v), v)
		}
		parts = append(parts, r.language().Pick(english+": ", korean+" ")+cmp.Or(strings.Join(values, ", "), otherwise))
	}
	all, none := r.say("all", "전체"), r.say("not known", "미정")
	part("Product", "품목", none, q.Product)
	part("variety", "품종", all, q.Variety)
	part("pack", "포장", all, question.Pack(q.PackKg))
	part("origin", "산지", all, q.Origin)
	if q.Grade != "" {
		part("grade", "등급", all, q.Grade)
	}
	part("markets", "시장", all, q.Markets...)
	if q.Houses != nil {
		part("auction houses", "법인", all, q.Houses...)
	}
	if q.Recent && q.Date != "" {
		part("dates", "기간", none, r.say("%s to %s", "%s~%s", q.First(), q.Date))
	} else {
		part("date", "날짜", none, string(q.Date))
	}
	advice.Used = strings.Join(parts, " · ")
}

func (a *Advice) note(english, korean string, args ...any) {
	a.Notes = append(a.Notes, a.Language.Say(english, korean, args...))
}

// Place returns a market's place in an answer, from 1. Equal medians share one.
func (a Advice) Place(m evidence.Market) int {
	return 1 + slices.IndexFunc(a.Markets, func(other evidence.Market) bool { return math.Abs(other.Median-m.Median) <= 1e-9*m.Median })
}

// UnrankedNote names those of a few markets asked about that an answer does not rank. It is empty if there are none.
func (a Advice) UnrankedNote() string {
	unranked := slices.DeleteFunc(slices.Clone(a.Asked.Markets), func(name string) bool { return a.indexOf(name) >= 0 })
	if len(unranked) == 0 || len(a.Asked.Markets) > FewMarkets {
		return ""
	}
	return a.Language.Say("Not ranked, since the data has too few such lots from there: %s.",
		"자료에 해당 거래가 없거나 적어 순위에 없는 시장: %s.", strings.Join(unranked, ", "))
}

func (a Advice) indexOf(market string) int {
	return slices.IndexFunc(a.Markets, func(m evidence.Market) bool { return m.Market == market })
}

// noteChosenDay says which day stands in for one that was not named, and warns if it is old or not the newest.
func (r *request) noteChosenDay(reply *Reply, newest lots.Date) {
	date := reply.Result.Date
	if !r.forToday && r.From == "" {
		reply.Result.Notes = append(reply.Result.Notes, r.say("No date was named, so this is about %s, the latest day that could be used.",
			"날짜를 말씀하지 않으셔서, 쓸 수 있는 가장 최근 날짜인 %s 기준으로 보았습니다.", date))
	}
	if date != newest {
		reply.Add(warn.OlderDay.With(newest, date).In(r.language()))
	}
	if w, old := oldData(date, r.today); old {
		reply.Add(w.In(r.language()))
	}
}

// sayNotToday says, before all else, that an earlier day stands in for today.
func (r *request) sayNotToday(a *Advice) {
	notice := r.say("[Today has not closed, so this is as of %s] ", "[오늘은 아직 마감 전이라 %s 기준] ", a.Date)
	if a.Headline = notice + a.Headline; r.Recent && a.Lately != nil { // the page leads with that
		a.Lately.Summary = notice + a.Lately.Summary
	}
}

// noteHome says what became of the asker's own town.
func (r *request) noteHome(a *Advice) {
	if r.Home != "" && a.Asked.Origin == r.Home {
		a.Notes = append(a.Notes, r.say("%s was read as your home, so only lots from there are compared.", "%s 쪽에 계신 것으로 읽어, 그곳에서 난 물건만 비교했습니다.", r.Home))
	} else if r.Home != "" {
		a.Notes = append(a.Notes, r.say("%s was read as your home. The lots are not only from there.", "%s 쪽에 계신 것으로 읽었습니다. 산지는 그곳으로 좁히지 않았습니다.", r.Home))
	}
}

// whole writes a number rounded to a whole, as 4,183.
func whole[T int | float64](x T) string { return textfmt.Number(x, 0) }
