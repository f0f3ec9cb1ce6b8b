package proxy

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"sync"
	"time"
)

// An authority vouches for any host. Only audited tools are told to trust it,
// and its key never leaves this process.
type authority struct {
	*x509.Certificate
	key    *rsa.PrivateKey // also that of each host; some clients allow only RSA cipher suites
	issued sync.Map        // of *tls.Certificate, by host
}

// theAuthority is made once, since an RSA key takes a while.
var theAuthority = sync.OnceValues(func() (*authority, error) {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{
		Subject:   pkix.Name{CommonName: "assay audit, throw-away authority"},
		NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().AddDate(1, 0, 0),
		IsCA: true, BasicConstraintsValid: true, MaxPathLenZero: true, KeyUsage: x509.KeyUsageCertSign,
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, err
	}
	cert, err := x509.ParseCertificate(der)
	return &authority{Certificate: cert, key: key}, err
})

func (a *authority) issue(host string) (*tls.Certificate, error) {
	if cert, ok := a.issued.Load(host); ok {
		return cert.(*tls.Certificate), nil
	}
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: host}, DNSNames: []string{host}, NotBefore: a.NotBefore, NotAfter: a.NotAfter,
		KeyUsage: x509.KeyUsageDigitalSignature | x509.KeyUsageKeyEncipherment, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}
	der, err := x509.CreateCertificate(rand.Reader, template, a.Certificate, a.key.Public(), a.key)
	if err != nil {
		return nil, err
	}
	cert := &tls.Certificate{Certificate: [][]byte{der}, PrivateKey: a.key}
	a.issued.Store(host, cert)
	return cert, nil
}

// cipherSuites include those with RSA key exchange, to which some users of the feed pin their clients.
func cipherSuites() (ids []uint16) {
	for _, suite := range append(tls.CipherSuites(), tls.InsecureCipherSuites()...) {
		ids = append(ids, suite.ID)
	}
	return ids
}
