package limit

import (
	"errors"
	"net/netip"
	"time"

	"popline/room"
)

// connectionsPerAddress lets a school of 500 in, with second screens, and
// sockets that have dropped but not yet timed out.
const connectionsPerAddress = 1024

var (
	newRooms     = NewAllowance("new_rooms", 600, 2*time.Second, "Too many new rooms from your network. Wait a minute.")
	reports      = NewAllowance("reports", 64, time.Minute, "Too many reports from your network. Wait a minute.")
	wrongGuesses = NewAllowance("wrong_guesses", 300, 2*time.Second, "Too many wrong room codes or passwords from your network. Wait a minute.")
)

// NewRoom charges an address for a room, or refuses it.
func (l *Limits) NewRoom(address netip.Addr) error {
	if err := l.checkJournal(address); err != nil {
		return err
	}
	if err := l.Spend(newRooms, address, 1); err != nil {
		return err
	}
	l.chargeJournal(address, charge{Added: newRoomBytes, Written: newRoomBytes})
	return nil
}

// Report charges an address for a report to the operator, or refuses it.
func (l *Limits) Report(address netip.Addr) error { return l.Spend(reports, address, 1) }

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
	mayGuess := l.addresses.allows(address, func(u *usage) bool { return u.bucket(wrongGuesses).Tokens() >= 1 })
	if !mayGuess && !hasToken {
		return l.refuse(wrongGuesses.bound, address)
	}
	err := attempt()
	refusal, refused := errors.AsType[*room.Error](err)
	switch {
	case !refused:
	case !mayGuess:
		return l.refuse(wrongGuesses.bound, address)
	case refusal.Code == room.NoRoom || refusal.Reason == "password_wrong":
		// Reserve runs into debt, so guesses that were made at the same time all count.
		l.addresses.allows(address, func(u *usage) bool { return u.bucket(wrongGuesses).Reserve().OK() })
	}
	return err
}
