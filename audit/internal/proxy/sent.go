package proxy

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// A Message is a body that was sent to another host.
type Message struct {
	Method, Host string
	Target       string // the path and the query
	Body         string
}

// maxSent is the most that is kept of all the messages of a run.
const maxSent = 256 << 20

// Sent returns the messages so far.
func (p *Proxy) Sent() []Message {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.sent)
}

// keep records a request's body, and returns it.
func (p *Proxy) keep(r *http.Request) string {
	var in io.Reader = r.Body
	if r.Header.Get("Content-Encoding") == "gzip" {
		if unzipped, err := gzip.NewReader(in); err == nil {
			in = unzipped
		}
	}
	data, _ := io.ReadAll(io.LimitReader(in, maxSent)) // what arrived is what it sent
	body := string(data)
	if strings.Contains(r.Header.Get("Content-Type"), "urlencoded") {
		if plain, err := url.QueryUnescape(strings.ReplaceAll(body, "&", "\n")); err == nil {
			body = plain
		}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.sentBytes += len(body); body != "" && p.sentBytes <= maxSent {
		p.sent = append(p.sent, Message{r.Method, hostName(r.Host), r.URL.RequestURI(), body})
	}
	return body
}

// accept answers a message as most databases and chat services would.
func accept(w http.ResponseWriter, body string) {
	w.Header().Set("Content-Type", "application/json")
	if !strings.HasPrefix(body, "[") {
		body = `{"ok":true}`
	}
	_, _ = io.WriteString(w, body) // fails only if the client has left
}
