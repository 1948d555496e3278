// Package limit holds the server's fair use: allowances by address, the fair queue
// for CPU time, the bound on slow downloads, the render cache, and the count of refusals.
package limit

import (
	"net/netip"
	"runtime"
	"sync/atomic"

	"go.uber.org/zap"
	"golang.org/x/time/rate"
)

// Limits is one server's limits, and what has been used of them.
type Limits struct {
	addresses usageTable
	refusals  refusalLog
	bans      atomic.Pointer[[]netip.Prefix]
	quota     JournalQuota
	unshared  chargeLog
	downloads downloads

	queue *fairQueue
	// rendering is the token bucket that all addresses share for pictures.
	rendering *rate.Limiter
	rendered  renderCache
}

// New returns unused limits. Without byAddress, no address is refused for its own
// use, though addresses still take turns. What the quota leaves at zero is the default.
func New(byAddress bool, quota JournalQuota, log *zap.Logger) *Limits {
	return &Limits{
		addresses: usageTable{enabled: byAddress, entries: map[netip.Addr]*usage{}},
		refusals:  refusalLog{log: log},
		quota:     quota.orDefault(),
		downloads: downloads{gates: map[flowKey]*gate{}},
		// One core is left for the rooms, where there is more than one.
		queue:     newFairQueue(max(1, runtime.GOMAXPROCS(0)-1)),
		rendering: rate.NewLimiter(serverRenderRate, serverRenderBurst),
	}
}

// parse reads an address as a room holds it. Those that it cannot read share one allowance.
func parse(address string) netip.Addr {
	parsed, _ := netip.ParseAddr(address)
	return parsed
}
