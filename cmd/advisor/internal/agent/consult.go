package agent

import (
	"context"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"

	"example.org/assay/cmd/advisor/internal/model"
	"example.org/assay/datasets/lots"
	"example.org/assay/stats/evidence"
)

// A Picker is a model as the advisor sees it: it gives tool calls and no prose.
type Picker interface {
	Pick(context.Context, model.Request) ([]model.Call, error)
}

// The reasons for which a model's turn is refused.
const (
	NoToolCall     evidence.Reason = "no_tool_call"    // no tool, the wrong one, or a call written as text
	WrongArguments evidence.Reason = "wrong_arguments" // another product or date than the question's
	TwoComparisons evidence.Reason = "two_comparisons"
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
			"For a question about where to sell or what was paid, call %s exactly once, with the product and the date that it names. "+
			"Write nothing else.", today, today.Time().Weekday(), CompareTool),
		Question: text,
		Tools: []model.Tool{
			{Name: CompareTool, Description: "Rank the markets for one product on one day.", Parameters: []model.Parameter{
				{Name: "product", Description: "The product, as the question names it.", Required: true},
				{Name: "date", Description: "The day as YYYY-MM-DD. Leave it out if the question names none."},
			}},
			{Name: HoldingsTool, Description: "List the days and products that are held. It gives no prices."},
		},
	}
}

// A modelError is a model that could not be asked.
type modelError struct{ error }

func (e modelError) Unwrap() error { return e.error }

// consult lets the model pick the tool, afresh each time, until it picks right.
func (r *request) consult(ctx context.Context, text string) (Reply, error) {
	for attempts := 1; ; attempts++ {
		calls, err := r.options.Model.Pick(ctx, Prompt(text, r.today))
		if err != nil && !errors.Is(err, model.ErrGarbled) {
			return Reply{}, modelError{err}
		}
		reply, fault, err := r.run(ctx, calls)
		if fault != "" {
			if fault != TwoComparisons && attempts <= r.options.Retries {
				continue
			}
			reply = r.giveUp(fault)
		}
		reply.Result.Attempts = attempts
		return reply, err
	}
}

// run runs the comparison that the model called for, or finds fault with its
// turn. What is compared is the question's own product and date: the model's
// arguments are checked against them, and go no further.
func (r *request) run(ctx context.Context, calls []model.Call) (_ Reply, fault evidence.Reason, _ error) {
	comparisons := 0
	for _, call := range calls {
		if call.Tool == CompareTool {
			comparisons++
		}
	}
	switch {
	case comparisons > 1:
		return Reply{}, TwoComparisons, nil
	case comparisons == 0 || len(calls) > comparisons:
		return Reply{}, NoToolCall, nil
	}
	var passed struct {
		Product string    `json:"product"`
		Date    lots.Date `json:"date"`
	}
	if json.Unmarshal([]byte(calls[0].Arguments), &passed) != nil {
		return Reply{}, WrongArguments, nil
	}
	if q, doubt := r.read(passed.Product); doubt != nil || q.Product != r.Product {
		return Reply{}, WrongArguments, nil
	}
	reply, err := r.compare(ctx)
	// For a question with no date, the day that is used is as good as none.
	if err == nil && passed.Date != r.Date && passed.Date != reply.Result.Date {
		return Reply{}, WrongArguments, nil
	}
	return reply, "", err
}

func (r *request) giveUp(fault evidence.Reason) Reply {
	why := r.say("the language model did not call for the comparison.", "언어 모델이 비교를 요청하지 않았습니다.")
	switch fault {
	case WrongArguments:
		why = r.say("the language model asked about another product or day.", "언어 모델이 질문과 다른 품목이나 날짜를 조회하려 했습니다.")
	case TwoComparisons:
		why = r.say("the language model called for several comparisons at once.", "언어 모델이 한꺼번에 여러 비교를 요청했습니다.")
	}
	return r.refuse(fault, why, r.nothingCompared(), r.tryAgain())
}
