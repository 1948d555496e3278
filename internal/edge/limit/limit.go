// Package limit holds the server's fair-use limits: rate limits by address, the
// queues for CPU-bound requests, the render cache, and the count of refusals.
package limit

import (
	"net/netip"
	"sync/atomic"

	"go.uber.org/zap"
	"golang.org/x/time/rate"
)

// Limits is one server's limits, and what has been used of them.
type Limits struct {
	addresses usageTable
	refusals  refusalLog
	bans      atomic.Pointer[[]netip.Prefix]

	// cpu is the token bucket that all addresses share for rendering.
	cpu *rate.Limiter
	// The queues are separate so that a quick computation never waits behind an animation.
	renders, computations workQueue
	rendered              renderCache
}

// New returns unused limits. Without byAddress, only those on the whole server apply.
func New(byAddress bool, log *zap.Logger) *Limits {
	return &Limits{
		addresses:    usageTable{enabled: byAddress, entries: map[netip.Addr]*usage{}},
		refusals:     refusalLog{log: log},
		cpu:          rate.NewLimiter(serverCPURate, serverCPUBurst),
		renders:      newWorkQueue(maxQueuedRenders),
		computations: newWorkQueue(maxQueuedComputations),
	}
}
