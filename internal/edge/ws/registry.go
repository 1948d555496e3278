package ws

import (
	"context"
	"maps"
	"slices"
	"sync"

	"popline/room"
)

// registry is the open sockets.
type registry struct {
	mu      sync.Mutex
	open    map[*socket]struct{}
	closing bool
	running sync.WaitGroup
}

// add reports whether the socket is within the limit.
func (r *registry) add(s *socket, limit int) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closing {
		s.Close(room.CloseRestarting, "restarting")
		return true
	}
	if len(r.open) >= limit {
		return false
	}
	if r.open == nil {
		r.open = map[*socket]struct{}{}
	}
	r.open[s] = struct{}{}
	r.running.Add(1)
	return true
}

func (r *registry) remove(s *socket) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, ok := r.open[s]; ok {
		delete(r.open, s)
		r.running.Done()
	}
}

func (r *registry) count() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.open)
}

func (r *registry) all() []*socket {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Keys(r.open))
}

func (r *registry) closeAll(ctx context.Context) {
	r.mu.Lock()
	r.closing = true
	r.mu.Unlock()

	sockets := r.all()
	for _, s := range sockets {
		s.Close(room.CloseRestarting, "restarting")
	}
	cutOff := context.AfterFunc(ctx, func() {
		for _, s := range sockets {
			_ = s.conn.Close()
		}
	})
	defer cutOff()
	r.running.Wait()
}
