package web

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// maxInFlight bounds the requests under way, and with them the server's memory.
const maxInFlight = 256

// guard rejects requests for another host, from another site, or beyond maxInFlight.
func (s server) guard(next http.Handler) http.Handler {
	inFlight := make(chan struct{}, maxInFlight)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", "default-src 'none'; style-src 'self'; connect-src 'self'; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		if !s.isOwnHost(r) {
			fail(w, http.StatusForbidden, "this server does not answer to that host name; its operator can allow the name with --allow-host")
			return
		}
		if !s.isOwnOrigin(r) {
			fail(w, http.StatusForbidden, "this server does not answer requests from other sites")
			return
		}
		select {
		case inFlight <- struct{}{}:
			defer func() { <-inFlight }()
			next.ServeHTTP(w, r)
		default:
			h.Set("Retry-After", "1")
			fail(w, http.StatusServiceUnavailable, "the server is busy; ask again in a moment")
		}
	})
}

// isOwnHost checks the Host header, against DNS rebinding.
func (s server) isOwnHost(r *http.Request) bool {
	host := hostname(r.Host)
	if ip, err := netip.ParseAddr(host); err == nil {
		local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
		if ip.IsLoopback() || ok && local.AddrPort().Addr().Unmap() == ip {
			return true
		}
	}
	return host == "localhost" || s.isAllowed(host)
}

// isOwnOrigin lets another site link to the page, and do nothing else.
func (s server) isOwnOrigin(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" {
		// A reverse proxy may have replaced the Host, but not the Origin.
		u, err := url.Parse(origin)
		return err == nil && (strings.EqualFold(u.Host, r.Host) || s.isAllowed(hostname(u.Host)))
	}
	site := r.Header.Get("Sec-Fetch-Site")
	return site != "cross-site" && site != "same-site" || r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Dest") == "document"
}

func (s server) isAllowed(host string) bool {
	return host != "" && slices.ContainsFunc(s.Hosts, func(allowed string) bool { return hostname(allowed) == host })
}

func hostname(hostport string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: hostport}).Hostname()), ".")
}
