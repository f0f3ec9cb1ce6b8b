package fetch

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync/atomic"
	"testing"
)

func TestFallsBackToTLS12(t *testing.T) {
	var refused atomic.Int32
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Connection", "close") }))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.TLS = &tls.Config{GetConfigForClient: func(hello *tls.ClientHelloInfo) (*tls.Config, error) {
		if slices.Contains(hello.SupportedVersions, tls.VersionTLS13) {
			refused.Add(1)
			return nil, errors.New("no TLS 1.3")
		}
		return nil, nil
	}}
	server.StartTLS()
	defer server.Close()

	transport := newTransport(Default)
	get := func() error {
		resp, err := (&http.Client{Transport: transport}).Get(server.URL)
		if err != nil {
			return err
		}
		return resp.Body.Close()
	}
	transport.older.TLSClientConfig.RootCAs = x509.NewCertPool()
	if err := get(); !is[*tls.CertificateVerificationError](err) {
		t.Errorf("an unknown certificate gave %v", err)
	}
	transport.older.TLSClientConfig.RootCAs.AddCert(server.Certificate())
	if err := errors.Join(get(), get()); err != nil || refused.Load() != 2 {
		t.Errorf("got %v after %d tries with TLS 1.3, want 2", err, refused.Load())
	}
}
