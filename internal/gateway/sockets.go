package gateway

import (
	"context"
	"maps"
	"slices"
	"sync"

	"popline/room"
)

// socketSet is the open sockets.
type socketSet struct {
	mu      sync.Mutex
	open    map[*socket]struct{}
	closing bool
	running sync.WaitGroup
}

// add reports whether there was room.
func (set *socketSet) add(s *socket, most int) bool {
	set.mu.Lock()
	defer set.mu.Unlock()
	if set.closing {
		s.Close(room.CloseRestarting, "restarting")
		return true
	}
	if len(set.open) >= most {
		return false
	}
	if set.open == nil {
		set.open = map[*socket]struct{}{}
	}
	set.open[s] = struct{}{}
	set.running.Add(1)
	return true
}

func (set *socketSet) remove(s *socket) {
	set.mu.Lock()
	defer set.mu.Unlock()
	if _, ok := set.open[s]; ok {
		delete(set.open, s)
		set.running.Done()
	}
}

func (set *socketSet) count() int {
	set.mu.Lock()
	defer set.mu.Unlock()
	return len(set.open)
}

func (set *socketSet) all() []*socket {
	set.mu.Lock()
	defer set.mu.Unlock()
	return slices.Collect(maps.Keys(set.open))
}

func (set *socketSet) closeAll(ctx context.Context) {
	set.mu.Lock()
	set.closing = true
	set.mu.Unlock()

	sockets := set.all()
	for _, s := range sockets {
		s.Close(room.CloseRestarting, "restarting")
	}
	cutOff := context.AfterFunc(ctx, func() {
		for _, s := range sockets {
			_ = s.wire.Close()
		}
	})
	defer cutOff()
	set.running.Wait()
}
