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
	if origin == "" || s.listsOrigin(origin) {
		return nil
	}
	if page, err := url.Parse(origin); err == nil && page.Host != "" {
		for _, host := range []string{r.Host, s.forwarded(r, "X-Forwarded-Host")} {
			if strings.EqualFold(withoutDefaultPort(page.Scheme, host), page.Host) {
				return nil
			}
		}
	}
	return room.Refuse(BadOrigin, "Pages from %.100s may not use this server. Its operator can allow them with -origins.", origin)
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
