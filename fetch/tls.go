package fetch

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptrace"
	"sync/atomic"
	"time"
)

// A transport falls back to TLS 1.2 when 1.3 fails, as users of data.go.kr
// report that it does. Once that has worked it stays with 1.2. Certificates are
// checked either way.
type transport struct {
	usual, older *http.Transport
	fellBack     atomic.Bool
}

func newTransport(o Options) *transport {
	with := func(config *tls.Config) *http.Transport {
		return &http.Transport{
			Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: o.Workers, IdleConnTimeout: time.Minute,
			TLSClientConfig: config, TLSHandshakeTimeout: o.Timeout / 3, ForceAttemptHTTP2: true,
		}
	}
	return &transport{usual: with(&tls.Config{}), older: with(&tls.Config{MaxVersion: tls.VersionTLS12})}
}

func (t *transport) RoundTrip(req *http.Request) (*http.Response, error) {
	if t.fellBack.Load() {
		return t.older.RoundTrip(req)
	}
	var handshakeFailed atomic.Bool
	trace := &httptrace.ClientTrace{TLSHandshakeDone: func(_ tls.ConnectionState, err error) { handshakeFailed.Store(err != nil) }}
	resp, err := t.usual.RoundTrip(req.WithContext(httptrace.WithClientTrace(req.Context(), trace)))
	if err == nil || req.Context().Err() != nil || is[*tls.CertificateVerificationError](err) || !handshakeFailed.Load() && !isAlert(err) {
		return resp, err
	}
	resp, olderErr := t.older.RoundTrip(req)
	if olderErr != nil {
		return nil, fmt.Errorf("%w, and with TLS 1.2: %w", err, olderErr)
	}
	t.fellBack.Store(true)
	return resp, nil
}

// isAlert reports whether either side ended the connection with a TLS alert,
// such as "bad record MAC". That can come after the handshake.
func isAlert(err error) bool {
	op, ok := errors.AsType[*net.OpError](err)
	return ok && (op.Op == "local error" || op.Op == "remote error")
}
