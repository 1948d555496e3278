package httpx

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"popline/room"
)

// CheckOrigin refuses another site's page. Programs send no Origin.
func (s Site) CheckOrigin(r *http.Request) error {
	origin := r.Header.Get("Origin")
	if origin == "" || s.listsOrigin(origin) || s.ownOrigin(r, origin) {
		return nil
	}
	return room.Refuse(BadOrigin, "Pages from %.100s may not use this server. Its operator can allow them with -origins.", origin)
}

// SameOrigin reports whether a request comes from the server's own page, or from no page at all.
func (s Site) SameOrigin(r *http.Request) bool {
	if from := r.Header.Get("Sec-Fetch-Site"); from == "cross-site" || from == "same-site" {
		return false
	}
	origin := r.Header.Get("Origin")
	return origin == "" || s.ownOrigin(r, origin)
}

func (s Site) ownOrigin(r *http.Request, origin string) bool {
	page, err := url.Parse(origin)
	if err != nil || page.Host == "" {
		return false
	}
	return slices.ContainsFunc([]string{r.Host, s.forwarded(r, "X-Forwarded-Host")}, func(host string) bool {
		return strings.EqualFold(withoutDefaultPort(page.Scheme, host), page.Host)
	})
}

func (s Site) listsOrigin(origin string) bool {
	return slices.ContainsFunc(s.Origins, func(listed string) bool { return strings.EqualFold(listed, origin) })
}

// withoutDefaultPort writes a host as browsers do. A proxy may spell the port out.
func withoutDefaultPort(scheme, host string) string {
	if scheme == "https" {
		return strings.TrimSuffix(host, ":443")
	}
	return strings.TrimSuffix(host, ":80")
}
