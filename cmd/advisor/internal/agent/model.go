package agent

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"

	"example.org/assay/cmd/advisor/internal/model"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/refuse"
)

// A Picker is a language model that returns tool calls only.
type Picker interface {
	Pick(context.Context, model.Request) ([]model.Call, error)
}

// ReasonReplyCut is the refusal when the model's last reply was cut at the token cap.
const ReasonReplyCut refuse.Reason = "reply_cut"

// Refusals because of the model. They are not declared with the others in package
// result, since no library knows that a model exists.
var (
	// No tool, the wrong one, or a call written as text.
	refuseNoToolCall = refuse.Refusal{Reason: "no_tool_call", Detail: nothingCompared, Remedy: tryAgain,
		Why: lang.Text{English: "the language model did not call for the comparison.", Korean: "언어 모델이 비교를 요청하지 않았습니다."}}
	refuseWrongArguments = refuse.Refusal{Reason: "wrong_arguments", Detail: nothingCompared, Remedy: tryAgain,
		Why: lang.Text{English: "the language model asked about another product or day.", Korean: "언어 모델이 질문과 다른 품목이나 날짜를 조회하려 했습니다."}}
	refuseTwoComparisons = refuse.Refusal{Reason: "two_comparisons", Detail: nothingCompared, Remedy: tryAgain,
		Why: lang.Text{English: "the language model called for several comparisons at once.", Korean: "언어 모델이 한꺼번에 여러 비교를 요청했습니다."}}
	refuseReplyCut = refuse.Refusal{Reason: ReasonReplyCut, Detail: nothingCompared,
		Why: lang.Text{English: "the language model's reply was cut at its token cap.", Korean: "언어 모델의 응답이 토큰 한도에서 잘렸습니다."},
		Remedy: lang.Text{English: "Ask whoever runs this service to raise the cap, or to use a model that does not think aloud.",
			Korean: "운영자에게 토큰 한도를 늘리거나 추론 과정을 쓰지 않는 모델로 바꿔 달라고 요청하세요."}}
	refuseModelSilent = refuse.Refusal{Reason: refuse.ReasonFailed, Detail: nothingCompared, Remedy: tryAgain,
		Why: lang.Text{English: "the language model did not respond.", Korean: "언어 모델이 응답하지 않았습니다."}}

	nothingCompared = lang.Text{English: "No comparison can be shown. That says nothing about the markets.",
		Korean: "비교 결과를 보여 드릴 수 없습니다. 시장의 거래와는 관계없는 문제입니다."}
	tryAgain = lang.Text{English: "Ask again, and if it keeps happening tell whoever runs this service.",
		Korean: "다시 물어보시고, 계속되면 운영자에게 알려 주세요."}
)

// The tools that a model is offered.
const (
	CompareTool  = "compare_markets"
	HoldingsTool = "list_holdings"
)

// Prompt returns all that a model is sent for a question, on every attempt.
func Prompt(text string, today lots.Date) model.Request {
	return model.Request{
		Instructions: fmt.Sprintf("You route questions about Korea's wholesale produce auctions. Today is %s, a %s. "+
			"For a question about where to sell, prices or volumes, call %s exactly once, with the product and the date that it names. "+
			"Write nothing else.", today, today.Time().Weekday(), CompareTool),
		Question: text,
		Tools: []model.Tool{
			{Name: CompareTool, Description: "Rank the markets for one product on one day.", Schema: `{"type": "object", "properties": {
				"date": {"type": "string", "description": "The day, as the question names it. Leave it out if the question names none."},
				"product": {"type": "string", "description": "The product, as the question names it."}}, "required": ["product"]}`},
			{Name: HoldingsTool, Description: "List the days and products that are held. It gives no prices.",
				Schema: `{"type": "object", "properties": {}, "required": []}`},
		},
	}
}

// askModel asks the model for a tool call, and retries from scratch while the call is wrong.
func (r *request) askModel(ctx context.Context, text string) (Reply, error) {
	for attempts := 1; ; attempts++ {
		calls, err := r.options.Model.Pick(ctx, Prompt(text, r.today))
		cut := errors.Is(err, model.ErrCut)
		if err != nil && !cut && !errors.Is(err, model.ErrGarbled) {
			return r.refuse(refuseModelSilent), err
		}
		reply, fault, err := r.runCalls(ctx, calls)
		if fault != nil {
			if fault != &refuseTwoComparisons && attempts <= r.options.Retries {
				continue
			}
			if cut && fault != &refuseTwoComparisons {
				fault = &refuseReplyCut
			}
			reply = r.refuse(*fault)
		}
		reply.Result.Attempts = attempts
		return reply, err
	}
}

// runCalls runs the comparison that the model called for, or says why the call
// is wrong. The model's arguments are only checked; the question's own are used.
func (r *request) runCalls(ctx context.Context, calls []model.Call) (_ Reply, fault *refuse.Refusal, _ error) {
	comparisons := len(slices.DeleteFunc(slices.Clone(calls), func(c model.Call) bool { return c.Tool != CompareTool }))
	switch {
	case comparisons > 1:
		return Reply{}, &refuseTwoComparisons, nil
	case comparisons == 0 || len(calls) > comparisons:
		return Reply{}, &refuseNoToolCall, nil
	}
	var passed struct {
		Product string `json:"product"`
		Date    string `json:"date"`
	}
	if json.Unmarshal([]byte(calls[0].Arguments), &passed) != nil {
		return Reply{}, &refuseWrongArguments, nil
	}
	// Small models cannot work out "어제", and put the date in with the product. So code reads both.
	if r.From != "" { // the tool takes one day, so none is right for a run of days
		passed.Date = string(r.named)
	}
	q, doubt := r.read(passed.Date + " " + passed.Product)
	if doubt != nil || q.Product != r.Product {
		return Reply{}, &refuseWrongArguments, nil
	}
	reply, err := r.compare(ctx)
	// If the question has no date, the model may pass none, or the day that was used.
	if err == nil && q.Date != r.named && q.Date != reply.Result.Date {
		return Reply{}, &refuseWrongArguments, nil
	}
	return reply, nil, err
}
