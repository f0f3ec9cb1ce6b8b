// Package proxy stands in for one https host, on loopback.
//
// A client reaches the handler by CONNECT, by a plain proxy request, or at the
// proxy's own address as a base URL. The package dials only its own listener, so
// it cannot forward a request anywhere. Other hosts are refused and listed.
package proxy

import (
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log"
	"maps"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"
)

// A Proxy answers for one host until it is closed.
type Proxy struct {
	host      string
	handler   http.Handler
	authority []byte
	server    *http.Server
	plain     net.Listener
	direct    net.Listener // speaks TLS, to tunnels and to clients that know no proxy
	serving   sync.WaitGroup

	mu      sync.Mutex
	refused map[string]bool
}

// Start serves handler as host, under an authority made for this proxy alone.
func Start(host string, handler http.Handler) (*Proxy, error) {
	authority, leaf, err := issue(host)
	if err != nil {
		return nil, err
	}
	p := &Proxy{host: host, handler: handler, authority: authority, refused: map[string]bool{}}
	if p.plain, err = net.Listen("tcp", "127.0.0.1:0"); err != nil {
		return nil, err
	}
	if p.direct, err = net.Listen("tcp", "127.0.0.1:0"); err != nil {
		return nil, errors.Join(err, p.plain.Close())
	}
	p.server = &http.Server{
		Handler:           http.HandlerFunc(p.route),
		ReadHeaderTimeout: time.Minute,
		ErrorLog:          log.New(io.Discard, "", 0), // a tool's broken handshakes are not our output
	}
	secure := &tls.Config{GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		if hello.ServerName != "" && !p.admit(hello.ServerName) {
			return nil, fmt.Errorf("%s is refused", hello.ServerName)
		}
		return leaf, nil
	}}
	for _, l := range []net.Listener{p.plain, tls.NewListener(p.direct, secure)} {
		p.serving.Go(func() { _ = p.server.Serve(l) }) // ends only on Close
	}
	return p, nil
}

// URL returns the proxy's address, which is also the base URL of the handler.
func (p *Proxy) URL() string { return "http://" + p.plain.Addr().String() }

// Refused returns the other hosts that were asked for, in order of name.
func (p *Proxy) Refused() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Sorted(maps.Keys(p.refused))
}

// Close ends every connection.
func (p *Proxy) Close() {
	_ = p.server.Close() // it fails only for a listener that is closed already
	p.serving.Wait()
}

// admit reports whether the proxy answers for a host, and lists it if not.
func (p *Proxy) admit(hostPort string) bool {
	host := strings.ToLower(strings.TrimSuffix((&url.URL{Host: hostPort}).Hostname(), "."))
	if host == p.host || hostPort == p.plain.Addr().String() {
		return true
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.refused[host] = true
	return false
}

func (p *Proxy) route(w http.ResponseWriter, r *http.Request) {
	switch {
	case !p.admit(r.Host):
		http.Error(w, "assay audit answers for "+p.host+" only", http.StatusForbidden)
	case r.Method == http.MethodConnect:
		p.tunnel(w)
	default:
		p.handler.ServeHTTP(w, r)
	}
}

// tunnel answers a CONNECT by joining the client to the proxy's TLS listener.
func (p *Proxy) tunnel(w http.ResponseWriter) {
	server, err := net.Dial("tcp", p.direct.Addr().String())
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	client, buffered, err := http.NewResponseController(w).Hijack()
	if err != nil {
		http.Error(w, errors.Join(err, server.Close()).Error(), http.StatusInternalServerError)
		return
	}
	go pipe(server, buffered)
	pipe(client, io.MultiReader(strings.NewReader("HTTP/1.1 200 Connection established\r\n\r\n"), server))
}

// pipe copies until either side fails or ends, and then hangs up.
func pipe(to net.Conn, from io.Reader) {
	_, _ = io.Copy(to, from)
	_ = to.Close()
}
