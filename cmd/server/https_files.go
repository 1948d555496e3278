package main

import (
	"crypto/tls"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"go.uber.org/zap"
	"golang.org/x/time/rate"
)

// rereadEvery is how soon a renewed certificate is served.
const rereadEvery = time.Minute

// certificateFiles serves a certificate that another program renews.
type certificateFiles struct {
	certFile, keyFile string
	log               *zap.Logger
	reread            rate.Sometimes
	current           atomic.Pointer[tls.Certificate]
}

func (h *https) useFiles(certFile, keyFile string, log *zap.Logger) error {
	files := &certificateFiles{certFile: certFile, keyFile: keyFile, log: log, reread: rate.Sometimes{Interval: rereadEvery}}
	if err := files.read(); err != nil {
		return err
	}
	h.config, h.name = &tls.Config{GetCertificate: files.get}, "localhost"
	if leaf := files.current.Load().Leaf; len(leaf.DNSNames) > 0 {
		h.name = strings.TrimPrefix(leaf.DNSNames[0], "*.")
	} else if len(leaf.IPAddresses) > 0 {
		h.name = leaf.IPAddresses[0].String()
	}
	return nil
}

func (f *certificateFiles) read() error {
	pair, err := tls.LoadX509KeyPair(f.certFile, f.keyFile)
	if err != nil {
		return fmt.Errorf("cannot use -tls-cert %s with -tls-key %s (both must be PEM, and the key without a passphrase): %w", f.certFile, f.keyFile, err)
	}
	if time.Now().After(pair.Leaf.NotAfter) {
		f.log.Warn("the certificate has expired", zap.String("file", f.certFile), zap.Time("expired", pair.Leaf.NotAfter))
	}
	f.current.Store(&pair)
	return nil
}

// get keeps the last good pair while the files are missing or half replaced.
func (f *certificateFiles) get(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	f.reread.Do(func() {
		if err := f.read(); err != nil {
			f.log.Warn("still serving the earlier certificate", zap.Error(err))
		}
	})
	return f.current.Load(), nil
}
