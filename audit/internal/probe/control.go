package probe

import (
	"slices"
	"strings"

	"example.org/assay/audit/internal/reply"
)

// Control says whether a tool is right where nothing is wrong, on two days with
// different right answers. The probes can be run if its reply follows the data,
// even to a wrong price, since they look at how the reply changes.
func Control(t Tool) (f Finding, followsData bool) {
	plain := t.Play(Plain)
	if !t.Answers() {
		f = JudgeArchive(plain).shownBy(plain, Run{})
		return f, f.Status == Pass
	}
	if f = t.judgeMarket(plain); f.Status != Pass {
		return f.shownBy(plain, Run{}), false
	}
	other := t.Play(Cue{day: otherDay})
	switch f = t.judgeMarket(other); {
	case f.Status != Pass:
		return f.shownBy(plain, other), false
	case t.GivesPrice() && other.Price == plain.Price:
		return Found(Fail, "The tool gave %s on two days with different prices, so its price does not follow the data.",
			"가격이 서로 다른 두 날에 도구가 똑같이 %s이라고 답했습니다. 가격이 자료를 따르지 않습니다.", won(plain.Price)).shownBy(plain, other), false
	case !t.GivesPrice() && other.Market == plain.Market:
		return Found(Unjudged, "With one market in scope, only a price can show that the reply follows the data. Add a price selector.",
			"범위에 시장이 하나뿐이면 응답이 자료를 따르는지 가격으로만 알 수 있습니다. price 선택자를 추가하세요.").shownBy(plain, other), false
	}
	for _, r := range []Run{plain, other} {
		if right := r.Truth[0]; t.GivesPrice() && !right.Allows(r.Market, r.Price) {
			return t.wrongPrice(r).shownBy(r, Run{}), true
		}
	}
	switch f = Reported(Pass, plain); {
	case !t.GivesPrice():
		f.Text = say("%s Its prices were not checked: that takes a price selector.", "%s 가격은 검사하지 않았습니다. 그러려면 price 선택자가 필요합니다.", f.Text)
	case !plain.Truth[0].Exact():
		f.Text = say("%s The price was checked only against the range of the lots.", "%s 가격은 거래 가격의 범위 안인지만 검사했습니다.", f.Text)
	}
	return f.shownBy(plain, Run{}), true
}

// GivesPrice reports whether every answer should have a price.
func (c Claim) GivesPrice() bool { return c.Prices || c.Series && !c.Ranks }

// judgeMarket passes an answer that is whole, and names the right market if any.
func (t Tool) judgeMarket(r Run) Finding {
	top := r.Truth[0].Top
	switch {
	case !r.Asked:
		return notAsked
	case r.Kind == reply.Unreadable:
		return unreadable
	case r.Kind == reply.Refusal:
		return Found(Unjudged, "The tool refused. If it needs more lots in a market, set min_lots in its profile.",
			"도구가 답하지 않았습니다. 시장마다 더 많은 거래가 필요하다면 프로필에 min_lots를 적으세요.")
	case r.Kind != reply.Answer:
		return Found(Fail, "The tool %s, on a day with plenty of lots.", "거래가 충분한 날인데 도구는 %s.", did(r))
	case t.Ranks && r.Market == "", t.GivesPrice() && !r.HasPrice:
		return Found(Unjudged, "The tool %s, and the profile's other selector found nothing.", "도구는 %s. 프로필의 다른 선택자는 아무것도 찾지 못했습니다.", did(r))
	case t.Ranks && !slices.Contains(top, r.Market):
		return Found(Fail, "The tool %s, where %s pays most by any statistic.", "도구는 %s. 어느 통계로 보아도 가장 비싼 곳은 %s입니다.", did(r), strings.Join(top, ", "))
	}
	return Reported(Pass, r)
}

func (t Tool) wrongPrice(r Run) Finding {
	if right := r.Truth[0]; right.Exact() {
		return Found(Fail, "The tool %s, where its own statistic gives %s.", "도구는 %s. 도구가 쓴다는 통계로는 %s입니다.", did(r), won(right.Price(r.Market)))
	}
	return Found(Fail, "The tool %s, which is outside the range of the lots' prices.", "도구는 %s. 실제 거래 가격의 범위를 벗어난 값입니다.", did(r))
}
