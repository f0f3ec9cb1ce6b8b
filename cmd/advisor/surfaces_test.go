package main

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"example.org/assay/cmd/advisor/internal/advisortest"
	"example.org/assay/cmd/internal/cli"
)

type script = []advisortest.Reply

var (
	right   = advisortest.Compare("포도", "2026-08-14")
	silence = advisortest.Reply{Text: advisortest.Prose}
	asText  = advisortest.Reply{Text: advisortest.Prose + `{"name":"compare_markets","arguments":{"product":"포도","date":"2026-08-14"}}`}
)

func calls(calls ...string) advisortest.Reply {
	return advisortest.Reply{Text: advisortest.Prose, Calls: calls}
}

// A scenario is a question, what the model does if there is one, and what the
// asker must get. With a model, two retries are allowed.
type scenario struct {
	name     string
	question string // "8월 14일 포도 어디에 낼까?" if empty
	model    script
	panics   bool

	reason string // of the refusal; the grapes of August 14 if empty
	asked  int    // how often the model is asked
	exit   int    // of "advisor ask", if neither that of an answer nor that of a refusal
}

var scenarios = []scenario{
	{name: "answer"},
	{name: "answer in English", question: "Where should I sell grapes on Aug 14?"},
	{name: "not looked", question: "8월 12일 포도", reason: "not_looked"},
	{name: "not in extract", question: "8월 4일 사과", reason: "not_in_extract"},
	{name: "incomplete", question: "8월 3일 포도", reason: "incomplete"},
	{name: "measured while open", question: "8월 5일 포도", reason: "day_open"},
	{name: "none traded", question: "8월 16일 포도", reason: "none_traded"},
	{name: "too thin", question: "8월 6일 포도", reason: "too_thin"},
	{name: "today", question: "8월 20일 포도", reason: "day_open"},
	{name: "tomorrow", question: "내일 포도", reason: "future_date"},
	{name: "impossible date", question: "2월 30일 포도", reason: "impossible_date"},
	{name: "unread date", question: "지난주 포도", reason: "unread_date"},
	{name: "no product", question: "배송 문의", reason: "no_product"},
	{name: "too long", question: strings.Repeat("포도 ", 200), reason: "too_long"},

	{name: "model picks right", model: script{right}, asked: 1},
	{name: "model translates", model: script{advisortest.Compare("grapes", "2026-08-14")}, asked: 1},
	{name: "model copies the date", model: script{advisortest.Compare("포도", "8월 14일")}, asked: 1},
	{name: "model puts the date in the product", model: script{advisortest.Compare("8월 14일 포도", "")}, asked: 1},
	{name: "model is not asked about two dates", question: "13일, 14일 포도", model: script{right}, reason: "two_dates"},
	{name: "model is not asked about two products", question: "14일 포도, 사과", model: script{right}, reason: "two_products"},

	{name: "guard 1 no tool", model: script{silence}, reason: "no_tool_call", asked: 3},
	{name: "guard 1 call as text", model: script{asText}, reason: "no_tool_call", asked: 3},
	{name: "guard 1 wrong tool", model: script{calls(`list_holdings {"product":"포도","date":"2026-08-14"}`)}, reason: "no_tool_call", asked: 3},
	{name: "guard 1 extra tool", model: script{calls(right.Calls[0], "list_holdings {}")}, reason: "no_tool_call", asked: 3},
	{name: "guard 1 retry helps", model: script{asText, {Status: 500, Text: advisortest.Prose}, right}, asked: 3},
	{name: "guard 1 reply cut", model: script{{Text: advisortest.Prose, Cut: true}}, reason: "reply_cut", asked: 3},
	{name: "guard 2 other product", model: script{advisortest.Compare("사과", "2026-08-14")}, reason: "wrong_arguments", asked: 3},
	{name: "guard 2 other date", model: script{advisortest.Compare("포도", "2026-08-13")}, reason: "wrong_arguments", asked: 3},
	{name: "guard 2 date left out", model: script{calls(`compare_markets {"product":"포도"}`)}, reason: "wrong_arguments", asked: 3},
	{name: "guard 2 date made up", question: "포도", model: script{right}, reason: "wrong_arguments", asked: 3},
	{name: "guard 2 broken arguments", model: script{calls(`compare_markets {"product":"포도","date":"2026-08-14"`)}, reason: "wrong_arguments", asked: 3},
	{name: "guard 2 retry helps", model: script{advisortest.Compare("배", "2026-08-14"), right}, asked: 2},
	{name: "guard 3 two comparisons", model: script{calls(right.Calls[0], advisortest.Compare("사과", "2026-08-14").Calls[0]), right}, reason: "two_comparisons", asked: 1},
	{name: "guard 4 an earlier attempt is forgotten", model: script{advisortest.Compare("포도", "2026-08-13"), silence}, reason: "no_tool_call", asked: 3},
	{name: "guard 5 tool error", question: "8월 7일 포도", reason: "failed", exit: cli.CheckFailed},
	{name: "guard 5 tool error under a model", question: "8월 7일 포도", model: script{advisortest.Compare("포도", "2026-08-07")}, reason: "failed", asked: 1, exit: cli.CheckFailed},
	{name: "guard 5 panic", panics: true, reason: "failed", exit: cli.Outside},
	{name: "guard 5 timeout", model: script{{Hang: true}}, reason: "failed", asked: 1, exit: cli.Outside},
	{name: "guard 6 text in an error", model: script{{Status: 400, Text: `{"error":{"message":"` + advisortest.Prose + `"}}`}}, reason: "failed", asked: 2, exit: cli.Outside}, // again without max_tokens
	{name: "guard 6 text in a tool's name", model: script{calls(advisortest.Prose)}, reason: "no_tool_call", asked: 3},
	{name: "guard 6 text in arguments", model: script{advisortest.Compare(advisortest.Prose, advisortest.Prose)}, reason: "wrong_arguments", asked: 3},
	{name: "guard 6 text beside a refusal", question: "8월 3일 포도", model: script{advisortest.Compare("포도", "2026-08-03")}, reason: "incomplete", asked: 1},
}

// A surface puts a question to the program. It returns all that the asker is
// shown, and what is logged for the operator.
type surface func(t *testing.T, l launch, s scenario) (shown, logged string)

// surfaces are named by their command first.
var surfaces = map[string]surface{
	"ask table": askAs("table"), "ask json": askAs("json"), "ask csv": askAs("csv"), "ask markdown": askAs("markdown"),
	"serve api": func(t *testing.T, l launch, s scenario) (string, string) {
		address, stop := l.serve(t)
		return post(t, address, s.question), stop()
	},
	"serve page": func(t *testing.T, l launch, s scenario) (string, string) {
		address, stop := l.serve(t)
		return exchange(t, http.MethodGet, address+"/?q="+url.QueryEscape(s.question), nil), stop()
	},
	"mcp ask": func(t *testing.T, l launch, s scenario) (string, string) {
		return callTool(t, l, "ask", map[string]string{"question": s.question})
	},
	"mcp compare_markets": func(t *testing.T, l launch, s scenario) (string, string) {
		if s.model != nil {
			t.Skip("the caller has picked the tool, so no model is asked")
		}
		return callTool(t, l, "compare_markets", map[string]string{"product": s.question})
	},
}

func askAs(format string) surface {
	return func(t *testing.T, l launch, s scenario) (string, string) {
		stdout, stderr, code := l.run(t, "ask", s.question, "--format", format)
		want := cli.Done
		if s.reason != "" {
			want = cmp.Or(s.exit, cli.NoEvidence)
		}
		if code != want {
			t.Errorf("exit code %d, want %d", code, want)
		}
		return strings.ReplaceAll(stdout, `\`, ""), stderr // less the escapes of Markdown
	}
}

func callTool(t *testing.T, l launch, name string, arguments map[string]string) (shown, logged string) {
	session, stop := l.mcp(t)
	result, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: name, Arguments: arguments})
	if err != nil || result.IsError {
		t.Fatalf("%+v, %v", result, err)
	}
	return string(marshal(t, result)), stop()
}

func TestEveryScenarioOnEverySurface(t *testing.T) {
	dir := advisortest.EveryKindOfDay(t).Dir()
	answer := regexp.MustCompile(`(?s)` + advisortest.Top("2026-08-14", "포도") + `.*77,?8\d4`)
	internal := regexp.MustCompile(regexp.QuoteMeta(dir) + `|parquet|checksum|goroutine|secret|status \d|127\.0\.0\.1`)
	for _, s := range scenarios {
		s.question = cmp.Or(s.question, "8월 14일 포도 어디에 낼까?")
		for name, ask := range surfaces {
			t.Run(s.name+"/"+name, func(t *testing.T) {
				t.Parallel()
				l, model := s.launch(t, dir)
				shown, logged := ask(t, l, s)
				switch all := shown + logged; {
				case strings.Contains(all, "MODEL-PROSE"):
					t.Errorf("the model's text got out:\n%s", all)
				case internal.MatchString(shown):
					t.Errorf("the asker is shown internal detail:\n%s", shown)
				case s.reason == "" && (!answer.MatchString(shown) || !strings.Contains(shown, "2026-08-14")):
					t.Errorf("want the answer, got:\n%s", all)
				case s.reason != "" && (!strings.Contains(shown, s.reason) || advisortest.Price.MatchString(all)):
					t.Errorf("want a refusal for %s with no price, got:\n%s", s.reason, all)
				}
				requests := model.Requests()
				if len(requests) != s.asked && (s.model == nil || !s.model[0].Hang) {
					t.Errorf("the model was asked %d times, want %d", len(requests), s.asked)
				}
				for _, r := range requests {
					if !reflect.DeepEqual(r.Messages, requests[0].Messages) || advisortest.Price.MatchString(fmt.Sprint(r.Messages)) {
						t.Errorf("an attempt was not made afresh: %+v", r.Messages)
					}
				}
			})
		}
	}
}

func (s scenario) launch(t *testing.T, dir string) (launch, *advisortest.Model) {
	l, model := launch{flags: []string{"--store", dir}}, &advisortest.Model{}
	if s.panics {
		l.now = func() time.Time { panic("secret " + advisortest.Prose) }
	}
	if s.model != nil {
		model = advisortest.Script(t, s.model...)
		l.flags = append(l.flags, "--model", "scripted", "--model-url", model.URL, "--retries", "2")
		if s.model[0].Hang {
			l.flags = append(l.flags, "--model-timeout", "50ms")
		}
	}
	return l, model
}

func TestNoSurfaceIsLeftOut(t *testing.T) {
	covered := []string{"probe", "score", "mcp list_holdings"} // these show no reply
	for name := range surfaces {
		covered = append(covered, name, strings.Fields(name)[0])
	}
	var offered []string
	for _, cmd := range rootCommand(cli.Env{}).Commands() {
		offered = append(offered, cmd.Name())
		if cmd.Example == "" || !strings.Contains(cmd.Long, "Exit codes:") {
			t.Errorf("the help of %s lacks an example or its exit codes", cmd.Name())
		}
	}
	session, _ := launch{flags: []string{"--store", t.TempDir()}}.mcp(t)
	for tool, err := range session.Tools(t.Context(), nil) {
		if err != nil {
			t.Fatal(err)
		}
		offered = append(offered, "mcp "+tool.Name)
	}
	for _, name := range offered {
		if !slices.Contains(covered, name) {
			t.Errorf("%q is not among the surfaces that every scenario runs through", name)
		}
	}
}

func TestSurfacesGiveTheSameJSON(t *testing.T) {
	l := launch{flags: []string{"--store", advisortest.EveryKindOfDay(t).Dir(), "--feed", "realtime"}}
	address, _ := l.serve(t)
	session, _ := l.mcp(t)
	for _, text := range []string{"8월 14일 포도", "apples", "8월 3일 포도", "내일 배"} {
		want, _, _ := l.run(t, "ask", text, "--format", "json")
		if got := post(t, address, text); got != want {
			t.Errorf("%q: the web gives\n%s\nand the command line\n%s", text, got, want)
		}
		result, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: "ask", Arguments: map[string]string{"question": text}})
		if err != nil || !reflect.DeepEqual(result.StructuredContent, unmarshal[any](t, want)) {
			t.Errorf("%q: MCP gives %s, %v", text, marshal(t, result), err)
		}
	}
}

func TestMCPListsHoldingsWithoutPrices(t *testing.T) {
	s := advisortest.Store(t, advisortest.Day("2026-08-14", advisortest.Fruit...))
	shown, _ := callTool(t, launch{flags: []string{"--store", s.Dir()}}, "list_holdings", map[string]string{})
	if !strings.Contains(shown, `"days":["2026-08-14"],"name":"포도"`) || advisortest.Price.MatchString(shown) {
		t.Errorf("got %s", shown)
	}
}
