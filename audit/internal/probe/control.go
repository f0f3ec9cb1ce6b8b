package probe

import (
	"slices"
	"strings"

	"example.org/assay/audit/internal/reply"
)

// Control says whether a tool is right where nothing is wrong, on two days with
// different right answers, and which probes can tell anything after that.
func Control(t Tool) (Finding, Need) {
	switch f, followsData := t.control(); {
	case followsData:
		return f, Data
	case t.Play(Plain).Kind == reply.Answer:
		return f, Answers
	default:
		return f, Requests
	}
}

// control also reports whether the reply follows the data, even to a wrong price.
func (t Tool) control() (f Finding, followsData bool) {
	plain := t.Play(Plain)
	switch {
	case !t.Answers() && !t.Collects:
		return Found(Unjudged, "Nothing that the tool printed, saved or sent followed the planted prices. Name its product with --products, or its scope or its reply in a profile.",
			"도구가 출력하거나 저장하거나 보낸 것 가운데 심어 둔 가격을 따르는 것이 없습니다. --products로 품목을, 또는 프로필로 범위나 응답을 알려 주세요.").shownBy(plain, Run{}), false
	case !t.Answers():
		f = t.JudgeArchive(plain).shownBy(plain, Run{})
		return f, f.Status == Pass
	}
	if f = t.judgeMarket(plain); f.Status != Pass {
		return f.shownBy(plain, Run{}), false
	}
	other := t.Play(OtherDay)
	switch f = t.judgeMarket(other); {
	case f.Status != Pass:
		return f.shownBy(plain, other), false
	case t.GivesPrice() && other.Price == plain.Price:
		f = Found(Fail, "The tool gave %s on two days with different prices, so its price does not follow the data.",
			"가격이 서로 다른 두 날에 도구가 똑같이 %s이라고 답했습니다. 가격이 자료를 따르지 않습니다.", won(plain.Price))
		f.Fix = say("Work the price out from the rows received. Remove any built-in or sample price.", "받은 행으로 가격을 계산하세요. 내장된 가격이나 예시 가격은 지우세요.")
		return f.shownBy(plain, other), false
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
		f.Text = say("%s Its prices were not checked: none was found.", "%s 가격은 찾지 못해 검사하지 않았습니다.", f.Text)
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
	case r.Kind == reply.Hang:
		return stillTrying
	case r.Kind == reply.Unreadable, r.Kind == reply.NoTrades && r.Words == "" && len(r.Points) == 0 && !t.Traced:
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
