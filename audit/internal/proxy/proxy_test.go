package proxy

import (
	"crypto/tls"
	"crypto/x509"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"
)

func TestAnswersForOneHostAndForwardsNothing(t *testing.T) {
	other := http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a request was forwarded") })
	plain, secure := httptest.NewServer(other), httptest.NewTLSServer(other)
	defer plain.Close()
	defer secure.Close()
	p, err := Start("feed.test", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _, _ = io.WriteString(w, r.URL.Path) }),
		Canned{URL: "https://canned.test/pa", Body: "/path"}, Canned{URL: "partly.test/other"}, Canned{URL: "http://192.0.2.1:7080", Body: "/path"})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()

	roots := x509.NewCertPool()
	roots.AddCert(p.authority.Certificate)
	roots.AddCert(secure.Certificate())
	address, _ := url.Parse(p.URL())
	client := http.Client{Transport: &http.Transport{Proxy: http.ProxyURL(address), TLSClientConfig: &tls.Config{RootCAs: roots}}}
	for base, served := range map[string]bool{
		"https://feed.test": true, "http://feed.test": true, "https://FEED.test:443": true, p.URL(): true,
		"https://canned.test": true, "http://192.0.2.1:7080": true, "https://partly.test": false,
		"https://a.invalid": false, "http://b.invalid": false, "https://feed.test.invalid": false, plain.URL: false, secure.URL: false,
	} {
		var body []byte
		if resp, err := client.Get(base + "/path"); err == nil {
			body, _ = io.ReadAll(resp.Body)
			_ = resp.Body.Close()
		}
		if (string(body) == "/path") != served {
			t.Errorf("%s gave %q", base, body)
		}
	}
	resp, err := client.Post("https://db.invalid/rows?a=1", "text/plain", strings.NewReader("4400"))
	if err != nil || resp.Body.Close() != nil || !slices.Equal(p.Sent(), []Message{{"POST", "db.invalid", "/rows?a=1", "4400"}}) {
		t.Errorf("%v; it kept %v", err, p.Sent())
	}
	conn, err := tls.Dial("tcp", p.direct.Addr().String(), &tls.Config{
		RootCAs: roots, ServerName: "feed.test", MaxVersion: tls.VersionTLS12, CipherSuites: []uint16{tls.TLS_RSA_WITH_AES_128_GCM_SHA256},
	})
	if err != nil || conn.Close() != nil {
		t.Errorf("with only an RSA suite: %v", err)
	}
	if got, want := p.Refused(), []string{"127.0.0.1", "a.invalid", "b.invalid", "feed.test.invalid", "partly.test"}; !slices.Equal(got, want) {
		t.Errorf("refused %v, want %v", got, want)
	}
}
