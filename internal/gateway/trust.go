package gateway

import (
	"cmp"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"popline/room"
)

// checkOrigin refuses another site's page. Programs send no Origin.
func (g *Gateway) checkOrigin(r *http.Request) error {
	origin := r.Header.Get("Origin")
	if origin == "" || g.listedOrigin(origin) {
		return nil
	}
	hosts := []string{r.Host}
	if host := g.forwarded(r, "X-Forwarded-Host"); host != "" {
		hosts = append(hosts, host)
	}
	if page, err := url.Parse(origin); err == nil && page.Host != "" && containsFold(hosts, page.Host) {
		return nil
	}
	g.refusals.count("origin", "refused a page from another origin: behind a proxy, pass Host on or set -origins", origin)
	return room.Refuse(badOrigin, "Pages from %.100s may not use this server. Its operator can allow them with -origins.", origin)
}

// forwarded returns what the outermost proxy put in a header, or nothing unless a trusted proxy sent the request.
func (g *Gateway) forwarded(r *http.Request, header string) string {
	if !g.trusted(peerAddress(r)) {
		return ""
	}
	outermost, _, _ := strings.Cut(r.Header.Get(header), ",")
	return strings.TrimSpace(outermost)
}

// publicURL is where the client finds the server, with the base path and no final slash.
func (g *Gateway) publicURL(r *http.Request) string {
	scheme := "http"
	if r.TLS != nil || strings.EqualFold(g.forwarded(r, "X-Forwarded-Proto"), "https") {
		scheme = "https"
	}
	return scheme + "://" + cmp.Or(g.forwarded(r, "X-Forwarded-Host"), r.Host) + g.config.BasePath
}

func (g *Gateway) listedOrigin(origin string) bool { return containsFold(g.config.Origins, origin) }

func containsFold(list []string, wanted string) bool {
	return slices.ContainsFunc(list, func(item string) bool { return strings.EqualFold(item, wanted) })
}

func (g *Gateway) trusted(address netip.Addr) bool {
	return slices.ContainsFunc(g.config.TrustedProxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
}

func peerAddress(r *http.Request) netip.Addr { return parseAddress(r.RemoteAddr) }

// parseAddress takes an address with or without a port. A bad one is not valid.
func parseAddress(text string) netip.Addr {
	text = strings.TrimSpace(text)
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

// clientAddress is the address that limits count against. X-Forwarded-For is
// read from the right, and only as far as trusted proxies wrote it.
func (g *Gateway) clientAddress(r *http.Request) netip.Addr {
	address := peerAddress(r)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		before := parseAddress(hop)
		if !g.trusted(address) || !before.IsValid() {
			break
		}
		address = before
	}
	if address.Is6() {
		// One home or phone has a whole /64 to choose from.
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}
