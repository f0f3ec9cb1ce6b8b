package proxy

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

//go:embed redirect.cjs
var nodeRedirect []byte

// Env returns the variables that send Python, Node, Deno, Go and curl through
// the proxy and make them trust it. The files that they name are written in
// dir, and nowhere else.
func (p *Proxy) Env(dir string) ([]string, error) {
	authority, redirect := filepath.Join(dir, "authority.pem"), filepath.Join(dir, "redirect.cjs")
	if err := errors.Join(os.WriteFile(authority, p.authority, 0o600), os.WriteFile(redirect, nodeRedirect, 0o600)); err != nil {
		return nil, err
	}
	env := []string{
		"NODE_USE_ENV_PROXY=1",
		fmt.Sprintf(`NODE_OPTIONS=--require "%s"`, filepath.ToSlash(redirect)),
		"ASSAY_PROXY_PLAIN=" + p.plain.Addr().String(),
		"ASSAY_PROXY_TLS=" + p.direct.Addr().String(),
	}
	set := func(value string, names ...string) {
		for _, name := range names {
			env = append(env, name+"="+value)
		}
	}
	set(p.URL(), strings.Fields("HTTP_PROXY HTTPS_PROXY ALL_PROXY http_proxy https_proxy all_proxy")...)
	set("127.0.0.1,localhost", "NO_PROXY", "no_proxy")
	set(authority, "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "NODE_EXTRA_CA_CERTS", "DENO_CERT")
	return env, nil
}
