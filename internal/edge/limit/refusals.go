package limit

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"go.uber.org/zap"

	"popline/room"
)

// logEvery keeps a flood of refusals from becoming a flood of log lines.
const logEvery = 10 * time.Second

// bound is a limit that a client can meet. Its name labels the log and the metrics.
type bound struct {
	name    string
	refusal *room.Error
}

// translated returns a bound whose refusal has its name as the reason, for the page to translate.
func translated(name string, code room.ErrorCode, message string) bound {
	return bound{name, room.Refuse(code, "%s", message).Because(name, nil)}
}

func rateLimited(name, message string) bound { return translated(name, room.RateLimited, message) }

var (
	addressConnections = rateLimited("address_connections", "Too many connections from your network. Close some tabs.")
	serverConnections  = translated("max_connections", room.Unavailable, "This server is full. Try again soon.")
	serverBusy         = translated("server_work", room.Unavailable, "The server is too busy for that. Try again soon.")
)

// refuse records that an address met a bound, and returns what to tell it.
func (l *Limits) refuse(met bound, address netip.Addr) error {
	l.refusals.count(met.name, "refused a client at a limit", address.String())
	return met.refusal
}

// ServerFull records a socket beyond the server's limit, and returns what to tell it.
func (l *Limits) ServerFull(address netip.Addr) error { return l.refuse(serverConnections, address) }

// CountTooSlow records a socket that was closed because its send queue was full.
func (l *Limits) CountTooSlow(address netip.Addr) {
	l.refusals.count("too_slow", "closed a client that fell behind", address.String())
}

// CountBadOrigin records a request from a page that may not use the server.
func (l *Limits) CountBadOrigin(origin string) {
	l.refusals.count("origin", "refused a page from another origin: behind a proxy, pass Host on or set -origins", origin)
}

// Refusals counts, by limit, the clients that have been turned away or cut off.
func (l *Limits) Refusals() map[string]int64 { return l.refusals.totals() }

// refusalLog counts and logs the clients that are turned away.
type refusalLog struct {
	log      *zap.Logger
	mu       sync.Mutex
	counts   map[string]int64
	loggedAt map[string]time.Time
}

func (l *refusalLog) count(name, message, from string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.counts == nil {
		l.counts, l.loggedAt = map[string]int64{}, map[string]time.Time{}
	}
	l.counts[name]++
	if time.Since(l.loggedAt[name]) >= logEvery {
		l.loggedAt[name] = time.Now()
		l.log.Warn(message, zap.String("limit", name), zap.String("from", from[:min(len(from), 100)]), zap.Int64("total", l.counts[name]))
	}
}

func (l *refusalLog) totals() map[string]int64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	return maps.Clone(l.counts)
}
