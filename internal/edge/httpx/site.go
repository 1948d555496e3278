package httpx

import (
	"cmp"
	"net/http"
	"net/netip"
	"strings"
)

// Site says where the server is reached, and whom it trusts.
type Site struct {
	// BasePath is empty, or starts with a slash and ends without one.
	BasePath string
	// Origins may use the server besides its own pages, as scheme://host[:port].
	Origins []string
	// TrustedProxies are the peers whose X-Forwarded headers count.
	TrustedProxies []netip.Prefix
}

// PublicURL is where the client finds the server, with the base path and no final slash.
func (s Site) PublicURL(r *http.Request) string {
	scheme := "http"
	if r.TLS != nil || strings.EqualFold(s.forwarded(r, "X-Forwarded-Proto"), "https") {
		scheme = "https"
	}
	return scheme + "://" + withoutDefaultPort(scheme, cmp.Or(s.forwarded(r, "X-Forwarded-Host"), r.Host)) + s.BasePath
}
