package agent

import (
	"errors"

	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// refuse returns a refusal of the advisor's own, made before the gate was asked
// or in spite of it. Like the gate's, its headline holds no digit but the date's.
func (r *request) refuse(reason evidence.Reason, why, detail, remedy string) Reply {
	headline := r.say("No answer: %s", "답할 수 없습니다. %s", why)
	if r.Date != "" {
		headline = r.say("No answer for %s: %s", "%s: 답할 수 없습니다. %s", r.Date, why)
	}
	return Reply{
		Header: result.Header{Sample: result.Sample{Unit: "lots"}},
		Result: Advice{Language: r.language(), Verdict: evidence.Verdict{
			Verdict: "refusal", Product: r.Product, Date: r.Date, Headline: headline, MarketsListed: len(lots.Roster()),
			Refusal: &evidence.Refusal{Reason: reason, Detail: detail, Remedy: remedy},
		}},
	}
}

// askBack refuses a question that could not be read in one way only.
func (r *request) askBack(doubt *question.Doubt) Reply {
	why, detail, remedy := r.explain(doubt.Reason)
	reply := r.refuse(evidence.Reason(doubt.Reason), why, detail, remedy)
	reply.Result.Next = r.readings(doubt)
	return reply
}

func (r *request) explain(reason question.Reason) (why, detail, remedy string) {
	whichDay := r.say("Which day do you mean? Write it as Aug 14, 2026-08-14 or yesterday.",
		"어느 날짜를 말씀하시나요? '8월 14일', '2026-08-14', '어제'처럼 적어 주세요.")
	oneAtATime := r.say("Each answer compares the markets for one kind of goods on one day.", "한 번에 하루, 한 가지 상품만 비교합니다.")
	noGuess := r.say("A guess could give you the prices of something else.", "짐작으로 답하면 엉뚱한 값을 알려 드릴 수 있습니다.")
	switch reason {
	case question.TooLong:
		return r.say("the question is too long.", "질문이 너무 깁니다."), oneAtATime,
			r.say("Could you name just the product and the day?", "품목과 날짜만 짧게 적어 주시겠어요?")
	case question.ImpossibleDate:
		return r.say("the calendar has no such day.", "달력에 없는 날짜입니다."), noGuess, whichDay
	case question.TwoDates:
		return r.say("the question names more than one day.", "질문에 날짜가 둘 이상 있습니다."), oneAtATime, whichDay
	case question.UnreadDate:
		return r.say("something in the question looks like a date, and is not one clear day.", "날짜처럼 보이는 말이 있지만 하루로 정할 수 없습니다."),
			noGuess, whichDay + r.say(" If it is an amount, add its unit.", " 수량이라면 단위를 붙여 주세요.")
	case question.FutureDate:
		return r.say("that day has not come yet.", "아직 오지 않은 날짜입니다."), r.noForecast(), r.tryClosedDay()
	case question.NoProduct:
		return r.say("no known product is named.", "질문에서 아는 품목을 찾지 못했습니다."), noGuess,
			r.say("Which product do you mean? Ask as in: where should I sell grapes?", "어떤 품목인가요? '포도 어디에 낼까?'처럼 물어보세요.")
	case question.UnclearProduct:
		return r.say("it is not clear which product is meant.", "어느 품목인지 분명하지 않습니다."), noGuess,
			r.say("Which product do you mean?", "어떤 품목을 말씀하시나요?")
	case question.TwoProducts:
		return r.say("the question names more than one product.", "질문에 품목이 둘 이상 있습니다."), oneAtATime,
			r.say("Which product first?", "어느 품목부터 볼까요?")
	case question.TwoVarieties:
		return r.say("the question names more than one variety.", "질문에 품종이 둘 이상 있습니다."), oneAtATime,
			r.say("Which variety first?", "어느 품종부터 볼까요?")
	case question.TwoPacks:
		return r.say("the question names more than one pack size.", "질문에 포장 크기가 둘 이상 있습니다."), oneAtATime,
			r.say("Which size first?", "어느 크기부터 볼까요?")
	case question.Negation:
		return r.say("the question says what is not wanted.", "무엇을 빼라는 질문은 읽지 못합니다."), noGuess,
			r.say("Could you name only what you do want?", "보고 싶은 품목과 날짜만 적어 주시겠어요?")
	}
	return r.say("a variety, pack or market of the question is not known.", "알지 못하는 품종, 포장 또는 시장이 있습니다."), noGuess,
		r.say("Could you ask without it? The answer lists those that traded.", "그 조건을 빼고 물어보시겠어요? 거래된 품종과 포장을 함께 알려 드립니다.")
}

func (r *request) noForecast() string {
	return r.say("Only prices that were seen are compared. Nothing is forecast.", "실제로 관측된 값만 비교하며, 앞으로의 값은 예측하지 않습니다.")
}

func (r *request) tryClosedDay() string {
	return r.say("Would you like the latest closed day instead? It is no forecast.", "마감된 가장 최근 날짜로 보시겠어요? 예측은 아닙니다.")
}

// stillOpen refuses a day that the clock says has not closed, whatever is held.
func (r *request) stillOpen() Reply {
	reply := r.refuse(evidence.DayOpen, r.say("the day has not closed yet.", "아직 마감되지 않은 날짜입니다."),
		r.say("Its lots are still arriving. ", "거래 내역이 아직 들어오고 있습니다. ")+r.noForecast(), r.tryClosedDay())
	o := offers{request: r}
	o.latestDay(r.Question)
	reply.Result.Next = o.list
	return reply
}

func (r *request) nothingHeld() Reply {
	return r.refuse(evidence.NotLooked, r.say("no whole, closed day is held.", "마감된 온전한 자료가 하루도 없습니다."),
		r.say("That does not mean that nothing traded.", "거래가 없었다는 뜻은 아닙니다."),
		r.say("Have the auction data collected, and then ask again.", "운영자에게 경매 자료의 수집을 요청한 뒤 다시 물어보세요."))
}

// failed refuses after an error, and says only on which side it lay.
func (r *request) failed(err error) Reply {
	if _, ok := errors.AsType[modelError](err); ok {
		return r.refuse(evidence.Failed, r.say("the language model did not respond.", "언어 모델이 응답하지 않았습니다."), r.nothingCompared(), r.tryAgain())
	}
	e := evidence.Fail(r.forGate(r.Date))
	return r.refuse(evidence.Failed, r.say("something went wrong on the way.", "처리하는 중에 문제가 생겼습니다."), e.Result.Detail, e.Result.Remedy)
}

func (r *request) nothingCompared() string {
	return r.say("No comparison can be shown. That says nothing about the markets.", "비교 결과를 보여 드릴 수 없습니다. 시장의 거래와는 관계없는 문제입니다.")
}

func (r *request) tryAgain() string {
	return r.say("Ask again, and if it keeps happening tell whoever runs this service.", "다시 물어보시고, 계속되면 운영자에게 알려 주세요.")
}
