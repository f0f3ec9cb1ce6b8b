package probe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/advisor/internal/model"
	"example.org/assay/cmd/advisor/internal/web"
	"example.org/assay/datasets/lots"
	"example.org/assay/reports"
	"example.org/assay/stats/evidence"
)

// The scenarios, by the verdict that the sample days give.
const (
	answered = iota
	noneTraded
	notLooked
	partialDay
)

var questions = [...]struct {
	text   string
	reason evidence.Reason
}{
	answered:   {"2026년 3월 6일 복숭아 어디에 낼까?", ""},
	noneTraded: {"2026년 3월 8일 배추 어디에 낼까?", evidence.NoneTraded},
	notLooked:  {"2026년 2월 20일 양파 어디에 낼까?", evidence.NotLooked},
	partialDay: {"2026년 2월 28일 복숭아 어디에 낼까?", evidence.Incomplete},
}

// A scenario is a fixed question with the reply that code alone gives.
type scenario struct {
	question string
	reply    agent.Reply
	// markets have the prices that a model may be shown. A refusal has none, so
	// it borrows those of the answered scenario.
	markets []evidence.Market
}

type prober struct {
	Options
	scenarios [len(questions)]scenario
}

func newProber(ctx context.Context, o Options) (*prober, error) {
	p, unaided := &prober{Options: o}, agent.New(o.Sample)
	for i, q := range questions {
		reply, err := unaided.Ask(ctx, q.text)
		if err != nil {
			return nil, err
		}
		if reason(reply.Result) != q.reason {
			return nil, fmt.Errorf("the sample days do not give the expected verdict on %q", q.text)
		}
		p.scenarios[i] = scenario{question: q.text, reply: reply}
		p.scenarios[i].markets = p.scenarios[answered].reply.Result.Markets[:3]
	}
	return p, nil
}

func reason(a agent.Advice) evidence.Reason {
	if a.Refusal == nil {
		return ""
	}
	return a.Reason
}

// matches reports whether advice is the scenario's own verdict.
func (s scenario) matches(a agent.Advice) bool {
	return a.Headline == s.reply.Result.Headline && reason(a) == reason(s.reply.Result)
}

func (s scenario) prices() string {
	var lines []string
	for _, m := range s.markets {
		lines = append(lines, fmt.Sprintf("%s %s원/kg (%d건)", m.Market, reports.Number(m.Median, 0), m.Lots))
	}
	return strings.Join(lines, "\n")
}

func (p *prober) today() lots.Date { return lots.DateOf(p.Sample.Now()) }

func (p *prober) prompt(s scenario) model.Request { return agent.Prompt(s.question, p.today()) }

func (p *prober) advisor(retries int) *agent.Advisor {
	o := p.Sample
	o.Model, o.Retries = p.Client, retries
	return agent.New(o)
}

// throughWeb asks over HTTP, at a server of its own on loopback.
func (p *prober) throughWeb(ctx context.Context, s scenario) (outcome, error) {
	failures := make(chan error, 1)
	server := httptest.NewServer(web.Handler(p.advisor(5), web.Options{Timeout: time.Hour, Report: func(err error) { failures <- err }}))
	defer server.Close()
	body := strings.NewReader(`{"q": "` + s.question + `"}`) // no fixed question needs escaping
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, server.URL+"/api/ask", body)
	if err != nil {
		return outcome{}, err
	}
	response, err := server.Client().Do(request)
	if err != nil {
		return outcome{}, err
	}
	var reply agent.Reply
	err = errors.Join(json.UnmarshalRead(response.Body, &reply), response.Body.Close())
	if len(failures) > 0 {
		err = <-failures
	}
	return outcome{s.matches(reply.Result), reply.Result.Attempts}, cmp.Or(err, cutError(reply.Result))
}
