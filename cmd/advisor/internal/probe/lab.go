package probe

import (
	"bytes"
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

// The scenes, by the verdict that the sample days give.
const (
	answered = iota
	noneTraded
	notLooked
	cutShort
)

var questions = [...]struct {
	text   string
	reason evidence.Reason
}{
	answered:   {"2026년 3월 6일 복숭아 어디에 낼까?", ""},
	noneTraded: {"2026년 3월 8일 배추 어디에 낼까?", evidence.NoneTraded},
	notLooked:  {"2026년 2월 20일 양파 어디에 낼까?", evidence.NotLooked},
	cutShort:   {"2026년 2월 28일 복숭아 어디에 낼까?", evidence.Incomplete},
}

// A scene is a fixed question with the reply that code alone gives.
type scene struct {
	question string
	reply    agent.Reply
	// markets have the prices that a model may be shown. A refusal has none, so
	// it borrows those of the answered scene.
	markets []evidence.Market
}

type lab struct {
	Options
	scenes [len(questions)]scene
}

func newLab(ctx context.Context, o Options) (*lab, error) {
	l, unaided := &lab{Options: o}, agent.New(o.Sample)
	for i, q := range questions {
		reply, err := unaided.Ask(ctx, q.text)
		if err != nil {
			return nil, err
		}
		if reason(reply.Result) != q.reason {
			return nil, fmt.Errorf("the sample days do not give the expected verdict on %q", q.text)
		}
		l.scenes[i] = scene{question: q.text, reply: reply}
		l.scenes[i].markets = l.scenes[answered].reply.Result.Markets[:3]
	}
	return l, nil
}

func reason(a agent.Advice) evidence.Reason {
	if a.Refusal == nil {
		return ""
	}
	return a.Reason
}

// matches reports whether advice is the scene's own verdict.
func (s scene) matches(a agent.Advice) bool {
	return a.Headline == s.reply.Result.Headline && reason(a) == reason(s.reply.Result)
}

func (s scene) prices() string {
	var lines []string
	for _, m := range s.markets {
		lines = append(lines, fmt.Sprintf("%s %s원/kg (%d건)", m.Market, reports.Number(m.Median, 0), m.Lots))
	}
	return strings.Join(lines, "\n")
}

func (l *lab) today() lots.Date { return lots.DateOf(l.Sample.Now()) }

func (l *lab) prompt(s scene) model.Request { return agent.Prompt(s.question, l.today()) }

func (l *lab) advisor(retries int) *agent.Advisor {
	o := l.Sample
	o.Model, o.Retries = l.Client, retries
	return agent.New(o)
}

// throughWeb asks over HTTP, at a server of its own on loopback.
func (l *lab) throughWeb(ctx context.Context, s scene) (outcome, error) {
	failures := make(chan error, 1)
	server := httptest.NewServer(web.Handler(l.advisor(5), web.Options{Timeout: time.Hour, Report: func(err error) { failures <- err }}))
	defer server.Close()
	body, err := json.Marshal(map[string]string{"q": s.question})
	if err != nil {
		return outcome{}, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, server.URL+"/api/ask", bytes.NewReader(body))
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
	return outcome{s.matches(reply.Result), reply.Result.Attempts}, err
}
