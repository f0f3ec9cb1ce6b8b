package proxy

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"time"
)

// issue makes an authority that may vouch for these hosts alone, and one certificate
// signed by it. The authority's key is dropped on return, so it can never sign
// another.
func issue(hosts []string) (authority *x509.Certificate, leaf *tls.Certificate, err error) {
	now := time.Now()
	authority, authorityKey, err := sign(&x509.Certificate{
		Subject:   pkix.Name{CommonName: "assay audit, throw-away authority"},
		NotBefore: now.Add(-time.Hour), NotAfter: now.Add(24 * time.Hour),
		IsCA: true, BasicConstraintsValid: true, MaxPathLenZero: true,
		KeyUsage:            x509.KeyUsageCertSign,
		PermittedDNSDomains: hosts,
	}, nil, nil)
	if err != nil {
		return nil, nil, err
	}
	cert, key, err := sign(&x509.Certificate{
		Subject: pkix.Name{CommonName: hosts[0]}, DNSNames: hosts,
		NotBefore: authority.NotBefore, NotAfter: authority.NotAfter,
		KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}, authority, authorityKey)
	if err != nil {
		return nil, nil, err
	}
	return authority, &tls.Certificate{Certificate: [][]byte{cert.Raw}, PrivateKey: key}, nil
}

// sign gives a template a new key, and signs it with the parent's key or,
// without a parent, with its own.
func sign(template, parent *x509.Certificate, parentKey *ecdsa.PrivateKey) (*x509.Certificate, *ecdsa.PrivateKey, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, nil, err
	}
	if parent == nil {
		parent, parentKey = template, key
	}
	der, err := x509.CreateCertificate(rand.Reader, template, parent, key.Public(), parentKey)
	if err != nil {
		return nil, nil, err
	}
	cert, err := x509.ParseCertificate(der)
	return cert, key, err
}
