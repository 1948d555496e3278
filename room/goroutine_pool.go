package room

import "sync"

// maxIdleWorkers covers the rooms that wait for one commit on a busy server.
const maxIdleWorkers = 128

// goroutinePool runs rooms' requests, while each room waits on a small stack. A
// request needs a deep one, which the collector would shrink in every room and
// the next request grow again. Without the pool, a connection in the bingo benchmark
// takes 24% more memory (22.5 KB, not 18.2).
type goroutinePool struct {
	mu sync.Mutex
	// idle is last in, first out, so that the same few stay in the cache.
	idle []*worker
}

type worker struct {
	tasks chan func()
	done  chan struct{}
}

// run returns when the task is done. It never waits for a free worker.
func (p *goroutinePool) run(task func()) {
	w := p.takeIdle()
	if w == nil {
		w = &worker{make(chan func()), make(chan struct{})}
		go w.serve()
	}
	w.tasks <- task
	<-w.done

	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) < maxIdleWorkers {
		p.idle = append(p.idle, w)
	} else {
		close(w.tasks)
	}
}

func (w *worker) serve() {
	for task := range w.tasks {
		task()
		w.done <- struct{}{}
	}
}

// shrink is called for each room that ends, so that workers never outnumber rooms.
func (p *goroutinePool) shrink() {
	if w := p.takeIdle(); w != nil {
		close(w.tasks)
	}
}

func (p *goroutinePool) takeIdle() (w *worker) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if last := len(p.idle) - 1; last >= 0 {
		w, p.idle = p.idle[last], p.idle[:last]
	}
	return w
}
