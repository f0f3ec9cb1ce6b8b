// Package web serves the advisor to phones: one page, and one JSON route.
//
//	GET  /?q=QUESTION   the page, with the reply if there is a question
//	POST /api/ask       {"q": "…"} gives the JSON of "advisor ask --format json"
//
// The page is rendered here and runs no script. A refusal is a reply like any
// other, with status 200. The server has no accounts and no TLS, which a reverse
// proxy can add; it does refuse host names and origins that are not its own.
package web

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/reports"
)

const (
	maxBodyBytes   = 8 << 10 // the longest question, with every character escaped
	maxHeaderBytes = 32 << 10
	readTimeout    = 10 * time.Second
	graceTimeout   = 5 * time.Second // for requests under way at shutdown
)

// Options configure a server.
type Options struct {
	Hosts   []string      // names to answer to, besides this machine's own
	Timeout time.Duration // for one question
	Report  func(error)   // takes the errors that askers are not told about
}

type server struct {
	Options
	advisor *agent.Advisor
}

// Handler returns the routes behind their checks.
func Handler(a *agent.Advisor, o Options) http.Handler {
	s := server{o, a}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.page)
	mux.HandleFunc("GET /style.css", func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, assets, "style.css") })
	mux.HandleFunc("POST /api/ask", s.api)
	return s.guard(mux)
}

// Serve answers on a listener until ctx ends, and then lets the requests under
// way finish. Those still waiting for a model after a few seconds are refused.
func Serve(ctx context.Context, l net.Listener, a *agent.Advisor, o Options) error {
	requests, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	s := &http.Server{
		Handler:        Handler(a, o),
		BaseContext:    func(net.Listener) context.Context { return requests },
		ReadTimeout:    readTimeout,
		WriteTimeout:   o.Timeout + 2*readTimeout,
		IdleTimeout:    time.Minute,
		MaxHeaderBytes: maxHeaderBytes,
	}
	stopped := make(chan error, 1)
	go func() { stopped <- s.Serve(l) }()
	select {
	case err := <-stopped:
		return err
	case <-ctx.Done():
	}
	defer time.AfterFunc(graceTimeout, abandon).Stop()
	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*graceTimeout)
	defer cancel()
	if err := s.Shutdown(last); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return s.Close()
}

func (s server) ask(r *http.Request, c agent.Chosen, text string) agent.Reply {
	ctx, cancel := context.WithTimeout(r.Context(), s.Timeout)
	defer cancel()
	reply, err := s.advisor.AskWith(ctx, c, text)
	if err != nil && r.Context().Err() == nil {
		s.Report(err)
	}
	return reply
}

func (s server) api(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	var asked struct {
		Q *string `json:"q"`
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		fail(w, http.StatusRequestEntityTooLarge, "the request is too large; send one short question")
	} else if err != nil || json.Unmarshal(body, &asked) != nil || asked.Q == nil {
		fail(w, http.StatusBadRequest, `the request is not a question; send UTF-8 JSON such as {"q": "포도 어디에 낼까?"}`)
	} else {
		send(w, http.StatusOK, s.ask(r, agent.Chosen{}, *asked.Q))
	}
}

func fail(w http.ResponseWriter, status int, message string) {
	send(w, status, struct {
		Error string `json:"error"`
	}{message})
}

func send(w http.ResponseWriter, status int, v any) {
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.WriteHeader(status)
	_ = reports.WriteJSON(w, v) // fails only when the asker has gone
}
