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
	hosts := []string{r.Host}
	if host := s.forwarded(r, "X-Forwarded-Host"); host != "" {
		hosts = append(hosts, host)
	}
	if page, err := url.Parse(origin); err == nil && page.Host != "" && containsFold(hosts, page.Host) {
		return nil
	}
	return room.Refuse(BadOrigin, "Pages from %.100s may not use this server. Its operator can allow them with -origins.", origin)
}

func (s Site) listsOrigin(origin string) bool { return containsFold(s.Origins, origin) }

func containsFold(list []string, wanted string) bool {
	return slices.ContainsFunc(list, func(item string) bool { return strings.EqualFold(item, wanted) })
}
