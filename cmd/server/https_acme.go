package main

import (
	"context"
	"crypto/x509"
	"fmt"
	"net"
	"os"
	"path/filepath"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"
)

// useACME has certmagic get and renew certificates, and keep them in the data directory.
func (h *https) useACME(s *settings, port net.Listener, log *zap.Logger) error {
	log = log.Named("certificates")
	template := certmagic.ACMEIssuer{CA: s.https.acmeURL, Email: s.https.acmeEmail, Agreed: true, Logger: log}
	// certmagic opens a challenge's port itself, unless it finds that port taken by this server.
	template.AltTLSALPNPort = portOf(port)
	if ip := port.Addr().(*net.TCPAddr).IP; !ip.IsUnspecified() {
		template.ListenHost = ip.String()
	}
	if template.DisableHTTPChallenge = h.plainPort == nil; h.plainPort != nil {
		template.AltHTTPPort = portOf(h.plainPort)
	}
	if s.https.acmeCA != "" {
		var err error
		if template.TrustedRoots, err = readRoots(s.https.acmeCA); err != nil {
			return err
		}
	}

	var magic *certmagic.Config
	cache := certmagic.NewCache(certmagic.CacheOptions{
		GetConfigForCert: func(certmagic.Certificate) (*certmagic.Config, error) { return magic, nil },
		Logger:           log,
	})
	h.name = s.https.domains[0]
	magic = certmagic.New(cache, certmagic.Config{
		Storage: &certmagic.FileStorage{Path: filepath.Join(s.data, "certificates")},
		// A health check by IP address sends no name.
		DefaultServerName: h.name,
		Logger:            log,
	})
	issuer := certmagic.NewACMEIssuer(magic, template)
	magic.Issuers = []certmagic.Issuer{issuer}
	h.config, h.plain = magic.TLSConfig(), issuer.HTTPChallengeHandler(h.plain)
	// In the background it backs off. Exiting at a failure would have systemd retry into the authority's rate limits.
	h.manage = func(ctx context.Context) error { return magic.ManageAsync(ctx, s.https.domains) }
	return nil
}

func readRoots(file string) (*x509.CertPool, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("cannot read -acme-ca: %w", err)
	}
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(text) {
		return nil, fmt.Errorf("-acme-ca %s holds no certificate in PEM format", file)
	}
	return roots, nil
}
