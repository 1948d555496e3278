package limit

import (
	"errors"
	"net/netip"
	"time"

	"popline/room"
)

// What one address may do. A class of 64 stays well inside each.
const (
	connectionsPerAddress = 512
	// New rooms and wrong guesses each have a token bucket of this size and refill rate.
	attemptBurst             = 300
	attemptEvery             = 2 * time.Second
	reportBurst, reportEvery = 64, time.Minute
)

// NewRoom charges an address for a room, or refuses it.
func (l *Limits) NewRoom(address netip.Addr) error {
	if !l.addresses.allows(address, func(u *usage) bool { return u.rooms.Allow() }) {
		return l.refuse(newRooms, address)
	}
	return nil
}

// Report charges an address for a report to the operator, or refuses it.
func (l *Limits) Report(address netip.Addr) error {
	if !l.addresses.allows(address, func(u *usage) bool { return u.reports.Allow() }) {
		return l.refuse(tooManyReports, address)
	}
	return nil
}

// ConnectionSlot is one of an address's open sockets. The zero value holds nothing.
type ConnectionSlot struct{ usage *usage }

// Connect takes one of an address's connection slots, until [Limits.Disconnect].
func (l *Limits) Connect(address netip.Addr) (slot ConnectionSlot, err error) {
	allowed := l.addresses.allows(address, func(u *usage) bool {
		if u.connections >= connectionsPerAddress {
			return false
		}
		u.connections++
		slot.usage = u
		return true
	})
	if !allowed {
		return slot, l.refuse(addressConnections, address)
	}
	return slot, nil
}

// Disconnect gives a slot back.
func (l *Limits) Disconnect(slot ConnectionSlot) {
	if slot.usage != nil {
		l.addresses.mu.Lock()
		defer l.addresses.mu.Unlock()
		slot.usage.connections--
	}
}

// Guess runs an attempt on a room code or password, and counts it if wrong.
// An address with no guesses left learns nothing more, but its seats still work.
func (l *Limits) Guess(address netip.Addr, hasToken bool, attempt func() error) error {
	mayGuess := l.addresses.allows(address, func(u *usage) bool { return u.guesses.Tokens() >= 1 })
	if !mayGuess && !hasToken {
		return l.refuse(wrongGuesses, address)
	}
	err := attempt()
	refusal, refused := errors.AsType[*room.Error](err)
	switch {
	case !refused:
	case !mayGuess:
		return l.refuse(wrongGuesses, address)
	case refusal.Code == room.NoRoom || refusal.Reason == "password_wrong":
		l.addresses.allows(address, func(u *usage) bool { return u.guesses.Allow() })
	}
	return err
}
