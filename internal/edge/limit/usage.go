package limit

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// maxAddresses bounds the table. Past it, new addresses share one entry.
	maxAddresses = 100_000
	sweepEvery   = time.Minute
)

// usage is what one address has used: a count of its sockets, and a token bucket for each rate limit.
type usage struct {
	connections                  int
	rooms, guesses, reports, cpu *rate.Limiter
}

func newUsage() *usage {
	refill := rate.Every(attemptEvery)
	return &usage{
		rooms:   rate.NewLimiter(refill, attemptBurst),
		guesses: rate.NewLimiter(refill, attemptBurst),
		reports: rate.NewLimiter(rate.Every(reportEvery), reportBurst),
		cpu:     rate.NewLimiter(addressCPURate, addressCPUBurst),
	}
}

// idle reports whether forgetting the address would change nothing.
func (u *usage) idle() bool {
	return u.connections == 0 && u.rooms.Tokens() >= attemptBurst && u.guesses.Tokens() >= attemptBurst &&
		u.reports.Tokens() >= reportBurst && u.cpu.Tokens() >= addressCPUBurst
}

// usageTable holds the usage of each address that is not idle.
type usageTable struct {
	enabled bool
	mu      sync.Mutex
	entries map[netip.Addr]*usage
	sweptAt time.Time
}

// allows runs check on an address's usage, under the lock. With limits off, everything is allowed.
func (t *usageTable) allows(address netip.Addr, check func(*usage) bool) bool {
	if !t.enabled {
		return true
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if time.Since(t.sweptAt) > sweepEvery {
		t.sweptAt = time.Now()
		maps.DeleteFunc(t.entries, func(_ netip.Addr, u *usage) bool { return u.idle() })
	}
	if t.entries[address] == nil && len(t.entries) >= maxAddresses {
		address = netip.Addr{}
	}
	if t.entries[address] == nil {
		t.entries[address] = newUsage()
	}
	return check(t.entries[address])
}
