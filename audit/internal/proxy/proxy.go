// Package proxy stands in for one https host, on loopback.
//
// A client reaches the handler by CONNECT, by a plain proxy request, or at the
// proxy's own address as a base URL. The package dials only its own listener, so
// it cannot forward a request anywhere. What is posted to another host is kept
// as a [Message]. Other requests are refused and listed, unless they have a [Canned] reply.
package proxy

import (
	"cmp"
	"crypto/tls"
	"errors"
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
	canned    []Canned
	handler   http.Handler
	authority *authority
	server    *http.Server
	plain     net.Listener
	direct    net.Listener // speaks TLS, to tunnels and to clients that know no proxy
	serving   sync.WaitGroup

	mu        sync.Mutex
	refused   map[string]bool
	sent      []Message
	sentBytes int
}

// Start serves handler as host.
func Start(host string, handler http.Handler, canned ...Canned) (*Proxy, error) {
	authority, err := theAuthority()
	if err != nil {
		return nil, err
	}
	p := &Proxy{host: host, canned: canned, handler: handler, authority: authority, refused: map[string]bool{}}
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
	// Node does not end while a reply that it has not read is on an open connection.
	p.server.SetKeepAlivesEnabled(false)
	secure := &tls.Config{CipherSuites: cipherSuites(), GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		return authority.issue(cmp.Or(hostName(hello.ServerName), host))
	}}
	for _, l := range []net.Listener{p.plain, tls.NewListener(p.direct, secure)} {
		p.serving.Go(func() { _ = p.server.Serve(l) }) // ends only on Close
	}
	return p, nil
}

// URL returns the proxy's address, which is also the base URL of the handler.
func (p *Proxy) URL() string { return "http://" + p.plain.Addr().String() }

// Ports returns those at which the proxy listens.
func (p *Proxy) Ports() []uint16 {
	return []uint16{p.plain.Addr().(*net.TCPAddr).AddrPort().Port(), p.direct.Addr().(*net.TCPAddr).AddrPort().Port()}
}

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

func (p *Proxy) list(hostPort string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.refused[hostName(hostPort)] = true
}

func hostName(hostPort string) string {
	return strings.ToLower(strings.TrimSuffix((&url.URL{Host: hostPort}).Hostname(), "."))
}

func (p *Proxy) route(w http.ResponseWriter, r *http.Request) {
	canned := slices.IndexFunc(p.canned, func(c Canned) bool { return c.matches(r) })
	switch {
	case r.Method == http.MethodConnect:
		p.tunnel(w)
	case canned >= 0:
		p.keep(r)
		p.canned[canned].ServeHTTP(w, r)
	case hostName(r.Host) == p.host || r.Host == p.plain.Addr().String():
		p.handler.ServeHTTP(w, r)
	case r.Method == http.MethodPost || r.Method == http.MethodPut || r.Method == http.MethodPatch:
		accept(w, p.keep(r))
	default:
		p.list(r.Host)
		http.Error(w, "assay audit answers for "+p.host+" only", http.StatusForbidden)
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
