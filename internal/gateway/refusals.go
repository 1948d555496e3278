package gateway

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

// limit is a bound that a client can meet. Its name labels the log and the metrics.
type limit struct {
	name    string
	code    room.ErrorCode
	message string
}

var (
	limitNewRooms = limit{"new_rooms", room.RateLimited, "Too many new rooms from your network. Wait a minute."}
	limitGuesses  = limit{"wrong_guesses", room.RateLimited, "Too many wrong room codes or passwords from your network. Wait a minute."}
	limitAddress  = limit{"address_connections", room.RateLimited, "Too many connections from your network. Close some tabs."}
	limitServer   = limit{"max_connections", room.Unavailable, "This server is full. Try again soon."}
)

// refusalLog counts and logs the clients that are turned away.
type refusalLog struct {
	log      *zap.Logger
	mu       sync.Mutex
	counts   map[string]int64
	loggedAt map[string]time.Time
}

// note records that an address met a limit, and returns what to tell it.
func (l *refusalLog) note(met limit, address netip.Addr) error {
	l.count(met.name, "refused a client at a limit", address.String())
	return room.Refuse(met.code, "%s", met.message).Because(met.name, nil)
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
