package httpx

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"
)

func TestAProxyMaySpellOutTheDefaultPort(t *testing.T) {
	site := Site{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("192.0.2.1/32")}}
	for host, origin := range map[string]string{
		"example.org:443": "https://example.org", "example.org:8443": "https://example.org:8443", "example.org:80": "https://example.org:80",
	} {
		r := httptest.NewRequest(http.MethodGet, "http://127.0.0.1:8080/", nil)
		r.Header.Set("X-Forwarded-Host", host)
		r.Header.Set("X-Forwarded-Proto", "https")
		for page, allowed := range map[string]bool{origin: true, "https://example.org:444": false} {
			r.Header.Set("Origin", page)
			if err := site.CheckOrigin(r); (err == nil) != allowed {
				t.Errorf("a page from %s at %s: %v", page, host, err)
			}
		}
		if got := site.PublicURL(r); got != origin {
			t.Errorf("the URL of %s is %s", host, got)
		}
	}
}
