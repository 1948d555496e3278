package httpx

import (
	"context"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

type clientAddressKey struct{}

// ClientAddress is the address that limits count against, for a request that came through a [Router].
func ClientAddress(r *http.Request) netip.Addr {
	address, _ := r.Context().Value(clientAddressKey{}).(netip.Addr)
	return address
}

func (s Site) withClientAddress(r *http.Request) *http.Request {
	return r.WithContext(context.WithValue(r.Context(), clientAddressKey{}, s.clientAddress(r)))
}

// clientAddress reads X-Forwarded-For from the right, and only as far as trusted proxies wrote it.
func (s Site) clientAddress(r *http.Request) netip.Addr {
	address := peerAddress(r)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		before := parseAddress(hop)
		if !s.trusted(address) || !before.IsValid() {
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

// forwarded returns what the outermost proxy put in a header, or nothing unless a trusted proxy sent the request.
func (s Site) forwarded(r *http.Request, header string) string {
	if !s.trusted(peerAddress(r)) {
		return ""
	}
	outermost, _, _ := strings.Cut(r.Header.Get(header), ",")
	return strings.TrimSpace(outermost)
}

func (s Site) trusted(address netip.Addr) bool {
	return slices.ContainsFunc(s.TrustedProxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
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
