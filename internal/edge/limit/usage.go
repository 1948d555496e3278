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

// usage is what one address has used.
type usage struct {
	connections int
	buckets     map[*Allowance]*rate.Limiter
	// journal is nil until the address has written.
	journal *journalUsage
}

func (u *usage) bucket(allowance *Allowance) *rate.Limiter {
	if u.buckets[allowance] == nil {
		u.buckets[allowance] = rate.NewLimiter(allowance.refill, allowance.burst)
	}
	return u.buckets[allowance]
}

// idle reports whether forgetting the address would change nothing.
func (u *usage) idle() bool {
	for allowance, bucket := range u.buckets {
		if bucket.Tokens() < float64(allowance.burst) {
			return false
		}
	}
	return u.connections == 0 && (u.journal == nil || u.journal.idle())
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
		t.entries[address] = &usage{buckets: map[*Allowance]*rate.Limiter{}}
	}
	return check(t.entries[address])
}
