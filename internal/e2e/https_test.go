package e2e

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

// pebble is Let's Encrypt's test authority, on loopback.
type pebble struct {
	*httptest.Server
	// flags point a server at it, and roots trusts what it issues.
	flags []string
	roots *x509.CertPool
}

// startPebble checks its challenges at these addresses' ports.
func startPebble(t *testing.T, httpAddr, httpsAddr string) pebble {
	t.Setenv("PEBBLE_VA_NOSLEEP", "1")
	t.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	port := func(address string) int { return int(netip.MustParseAddrPort(address).Port()) }
	quiet, store := log.New(io.Discard, "", 0), db.NewMemoryStore()
	authority := ca.New(quiet, store, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {}})
	validator := va.New(quiet, port(httpAddr), port(httpsAddr), true, "", store)
	front := wfe.New(quiet, store, validator, authority, []string{"pebble.example"}, true, false, 0, 0)
	p := pebble{Server: httptest.NewTLSServer(front.Handler()), roots: x509.NewCertPool()}
	t.Cleanup(p.Close)
	p.roots.AddCert(authority.GetRootCert(0).Cert)
	file := filepath.Join(t.TempDir(), "pebble.pem")
	if err := os.WriteFile(file, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: p.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	p.flags = []string{"-acme-url", p.URL + wfe.DirectoryPath, "-acme-ca", file}
	return p
}

// awaitCertificate returns the serial number of the trusted certificate that a server comes to have.
func awaitCertificate(t *testing.T, address string, roots *x509.CertPool) (serial string) {
	rig.Eventually(t, rig.Patience, "the server has a certificate", func() bool {
		conn, err := tls.Dial("tcp", address, &tls.Config{RootCAs: roots, ServerName: "localhost"})
		if err != nil {
			return false
		}
		serial = conn.ConnectionState().PeerCertificates[0].SerialNumber.String()
		return conn.Close() == nil
	})
	return serial
}

// playOverTLS makes a room over HTTP/2, and plays a match in it over WebSockets.
func playOverTLS(t *testing.T, url string, roots *x509.CertPool) (players []*rig.Client) {
	transport := &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, ForceAttemptHTTP2: true}
	defer transport.CloseIdleConnections()
	client := http.Client{Transport: transport, Timeout: rig.Patience}
	response, err := client.Post(url+"/api/rooms", "application/json", strings.NewReader(`{"game":"bingo"}`))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	var created rig.Message
	roomtest.Want(t, "error", json.NewDecoder(response.Body).Decode(&created), nil)
	roomtest.Want(t, "protocol", response.Proto, "HTTP/2.0")
	dialer := websocket.Dialer{TLSClientConfig: &tls.Config{RootCAs: roots}, HandshakeTimeout: rig.Patience}
	for _, token := range []string{created.Text("token"), ""} {
		socket, upgrade, err := dialer.Dial(strings.Replace(url, "https", "wss", 1)+"/ws/"+created.Text("code"), rig.Headers("Origin", url))
		if err != nil {
			t.Fatal(err)
		}
		_ = upgrade.Body.Close()
		player := rig.Listen(t, socket)
		player.Write(rig.JoinMessage("token", token))
		players = append(players, player.Welcomed())
	}
	playMatch(players...)
	return players
}

func TestDomainGetsACertificateAndKeepsIt(t *testing.T) {
	httpsAddr := rig.FreeAddr(t)
	authority := startPebble(t, rig.FreeAddr(t), httpsAddr)
	// Without -http-addr, only the TLS-ALPN challenge is left.
	s := rig.Start(t, append(authority.flags, "-domain", "localhost", "-addr", httpsAddr)...)
	first := awaitCertificate(t, httpsAddr, authority.roots)
	players := playOverTLS(t, s.URL, authority.roots)
	roomtest.Want(t, "exit status", s.Stop(), 0)
	roomtest.Want(t, "close code", players[0].AwaitClose(), 1012)

	s.Restart()
	roomtest.Want(t, "certificate after a restart", awaitCertificate(t, httpsAddr, authority.roots), first)
}

func TestPlainPortAnswersChallengesAndRedirects(t *testing.T) {
	httpAddr, httpsAddr := rig.FreeAddr(t), rig.FreeAddr(t)
	// Nothing answers Pebble's TLS-ALPN challenge, as behind a proxy. certmagic may try it first, and log that.
	authority := startPebble(t, httpAddr, rig.FreeAddr(t))
	s := rig.Start(t, append(authority.flags, "-domain", "localhost", "-addr", httpsAddr, "-http-addr", httpAddr, "-log-level", "fatal")...)
	awaitCertificate(t, httpsAddr, authority.roots)

	transport := &http.Transport{TLSClientConfig: &tls.Config{RootCAs: authority.roots}, DisableKeepAlives: true}
	response, err := (&http.Client{Transport: transport}).Get("http://" + strings.Replace(httpAddr, "127.0.0.1", "localhost", 1) + "/healthz")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	roomtest.Want(t, "answer", response.Status+" "+response.Request.URL.String(), "200 OK "+s.URL+"/healthz")
}

func TestCertificateFiles(t *testing.T) {
	t.Parallel()
	certificate := rig.NewCertificate(t, "localhost")
	s := rig.Start(t, "-tls-cert", certificate.File, "-tls-key", certificate.KeyFile)
	playOverTLS(t, s.URL, certificate.Roots)
	output, err := runServer(t, "-data", t.TempDir(), "-tls-cert", certificate.KeyFile, "-tls-key", certificate.File)
	if err == nil || !strings.Contains(output, "may have been switched") {
		t.Errorf("with the files switched: %q (%v)", output, err)
	}
}
