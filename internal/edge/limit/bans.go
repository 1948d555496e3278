package limit

import (
	"net/netip"
	"slices"

	"popline/internal/edge/httpx"
	"popline/room"
)

var addressBan = bound{"ban", room.Refuse(httpx.AddressBanned, "This server's operator has blocked your network.")}

// SetBans replaces the ranges that the operator has banned. They hold even without the limits by address.
func (l *Limits) SetBans(banned []netip.Prefix) { l.bans.Store(&banned) }

// Banned reports whether an address is in one of them.
func (l *Limits) Banned(address netip.Addr) bool {
	banned := l.bans.Load()
	return banned != nil && slices.ContainsFunc(*banned, func(p netip.Prefix) bool { return p.Contains(address) })
}

// CheckBan refuses a banned address.
func (l *Limits) CheckBan(address netip.Addr) error {
	if l.Banned(address) {
		return l.refuse(addressBan, address)
	}
	return nil
}
