package advisortest

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-json-experiment/json"
)

// Prose stands for anything that a model writes. It must never reach a user.
const Prose = "MODEL-PROSE 987,654원"

// A Model is a scripted OpenAI-compatible server on loopback.
type Model struct {
	URL string

	mu       sync.Mutex
	requests []Request
}

// A Request is what a Model received.
type Request struct {
	Header              http.Header `json:"-"`
	Path                string      `json:"-"`
	Model               string      `json:"model"`
	Stream              bool        `json:"stream"`
	Temperature         float64     `json:"temperature"`
	MaxTokens           int         `json:"max_tokens"`
	MaxCompletionTokens int         `json:"max_completion_tokens"`
	Messages            []struct {
		Role    string `json:"role"`
		Content string `json:"content"`
	} `json:"messages"`
	Tools []struct {
		Function function `json:"function"`
	} `json:"tools"`
}

type function struct {
	Name      string `json:"name"`
	Arguments string `json:"arguments"`
}

// A Reply is one turn of a script.
type Reply struct {
	Text   string
	Calls  []string // each a tool's name, a space and its arguments
	Status int      // if set, the reply has this status and Text for its body
	Cut    bool     // it ends at the token cap
	Hang   bool     // no reply until the client gives up
}

// Compare is a reply that calls the comparison, with some prose beside it.
func Compare(product, date string) Reply {
	return Reply{Text: Prose, Calls: []string{fmt.Sprintf(`compare_markets {"product":%q,"date":%q}`, product, date)}}
}

// Script starts a model that gives the replies in turn, and then the last again.
func Script(tb testing.TB, replies ...Reply) *Model {
	return NewModel(tb, func(turn int, _ Request) Reply { return replies[min(turn, len(replies)-1)] })
}

// NewModel starts a model that ends with the test.
func NewModel(tb testing.TB, answer func(turn int, r Request) Reply) *Model {
	m := &Model{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request := Request{Header: r.Header, Path: r.URL.Path}
		if err := json.UnmarshalRead(r.Body, &request); err != nil {
			tb.Errorf("the model was sent %v", err)
		}
		m.mu.Lock()
		turn := len(m.requests)
		m.requests = append(m.requests, request)
		m.mu.Unlock()
		if reply := answer(turn, request); reply.Hang {
			<-r.Context().Done()
		} else {
			reply.write(w, request.Stream)
		}
	}))
	tb.Cleanup(server.Close)
	m.URL = server.URL
	return m
}

// Requests returns what the model has received so far.
func (m *Model) Requests() []Request {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.requests)
}

func (r Reply) write(w http.ResponseWriter, stream bool) {
	w.Header().Set("Content-Type", "application/json")
	if r.Status != 0 {
		w.WriteHeader(r.Status)
		_, _ = io.WriteString(w, r.Text) // the client may have gone
		return
	}
	type call struct {
		Index    int      `json:"index"`
		ID       string   `json:"id"`
		Type     string   `json:"type"`
		Function function `json:"function"`
	}
	message := struct {
		Role    string `json:"role"`
		Content string `json:"content"`
		Calls   []call `json:"tool_calls,omitempty"`
	}{Role: "assistant", Content: r.Text}
	for i, c := range r.Calls {
		name, arguments, _ := strings.Cut(c, " ")
		message.Calls = append(message.Calls, call{i, fmt.Sprint("call", i), "function", function{name, arguments}})
	}
	data, _ := json.Marshal(message) // strings and numbers only
	form := `{"id":"1","choices":[{"index":0,"finish_reason":%q,"message":%s}]}`
	if stream {
		w.Header().Set("Content-Type", "text/event-stream")
		form = "data: " + `{"id":"1","choices":[{"index":0,"finish_reason":%q,"delta":%s}]}` + "\n\ndata: [DONE]\n\n"
	}
	finish := "stop"
	if r.Cut {
		finish = "length"
	}
	_, _ = fmt.Fprintf(w, form, finish, data)
}
