package main

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"go.uber.org/zap"
)

// https is a server's certificates, with its port for plain HTTP.
type https struct {
	config *tls.Config
	// name is the host to announce.
	name string
	// plain answers on plainPort, which may be nil.
	plain     http.Handler
	plainPort net.Listener
	// manage starts getting and renewing certificates. It is nil for certificate files.
	manage func(context.Context) error
}

// prepareHTTPS opens the ports and files that HTTPS needs, and stores nothing. It returns nil for plain HTTP.
func prepareHTTPS(s *settings, port net.Listener, servers *listeners, log *zap.Logger) (h *https, err error) {
	if !s.https.enabled() {
		return nil, nil
	}
	h = &https{plain: redirectToHTTPS(portOf(port))}
	if s.https.httpAddr != "" {
		if h.plainPort, err = servers.listen("http-addr", s.https.httpAddr); err != nil {
			return nil, err
		}
	}
	if s.https.certFile != "" {
		err = h.useFiles(s.https.certFile, s.https.keyFile, log)
	} else {
		err = h.useACME(s, port, log)
	}
	if err != nil {
		return nil, err
	}
	// Browsers open a WebSocket over HTTP/1.1, as this server does not offer them over HTTP/2.
	h.config.NextProtos = append([]string{"h2", "http/1.1"}, h.config.NextProtos...)
	return h, nil
}

// serve answers on both ports, and only then asks for certificates, since the authority calls back.
func (h *https) serve(ctx context.Context, servers *listeners, port net.Listener, handler http.Handler) error {
	servers.serve(tls.NewListener(port, h.config), handler, time.Minute)
	if h.plainPort != nil {
		servers.serve(h.plainPort, h.plain, time.Minute)
	}
	if h.manage == nil {
		return nil
	}
	return h.manage(ctx)
}

func portOf(listener net.Listener) int { return listener.Addr().(*net.TCPAddr).Port }

func httpsOrigin(host string, port int) string {
	return "https://" + strings.TrimSuffix(net.JoinHostPort(host, strconv.Itoa(port)), ":443")
}

// redirectToHTTPS is temporary, so that no browser remembers it if HTTPS is turned off again.
func redirectToHTTPS(port int) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := (&url.URL{Host: r.Host}).Hostname()
		w.Header().Set("Connection", "close")
		http.Redirect(w, r, httpsOrigin(host, port)+r.URL.RequestURI(), http.StatusTemporaryRedirect)
	})
}
