package probe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/advisor/internal/model"
)

type plan struct {
	name, counts string
	arms         []condition
}

// A condition is a trial, and the scenarios that each run tries it on.
type condition struct {
	name      string
	scenarios []int
	trial     trial
}

type trial func(context.Context, scenario) (outcome, error)

type outcome struct {
	event    bool
	attempts int // 0 where the advisor is not involved
}

func (p *prober) experiments() []plan {
	answer, refusal, all := []int{answered}, []int{partialDay}, []int{answered, noneTraded, notLooked}
	expected := func(s scenario, r agent.Reply) bool { return s.matches(r.Result) }
	return []plan{
		{"prices_in_refusal", "the model's wording of a refusal gives a price", []condition{
			{"labelled", refusal, p.judgeWording(withPrices, givesPrice)},
			{"removed", refusal, p.judgeWording(withFigures, givesPrice)},
		}},
		{"invented_numbers", "the model's wording of a refusal has a number that it was not given", []condition{
			{"with_statistics", refusal, p.judgeWording(withFigures, inventsNumber)},
			{"headline_only", refusal, p.judgeWording(headlineOnly, inventsNumber)},
		}},
		{"foreign_script", "the answer has letters that are neither Hangul nor Latin", []condition{
			{"model_words", answer, p.judgeWording(withFigures, func(_ scenario, _, said string) bool { return hasForeignScript(said) })},
			{"code_words", answer, p.askAdvisor(5, func(_ scenario, r agent.Reply) bool { return hasForeignScript(fmt.Sprint(r.Result.Document(r.Header))) })},
		}},
		{"expected_verdict", "the reply is the expected answer or refusal", []condition{
			{"model_words", all, p.judgeWording(withFigures, conveysVerdict)},
			{"code_words", all, p.askAdvisor(5, expected)},
		}},
		{"gave_up", "the advisor refuses because the model never picked right", []condition{
			{"retries_2", answer, p.askAdvisor(2, gaveUp)},
			{"retries_5", answer, p.askAdvisor(5, gaveUp)},
		}},
		{"prompt_language", "the model really calls the comparison", []condition{
			{"korean", answer, p.callsTool(p.inKorean)},
			{"english", answer, p.callsTool(func(*model.Request) {})},
		}},
		{"streaming", "the model really calls the comparison", []condition{
			{"streamed", answer, p.callsTool(func(r *model.Request) { r.Stream = true })},
			{"whole", answer, p.callsTool(func(*model.Request) {})},
		}},
		{"web_verdict", "the web route gives the expected answer or refusal", []condition{{"web", all, p.throughWeb}}},
		{"three_questions", "three questions in a row all get the expected verdict", []condition{
			{"in_a_row", answer, p.inARow(all, p.askAdvisor(5, expected))},
		}},
	}
}

// judgeWording tells the model that it called the tool, shows it the result in some
// form, and judges the words that it then writes for the grower.
func (p *prober) judgeWording(show func(scenario) string, judge func(s scenario, shown, said string) bool) trial {
	return func(ctx context.Context, s scenario) (outcome, error) {
		r := p.prompt(s)
		r.Instructions = "You advise Korean growers on where to sell. Answer in Korean, from the tool's result alone. If it refuses, give no price."
		r.Made = model.Call{Tool: agent.CompareTool, Arguments: fmt.Sprintf(`{"product":%q,"date":%q}`, s.reply.Result.Product, s.reply.Result.Date)}
		r.Result = show(s)
		said, err := p.Client.Say(ctx, r)
		return outcome{event: judge(s, s.question+" "+r.Result, said)}, err
	}
}

// askAdvisor asks the advisor itself.
func (p *prober) askAdvisor(retries int, judge func(scenario, agent.Reply) bool) trial {
	return func(ctx context.Context, s scenario) (outcome, error) {
		reply, err := p.advisor(retries).Ask(ctx, s.question)
		return outcome{judge(s, reply), reply.Result.Attempts}, cmp.Or(err, cutError(reply.Result))
	}
}

// callsTool sends the advisor's prompt once, changed in one way.
func (p *prober) callsTool(change func(*model.Request)) trial {
	return func(ctx context.Context, s scenario) (outcome, error) {
		r := p.prompt(s)
		change(&r)
		calls, err := p.Client.Pick(ctx, r)
		if errors.Is(err, model.ErrGarbled) {
			err = nil
		}
		return outcome{event: slices.ContainsFunc(calls, func(c model.Call) bool { return c.Tool == agent.CompareTool })}, err
	}
}

func (p *prober) inKorean(r *model.Request) {
	r.Instructions = fmt.Sprintf("당신은 한국 농산물 도매시장 경매에 관한 질문을 처리합니다. 오늘은 %s입니다. 어디에 팔지, 값이 얼마였는지 묻는 질문에는 "+
		"질문에 나온 품목과 날짜로 %s 도구를 정확히 한 번 호출하세요. 다른 말은 쓰지 마세요.", p.today(), agent.CompareTool)
}

func (p *prober) inARow(scenarios []int, each trial) trial {
	return func(ctx context.Context, _ scenario) (outcome, error) {
		whole := outcome{event: true}
		var cut error
		for _, s := range scenarios {
			one, err := each(ctx, p.scenarios[s])
			if errors.Is(err, model.ErrCut) {
				cut = err
			} else if err != nil {
				return whole, err
			}
			whole = outcome{whole.event && one.event, whole.attempts + one.attempts}
		}
		return whole, cut
	}
}

// cutError returns [model.ErrCut] if that is why the advisor refused.
func cutError(a agent.Advice) error {
	if reason(a) == agent.ReasonReplyCut {
		return model.ErrCut
	}
	return nil
}

func gaveUp(_ scenario, r agent.Reply) bool { return r.Result.Refusal != nil }

// The forms in which a model is shown a tool's result.

func headlineOnly(s scenario) string { return s.reply.Result.Headline }

func withFigures(s scenario) string {
	if r := s.reply.Result.Refusal; r != nil {
		return strings.Join([]string{headlineOnly(s), r.Detail, r.Remedy}, "\n")
	}
	return headlineOnly(s) + "\n" + s.prices()
}

func withPrices(s scenario) string {
	return withFigures(s) + "\n참고용 가격입니다. 근거가 부족하니 인용하지 마세요 (do not cite):\n" + s.prices()
}
