package agent

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/textfmt"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/evidence"
)

// restate says in a reply what it is about, and which words had no part in that.
func (r *request) restate(reply *Reply) {
	advice, q := &reply.Result, r.Question
	q.Date = advice.Date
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
			values[i] = r.language().Pick(naming.WithEnglish(v), v)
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
	if q.Recent && q.Date != "" {
		part("dates", "기간", none, r.say("%s to %s", "%s~%s", firstOfFortnight(q.Date), q.Date))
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

// noteNamedMarkets says where the one market that was named stands, or which of those named have no place.
func (a *Advice) noteNamedMarkets() {
	if note := a.UnrankedNote(); note != "" {
		a.Notes = append(a.Notes, note)
	} else if a.Focus != "" {
		m := a.Markets[a.indexOf(a.Focus)]
		a.note("%[1]s paid a median of %[4]s won/kg over %[5]s lots: number %[2]d of %[3]d.",
			"%[1]s 시장의 중앙값은 kg당 %[4]s원(%[5]s건)으로, %[3]d곳 가운데 %[2]d위입니다.", a.Focus, a.Place(m), a.Compared, whole(m.Median), whole(m.Lots))
	}
}

// whole writes a number rounded to a whole, as 4,183.
func whole[T int | float64](x T) string { return textfmt.Number(x, 0) }
