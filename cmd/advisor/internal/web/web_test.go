package web_test

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"example.org/assay/cmd/advisor/internal/advisortest"
	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/advisor/internal/model"
	"example.org/assay/cmd/advisor/internal/web"
	"example.org/assay/datasets/store"
)

const grapes = `{"q": "8월 14일 포도"}`

var options = web.Options{Hosts: []string{"Prices.Coop.Example"}, Timeout: time.Minute, Report: func(error) {}}

func advisor(s *store.Store, m agent.Picker) *agent.Advisor {
	return agent.New(agent.Options{Store: s, Now: advisortest.Now, Model: m})
}

func oneDay(t *testing.T) *store.Store {
	return advisortest.Store(t, advisortest.Day("2026-08-14", advisortest.Fruit...))
}

// send hands a request straight to a handler, so its headers reach no network.
func send(h http.Handler, route, body string, headers ...string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(route, " ")
	r := httptest.NewRequest(method, "http://127.0.0.1:8080"+path, strings.NewReader(body))
	r = r.WithContext(context.WithValue(r.Context(), http.LocalAddrContextKey, &net.TCPAddr{IP: net.IPv4(192, 0, 2, 7)}))
	for _, header := range headers {
		if name, value, _ := strings.Cut(header, ": "); name == "Host" {
			r.Host = value
		} else {
			r.Header.Set(name, value)
		}
	}
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	return w
}

func TestHostAndOrigin(t *testing.T) {
	h := web.Handler(advisor(oneDay(t), nil), options)
	for want, all := range map[int][][]string{
		http.StatusOK: {
			{}, {"Host: localhost:8080"}, {"Host: [::1]:8080"}, {"Host: 192.0.2.7:8080"}, {"Host: prices.coop.example"},
			{"Origin: http://127.0.0.1:8080"}, {"Origin: https://prices.coop.example"}, {"Sec-Fetch-Site: same-origin"},
		},
		http.StatusForbidden: {
			{"Host: other.example"}, {"Host: "}, {"Host: 192.0.2.8"}, {"Host: localhost.other.example"}, {"Host: prices.coop.example.other.example"},
			{"Origin: https://other.example"}, {"Origin: null"}, {"Origin: http://127.0.0.1:9090"},
			{"Host: other.example", "Origin: http://other.example"}, {"Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: image"},
		},
	} {
		for _, headers := range all {
			for _, route := range []string{"POST /api/ask", "GET /?q=grapes"} {
				if w := send(h, route, grapes, headers...); w.Code != want || advisortest.Price.Match(w.Body.Bytes()) != (want == http.StatusOK) {
					t.Errorf("%s with %q: status %d, want %d", route, headers, w.Code, want)
				}
			}
		}
	}
	if w := send(h, "GET /", "", "Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: document"); w.Code != http.StatusOK {
		t.Errorf("a link from another site: status %d", w.Code)
	}
}

func TestBadRequests(t *testing.T) {
	h := web.Handler(advisor(oneDay(t), nil), options)
	for body, want := range map[string]int{
		"": 400, "{}": 400, "null": 400, `{"q": 1}`: 400, `{"q": "a", "q": "b"}`: 400, "{\"q\": \"\xff\"}": 400, grapes + grapes: 400,
		`{"q": "` + strings.Repeat("a", 1<<20) + `"}`: 413,
		`{"q": ""}`: 200,
	} {
		if w := send(h, "POST /api/ask", body); w.Code != want || !strings.HasPrefix(w.Header().Get("Content-Type"), "application/json") {
			t.Errorf("%.40q: status %d, want %d", body, w.Code, want)
		}
	}
	for route, want := range map[string]int{"GET /api/ask": 405, "GET /page.html": 404, "GET /style.css": 200, "GET /?q=%ff&date=%00&lang=x": 200} {
		if w := send(h, route, ""); w.Code != want {
			t.Errorf("%s: status %d, want %d", route, w.Code, want)
		}
	}
}

// A heldModel picks right, once it is let go.
type heldModel struct{ asked, release chan struct{} }

func newHeldModel() heldModel { return heldModel{make(chan struct{}, 1000), make(chan struct{})} }

func (m heldModel) Pick(ctx context.Context, _ model.Request) ([]model.Call, error) {
	m.asked <- struct{}{}
	select {
	case <-m.release:
		return []model.Call{{Tool: agent.CompareTool, Arguments: `{"product":"포도","date":"2026-08-14"}`}}, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func TestTimeIsLimited(t *testing.T) {
	brief := options
	brief.Timeout = time.Millisecond
	if w := send(web.Handler(advisor(oneDay(t), newHeldModel()), brief), "POST /api/ask", grapes); !strings.Contains(w.Body.String(), `"reason": "failed"`) {
		t.Errorf("got %s", w.Body)
	}
}

func TestLoadIsLimited(t *testing.T) {
	m := newHeldModel()
	h := web.Handler(advisor(oneDay(t), m), options)
	var waiting sync.WaitGroup
	for range 256 {
		waiting.Go(func() { send(h, "POST /api/ask", grapes) })
		<-m.asked
	}
	busy := send(h, "GET /", "").Code
	close(m.release)
	waiting.Wait()
	if later := send(h, "GET /", "").Code; busy != http.StatusServiceUnavailable || later != http.StatusOK {
		t.Errorf("status %d while full, and %d afterwards", busy, later)
	}
}

// A watchedListener tells when it is closed.
type watchedListener struct {
	net.Listener
	closed chan struct{}
}

func (l watchedListener) Close() error {
	defer close(l.closed)
	return l.Listener.Close()
}

func TestShutdownFinishesTheQuestionUnderWay(t *testing.T) {
	inner, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	l, m, stopped := watchedListener{inner, make(chan struct{})}, newHeldModel(), make(chan error)
	ctx, stop := context.WithCancel(t.Context())
	a := advisor(oneDay(t), m)
	go func() { stopped <- web.Serve(ctx, l, a, options) }()
	go func() {
		<-m.asked
		stop()
		<-l.closed
		close(m.release)
	}()
	response, err := http.Post("http://"+l.Addr().String()+"/api/ask", "application/json", strings.NewReader(grapes))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	if body, err := io.ReadAll(response.Body); err != nil || !advisortest.Price.Match(body) {
		t.Errorf("got %s, %v", body, err)
	}
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}
