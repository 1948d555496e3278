package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"

	"popline/internal/e2e/rig"
	"popline/internal/roomtest"
)

func TestHTTPSFlags(t *testing.T) {
	for args, want := range map[string]string{
		"-domain example.org":                           "[example.org] :443 :80",
		"-domain HTTPS://Example.org/,example.org.":     "[example.org] :443 :80",
		"-domain 빙고.example,ｗｗｗ．example.org":            "[xn--299a944a.example www.example.org] :443 :80",
		"-domain example.org -addr :8443":               "[example.org] :8443 ",
		"-domain example.org -http-addr=":               "[example.org] :443 ",
		"-tls-cert c -tls-key k -http-addr :81 -nats n": "[] :443 :81",
	} {
		s, err := parseSettings(strings.Fields(args), io.Discard)
		check(t, err)
		roomtest.Want(t, args, fmt.Sprintf("%v %s %s", s.https.domains, s.addr, s.https.httpAddr), want)
	}
}

func TestBadHTTPSFlagsNameTheCause(t *testing.T) {
	for args, says := range map[string]string{
		"-domain example.org:8443":                   "a port goes in -addr",
		"-domain example.org/games":                  "-base-path",
		"-domain *.example.org":                      "no wildcard",
		"-domain 203.0.113.9":                        "a name such as",
		"-domain localhost":                          "not a public name",
		"-domain popline":                            "not a public name",
		"-domain example.org -nats n":                "load balancer",
		"-domain example.org -tls-cert c -tls-key k": "either",
		"-domain example.org -acme-url staging":      "looks like",
		"-tls-cert c":                                "go together",
		"-acme-email a@example.org":                  "need -domain",
		"-http-addr :80":                             "needs -domain or -tls-cert",
	} {
		if _, err := parseSettings(strings.Fields(args), io.Discard); !strings.Contains(fmt.Sprint(err), says) {
			t.Errorf("%s: got %v, want it to mention %q", args, err, says)
		}
	}
}

func TestRedirectKeepsTheLink(t *testing.T) {
	for from, want := range map[string]string{
		"http://example.org/r/ABCDEF?lang=ko": "https://example.org/r/ABCDEF?lang=ko",
		"http://[::1]:80/a%20b":               "https://[::1]/a%20b",
	} {
		answer := httptest.NewRecorder()
		redirectToHTTPS(443).ServeHTTP(answer, httptest.NewRequest(http.MethodGet, from, nil))
		roomtest.Want(t, from, answer.Header().Get("Location"), want)
	}
}

func TestRenewedCertificateFilesAreServed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var h https
		first, second := rig.NewCertificate(t, "first.example"), rig.NewCertificate(t, "second.example")
		served := func() string {
			time.Sleep(rereadEvery)
			pair, err := h.config.GetCertificate(nil)
			check(t, err)
			return pair.Leaf.DNSNames[0]
		}
		if err := h.useFiles(first.File, second.KeyFile, zap.NewNop()); !strings.Contains(fmt.Sprint(err), "does not match") {
			t.Errorf("with the wrong key: %v", err)
		}
		check(t, h.useFiles(first.File, first.KeyFile, zap.NewNop()))
		check(t, os.Rename(second.File, first.File))
		roomtest.Want(t, "half renewed", served(), "first.example")
		check(t, os.Rename(second.KeyFile, first.KeyFile))
		roomtest.Want(t, "renewed", served(), "second.example")
	})
}
