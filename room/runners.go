package room

import "sync"

// maxIdleRunners covers the rooms that wait for one commit on a busy server.
const maxIdleRunners = 128

// runners are goroutines that take steps for rooms. A step needs a deep stack,
// which the collector would shrink in each room and the next step grow again.
// It also makes every goroutine that allocates help it for a while. With
// thousands of rooms, both add up to a stall; a few shared stacks avoid it.
type runners struct {
	mu sync.Mutex
	// idle is last in, first out, so that the same few stay in the cache.
	idle []*runner
}

type runner struct {
	steps chan func()
	done  chan struct{}
}

// run returns when the step has been taken. It never waits for a free runner.
func (rs *runners) run(step func()) {
	r := rs.takeIdle()
	if r == nil {
		r = &runner{make(chan func()), make(chan struct{})}
		go r.serve()
	}
	r.steps <- step
	<-r.done

	rs.mu.Lock()
	defer rs.mu.Unlock()
	if len(rs.idle) < maxIdleRunners {
		rs.idle = append(rs.idle, r)
	} else {
		close(r.steps)
	}
}

func (r *runner) serve() {
	for step := range r.steps {
		step()
		r.done <- struct{}{}
	}
}

// retire is called for each room that ends, so that runners never outnumber rooms.
func (rs *runners) retire() {
	if r := rs.takeIdle(); r != nil {
		close(r.steps)
	}
}

func (rs *runners) takeIdle() (r *runner) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if last := len(rs.idle) - 1; last >= 0 {
		r, rs.idle = rs.idle[last], rs.idle[:last]
	}
	return r
}
