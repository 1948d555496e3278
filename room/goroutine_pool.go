package room

import "sync"

// maxIdleWorkers covers the rooms that wait for one commit on a busy server.
const maxIdleWorkers = 256

// goroutinePool lends a goroutine to each room that has work. A request needs a
// deep stack, which a new goroutine would have to grow each time, and which the
// collector would have to scan in every room that kept its own. With a new goroutine
// each time, a message in the bingo benchmark takes about 6% more CPU.
type goroutinePool struct {
	mu sync.Mutex
	// idle is last in, first out, so that the same few stay in the cache.
	idle []chan *room
	// rooms counts those in memory, which idle workers never outnumber.
	rooms int
}

// start runs a room in the background. It never waits for a free worker.
func (p *goroutinePool) start(r *room) {
	if worker := p.takeIdle(); worker != nil {
		worker <- r
	} else {
		go p.serve(r)
	}
}

func (p *goroutinePool) serve(r *room) {
	for next := make(chan *room, 1); r != nil; r = <-next {
		if r.run(); !p.addIdle(next) {
			return
		}
	}
}

func (p *goroutinePool) addIdle(worker chan *room) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) >= min(p.rooms, maxIdleWorkers) {
		return false
	}
	p.idle = append(p.idle, worker)
	return true
}

func (p *goroutinePool) takeIdle() (worker chan *room) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if last := len(p.idle) - 1; last >= 0 {
		worker, p.idle = p.idle[last], p.idle[:last]
	}
	return worker
}

// resize is told of each room that begins, with 1, and each that ends, with -1.
func (p *goroutinePool) resize(change int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.rooms += change; len(p.idle) > p.rooms {
		close(p.idle[p.rooms])
		p.idle = p.idle[:p.rooms]
	}
}
