package gateway

import (
	"errors"
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"popline/room"
)

// What one address may do. A class of 64 stays well inside each.
const (
	connectionsPerAddress = 512
	// New rooms and wrong guesses each have an allowance that refills slowly.
	allowance      = 300
	allowanceEvery = 2 * time.Second

	// maxAddresses bounds the book. Past it, new addresses share one entry.
	maxAddresses = 100_000
	sweepEvery   = time.Minute
)

// addressBook holds what each address has used. It forgets those at rest.
type addressBook struct {
	enabled bool
	mu      sync.Mutex
	entries map[netip.Addr]*addressUse
	sweptAt time.Time
}

type addressUse struct {
	connections           int
	rooms, mistakes, work *rate.Limiter
}

func newAddressBook(enabled bool) *addressBook {
	return &addressBook{enabled: enabled, entries: map[netip.Addr]*addressUse{}}
}

// allows asks a question of an address's entry. With limits off, the answer is yes.
func (b *addressBook) allows(address netip.Addr, ask func(*addressUse) bool) bool {
	if !b.enabled {
		return true
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if time.Since(b.sweptAt) > sweepEvery {
		b.sweptAt = time.Now()
		maps.DeleteFunc(b.entries, func(_ netip.Addr, use *addressUse) bool {
			return use.connections == 0 && use.rooms.Tokens() >= allowance && use.mistakes.Tokens() >= allowance &&
				use.work.Tokens() >= addressWorkBurst
		})
	}
	if b.entries[address] == nil && len(b.entries) >= maxAddresses {
		address = netip.Addr{}
	}
	if b.entries[address] == nil {
		refill := rate.Every(allowanceEvery)
		b.entries[address] = &addressUse{
			rooms: rate.NewLimiter(refill, allowance), mistakes: rate.NewLimiter(refill, allowance),
			work: rate.NewLimiter(addressWorkRate, addressWorkBurst),
		}
	}
	return ask(b.entries[address])
}

func (b *addressBook) mayCreate(address netip.Addr) bool {
	return b.allows(address, func(use *addressUse) bool { return use.rooms.Allow() })
}

// connect counts a connection in. The entry that it returns, which may be nil,
// goes to disconnect.
func (b *addressBook) connect(address netip.Addr) (counted *addressUse, ok bool) {
	ok = b.allows(address, func(use *addressUse) bool {
		if use.connections >= connectionsPerAddress {
			return false
		}
		use.connections++
		counted = use
		return true
	})
	return counted, ok
}

func (b *addressBook) disconnect(counted *addressUse) {
	if counted != nil {
		b.mu.Lock()
		defer b.mu.Unlock()
		counted.connections--
	}
}

// guess runs an attempt on a room code or password, and counts it if wrong.
// An address with no guesses left learns nothing more, but its seats still work.
func (g *Gateway) guess(address netip.Addr, hasToken bool, attempt func() error) error {
	mayGuess := g.addresses.allows(address, func(use *addressUse) bool { return use.mistakes.Tokens() >= 1 })
	if !mayGuess && !hasToken {
		return g.refusals.note(limitGuesses, address)
	}
	err := attempt()
	refusal, refused := errors.AsType[*room.Error](err)
	switch {
	case !refused:
	case !mayGuess:
		return g.refusals.note(limitGuesses, address)
	case refusal.Code == room.NoRoom || refusal.Reason == "password_wrong":
		g.addresses.allows(address, func(use *addressUse) bool { return use.mistakes.Allow() })
	}
	return err
}
