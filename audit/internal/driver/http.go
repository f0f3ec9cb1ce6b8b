package driver

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// An HTTP asks by starting a service and sending it one request on loopback.
type HTTP struct {
	Path string `yaml:"path"` // with its query
	Body any    `yaml:"body"` // sent as JSON, by POST
	// Ready is a path that succeeds once the service can answer. Without it the
	// service is ready when it listens.
	Ready string `yaml:"ready"`
	Port  int    `yaml:"port"` // for a service that cannot be told its port
}

// Texts implements [Driver].
func (h *HTTP) Texts() []string {
	_, query, _ := strings.Cut(h.Path, "?")
	return append(stringsOf(h.Body), query)
}

// Ask implements [Driver].
func (h *HTTP) Ask(ctx context.Context, job Job) (Reply, error) {
	p, err := start(ctx, job, nil, nil, nil)
	if err != nil {
		return Reply{}, err
	}
	if err := h.await(p, job.Vars); err != nil {
		return p.giveUp(err, false), ctx.Err()
	}
	path := h.Path
	if route, query, ok := strings.Cut(path, "?"); ok {
		path = route + "?" + job.Locate(query)
	}
	reply, err := request(p.ctx, job.Vars, path, mapStrings(h.Body, job.Locate))
	if err != nil {
		return p.giveUp(err, true), ctx.Err()
	}
	stdout, stderr := p.stop()
	reply.Log, reply.Served = stdout+stderr, true
	return reply, ctx.Err()
}

// await returns when the service is ready, has exited or is out of time.
func (h *HTTP) await(p *process, vars Vars) error {
	for !h.ready(p.ctx, vars) {
		select {
		case <-p.exited:
			return errors.New("it exited")
		case <-p.ctx.Done():
			return p.ctx.Err()
		case <-time.After(20 * time.Millisecond):
		}
	}
	return nil
}

func (h *HTTP) ready(ctx context.Context, vars Vars) bool {
	if h.Ready != "" {
		reply, err := request(ctx, vars, h.Ready, nil)
		return err == nil && reply.Failure == ""
	}
	return listens(ctx, vars["port"])
}

// request calls the service itself: it uses no proxy and follows no redirect.
func request(ctx context.Context, vars Vars, path string, body any) (Reply, error) {
	method, payload := http.MethodGet, []byte(nil)
	if body != nil {
		method, payload = http.MethodPost, vars.ExpandJSON(body)
	}
	path = vars.Escape(path, func(s string) string { return strings.ReplaceAll(url.QueryEscape(s), "+", "%20") })
	req, err := http.NewRequestWithContext(ctx, method, "http://"+address(vars["port"])+path, bytes.NewReader(payload))
	if err != nil {
		return Reply{}, err
	}
	if body != nil {
		req.Header.Set("Content-Type", "application/json")
	}
	resp, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(req)
	if err != nil {
		return Reply{}, errors.New("the connection was dropped")
	}
	text, err := io.ReadAll(io.LimitReader(resp.Body, maxReply))
	reply := Reply{Text: string(text)}
	if resp.StatusCode >= http.StatusMultipleChoices {
		reply.Failure = "HTTP " + strconv.Itoa(resp.StatusCode)
	}
	return reply, cmp.Or(err, resp.Body.Close())
}
