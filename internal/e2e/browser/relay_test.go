package browser

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"popline/web"
)

// relay is a reverse proxy in front of the server, for connections that misbehave.
// It also serves the unbundled modules under /source/, for a test to import.
type relay struct {
	url          string
	noWebSockets atomic.Bool
	// era rises at each cut. Connections from an earlier era stay open and carry nothing.
	era atomic.Int64
	// deployed makes the files of the page that is open unknown to the server, until the next page load.
	deployed atomic.Bool
	// requests and received count what has passed, sockets and headers included.
	requests, received atomic.Int64
}

func newRelay(t testing.TB, serverURL string) *relay {
	t.Helper()
	target, err := url.Parse(serverURL)
	if err != nil {
		t.Fatal(err)
	}
	r := &relay{}
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.Transport = &http.Transport{DisableKeepAlives: true, DialContext: r.dial}
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if r.noWebSockets.Load() {
			request.Header.Del("Upgrade")
		}
		if request.Header.Get("Sec-Fetch-Dest") == "document" {
			r.deployed.Store(false)
		}
		if r.deployed.Load() {
			request.URL.Path = strings.Replace(request.URL.Path, "/static/", "/static/earlier-", 1)
		}
		if name, found := strings.CutPrefix(request.URL.Path, "/source/"); found {
			http.ServeFileFS(w, request, web.Files, "static/"+name)
			return
		}
		r.requests.Add(1)
		proxy.ServeHTTP(w, request)
	}))
	t.Cleanup(front.Close)
	r.url = front.URL
	return r
}

// cut silences every open connection without closing it, as a lost signal does.
func (r *relay) cut() { r.era.Add(1) }

func (r *relay) dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	era := r.era.Load()
	return cuttable{counted{conn, &r.received}, func() bool { return r.era.Load() != era }}, nil
}

type cuttable struct {
	net.Conn
	isCut func() bool
}

func (c cuttable) Read(p []byte) (int, error) {
	for {
		if n, err := c.Conn.Read(p); err != nil || !c.isCut() {
			return n, err
		}
	}
}

func (c cuttable) Write(p []byte) (int, error) {
	if c.isCut() {
		return len(p), nil
	}
	return c.Conn.Write(p)
}

type counted struct {
	net.Conn
	received *atomic.Int64
}

func (c counted) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.received.Add(int64(n))
	return n, err
}
