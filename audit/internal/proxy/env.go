package proxy

import (
	"crypto/x509"
	_ "embed"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"software.sslmate.com/src/go-pkcs12"
)

var (
	//go:embed redirect.cjs
	nodeRedirect []byte
	//go:embed sitecustomize.py
	pythonRedirect []byte
)

// Env adds to env the variables that send Python, Node, Deno, the JVM, Go and
// curl through the proxy and make them trust it. The files that they name are
// written in dir, and nowhere else.
func (p *Proxy) Env(env []string, dir string) ([]string, error) {
	var (
		authority  = filepath.Join(dir, "authority.pem")
		trustStore = filepath.Join(dir, "authority.p12")
		node       = filepath.Join(dir, "redirect.cjs")
		python     = filepath.Join(dir, "python")
	)
	// It holds no secret, and every version of Java reads the legacy form.
	store, err := pkcs12.LegacyDES.EncodeTrustStore([]*x509.Certificate{p.authority.Certificate}, pkcs12.DefaultPassword)
	if err := errors.Join(err,
		os.WriteFile(authority, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: p.authority.Raw}), 0o600),
		os.WriteFile(trustStore, store, 0o600),
		os.WriteFile(node, nodeRedirect, 0o600),
		os.MkdirAll(python, 0o700),
		os.WriteFile(filepath.Join(python, "sitecustomize.py"), pythonRedirect, 0o600),
	); err != nil {
		return nil, err
	}

	set := func(value string, names ...string) {
		for _, name := range names {
			env = append(env, name+"="+value)
		}
	}
	set(p.URL(), "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "http_proxy", "https_proxy", "all_proxy")
	set("127.0.0.1,localhost", "NO_PROXY", "no_proxy")
	set(authority, "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "NODE_EXTRA_CA_CERTS", "DENO_CERT")
	set(p.plain.Addr().String(), "ASSAY_PROXY_PLAIN")
	set(p.direct.Addr().String(), "ASSAY_PROXY_TLS")
	set("1", "NODE_USE_ENV_PROXY")
	set(join(" ", lookUp(env, "NODE_OPTIONS"), fmt.Sprintf(`--require "%s"`, filepath.ToSlash(node))), "NODE_OPTIONS")
	set(join(string(os.PathListSeparator), python, lookUp(env, "PYTHONPATH")), "PYTHONPATH")
	set(join(" ", lookUp(env, "JAVA_TOOL_OPTIONS"), fmt.Sprintf(
		`-Dhttp.proxyHost=127.0.0.1 -Dhttp.proxyPort=%[1]d -Dhttps.proxyHost=127.0.0.1 -Dhttps.proxyPort=%[1]d `+
			`-Djavax.net.ssl.trustStore="%s" -Djavax.net.ssl.trustStoreType=PKCS12 -Djavax.net.ssl.trustStorePassword=%s`,
		p.plain.Addr().(*net.TCPAddr).Port, trustStore, pkcs12.DefaultPassword)), "JAVA_TOOL_OPTIONS")
	return env, nil
}

// lookUp returns a variable's value, which is the last that was given.
func lookUp(env []string, name string) string {
	for _, variable := range slices.Backward(env) {
		if value, ok := strings.CutPrefix(variable, name+"="); ok {
			return value
		}
	}
	return ""
}

// join puts a separator between two values, either of which may be empty.
func join(separator, a, b string) string { return strings.Trim(a+separator+b, separator) }
