package model_test

import (
	"cmp"
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/assay/cmd/advisor/internal/advisortest"
	"example.org/assay/cmd/advisor/internal/model"
)

var request = model.Request{
	Instructions: "pick", Question: "포도?",
	Tools: []model.Tool{{Name: "compare_markets", Schema: `{"type":"object"}`}},
}

func client(t *testing.T, o model.Options) *model.Client {
	t.Helper()
	o.Name, o.Timeout = cmp.Or(o.Name, "tiny"), cmp.Or(o.Timeout, time.Minute)
	c, err := model.New(o)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestPick(t *testing.T) {
	for _, stream := range []bool{false, true} {
		server, r := advisortest.Script(t, advisortest.Compare("포도", "2026-08-14")), request
		r.Stream = stream
		calls, err := client(t, model.Options{URL: server.URL}).Pick(t.Context(), r)
		if want := []model.Call{{Tool: "compare_markets", Arguments: `{"product":"포도","date":"2026-08-14"}`}}; err != nil || !slices.Equal(calls, want) {
			t.Errorf("stream %v: got %v, %v", stream, calls, err)
		}
		got := server.Requests()[0]
		if got.Path != "/v1/chat/completions" || got.Model != "tiny" || got.Stream != stream || got.Temperature != model.Temperature ||
			len(got.Messages) != 2 || got.Messages[1].Content != "포도?" || got.Tools[0].Function.Name != "compare_markets" {
			t.Errorf("the server received %+v", got)
		}
	}
}

func TestRepliesAreCapped(t *testing.T) {
	for _, test := range []struct {
		model     string
		status    int   // of the first reply
		maxTokens []int // of each request
	}{
		{"llama3.2:3b", 0, []int{1024}},
		{"hosted", http.StatusBadRequest, []int{1024, 0}},
		{"o3-mini", 0, []int{0}},
	} {
		server := advisortest.Script(t, advisortest.Reply{Status: test.status}, advisortest.Reply{})
		_, err := client(t, model.Options{Name: test.model, URL: server.URL}).Pick(t.Context(), request)
		var got []int
		for _, r := range server.Requests() {
			if got = append(got, r.MaxTokens); r.MaxCompletionTokens != 1024 {
				t.Errorf("%s: max_completion_tokens = %d", test.model, r.MaxCompletionTokens)
			}
		}
		if err != nil || !slices.Equal(got, test.maxTokens) {
			t.Errorf("%s: max_tokens = %v, want %v; error %v", test.model, got, test.maxTokens, err)
		}
	}
}

func TestACutReplyIsReported(t *testing.T) {
	for _, stream := range []bool{false, true} {
		server, r := advisortest.Script(t, advisortest.Reply{Text: "Let me think", Cut: true}), request
		r.Stream = stream
		text, err := client(t, model.Options{URL: server.URL, MaxTokens: 3}).Say(t.Context(), r)
		if text != "Let me think" || !errors.Is(err, model.ErrCut) || server.Requests()[0].MaxTokens != 3 {
			t.Errorf("stream %v: got %q, %v", stream, text, err)
		}
	}
}

func TestStreamedCallsAreJoined(t *testing.T) {
	var events string
	for _, piece := range []string{
		`{"index":0,"function":{"name":"first","arguments":"{\"a\""}}`,
		`{"index":1,"function":{"name":"second","arguments":"{"}}`,
		`{"index":0,"function":{"arguments":":1}"}}`,
		`{"index":1,"function":{"arguments":"}"}}`,
	} {
		events += `data: {"choices":[{"delta":{"tool_calls":[` + piece + "]}}]}\n\n"
	}
	server, r := advisortest.Script(t, advisortest.Reply{Status: 200, Text: events + "data: [DONE]\n\n"}), request
	r.Stream = true
	calls, err := client(t, model.Options{URL: server.URL}).Pick(t.Context(), r)
	if want := []model.Call{{Tool: "first", Arguments: `{"a":1}`}, {Tool: "second", Arguments: "{}"}}; err != nil || !slices.Equal(calls, want) {
		t.Errorf("got %v, %v", calls, err)
	}
}

func TestSayFollowsAToolsResult(t *testing.T) {
	server, r := advisortest.Script(t, advisortest.Reply{Text: "words"}), request
	r.Made, r.Result = model.Call{Tool: "compare_markets", Arguments: "{}"}, "result"
	if text, err := client(t, model.Options{URL: server.URL}).Say(t.Context(), r); text != "words" || err != nil {
		t.Errorf("got %q, %v", text, err)
	}
	if got := server.Requests()[0].Messages; len(got) != 4 || got[2].Role != "assistant" || got[3].Role != "tool" || got[3].Content != "result" {
		t.Errorf("the server received %+v", got)
	}
}

func TestOnlyTheGivenKeyIsSent(t *testing.T) {
	t.Setenv("OPENAI_API_KEY", "meant-for-another-program")
	for key, want := range map[string]string{"": "", "ours": "Bearer ours"} {
		server := advisortest.Script(t, advisortest.Reply{})
		if _, err := client(t, model.Options{URL: server.URL + "/api/v1", Key: key}).Pick(t.Context(), request); err != nil {
			t.Fatal(err)
		}
		if got := server.Requests()[0]; got.Header.Get("Authorization") != want || got.Path != "/api/v1/chat/completions" {
			t.Errorf("key %q: sent %q to %s", key, got.Header.Get("Authorization"), got.Path)
		}
	}
}

func TestErrorsQuoteNothing(t *testing.T) {
	const prose = advisortest.Prose
	for name, test := range map[string]struct {
		reply   advisortest.Reply
		want    string
		garbled bool
	}{
		"wrong key":     {advisortest.Reply{Status: 401, Text: prose}, "check the key", false},
		"no such model": {advisortest.Reply{Status: 404, Text: prose}, "check the model's name", false},
		"parser failed": {advisortest.Reply{Status: 500, Text: `{"error":{"message":"` + prose + `"}}`}, "status 500", true},
		"not JSON":      {advisortest.Reply{Status: 200, Text: prose}, "could not be read", true},
		"null":          {advisortest.Reply{Status: 200, Text: "null"}, "could not be read", true},
		"no choice":     {advisortest.Reply{Status: 200, Text: `{"choices":[]}`}, "could not be read", true},
		"endless":       {advisortest.Reply{Text: strings.Repeat(prose, 1<<16)}, "could not be read", true},
		"silent":        {advisortest.Reply{Hang: true}, "in time", false},
	} {
		server := advisortest.Script(t, test.reply)
		o := model.Options{URL: server.URL}
		if test.reply.Hang {
			o.Timeout = 50 * time.Millisecond
		}
		for _, stream := range []bool{false, true} {
			r := request
			r.Stream = stream
			_, err := client(t, o).Pick(t.Context(), r)
			if err == nil || !strings.Contains(err.Error(), test.want) || strings.Contains(err.Error(), prose) || errors.Is(err, model.ErrGarbled) != test.garbled {
				t.Errorf("%s, stream %v: got %.200v", name, stream, err)
			}
		}
		if n := len(server.Requests()); n > 2 {
			t.Errorf("%s: two questions made %d requests", name, n)
		}
	}
}

func TestADroppedConnectionIsNotGarbled(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer server.Close()
	if _, err := client(t, model.Options{URL: server.URL}).Pick(t.Context(), request); err == nil || !strings.Contains(err.Error(), "could not be reached") {
		t.Errorf("got %v", err)
	}
}

func TestRedirectsAreNotFollowed(t *testing.T) {
	other := advisortest.Script(t, advisortest.Reply{})
	server := httptest.NewServer(http.RedirectHandler(other.URL, http.StatusTemporaryRedirect))
	defer server.Close()
	if _, err := client(t, model.Options{URL: server.URL}).Pick(t.Context(), request); err == nil || len(other.Requests()) > 0 {
		t.Errorf("got %v, and the other server had %d requests", err, len(other.Requests()))
	}
}
