package limit

import (
	"container/list"
	"context"
	"maps"
	"math"
	"net/netip"
	"sync"
	"time"
)

const (
	// halfLife is how fast the queue forgets the time that jobs took.
	halfLife = 10 * time.Second
	// spareSlots stand in for preemption: they let a light user's job run beside
	// a heavy user's long one. One address gets only one of them.
	spareSlots = 2
	// recheckEvery is how often waiting jobs are compared with those that are still running.
	recheckEvery = 20 * time.Millisecond
)

// flowKey names one address's jobs of one kind.
type flowKey struct {
	address netip.Addr
	kind    string
}

// flow is a line of jobs, which start in order.
type flow struct {
	flowKey
	// waiting holds a *ticket for each job.
	waiting list.List
	// used is the seconds that its finished jobs took, decayed until usedAt.
	used   float64
	usedAt time.Time
}

func (f *flow) recentUse(now time.Time) float64 {
	return f.used * math.Exp2(-now.Sub(f.usedAt).Seconds()/halfLife.Seconds())
}

// ticket is one job's place in the queue.
type ticket struct {
	flow  *flow
	place *list.Element
	// start closes when the job may run. The rest is set by then.
	start     chan struct{}
	startedAt time.Time
	backlog   int
}

// fairQueue shares some cores between addresses. The next job is from the address
// that has lately used least time, and of its kinds of job, the one that has.
type fairQueue struct {
	slots int

	mu    sync.Mutex
	flows map[flowKey]*flow
	// backlogged are the flows with a job waiting.
	backlogged map[*flow]struct{}
	running    map[*ticket]struct{}
	// queued counts each address's jobs, waiting or running, and total all of them.
	queued  map[netip.Addr]int
	total   int
	recheck *time.Timer
	sweptAt time.Time
}

func newFairQueue(slots int) *fairQueue {
	return &fairQueue{
		slots: slots, flows: map[flowKey]*flow{}, backlogged: map[*flow]struct{}{},
		running: map[*ticket]struct{}{}, queued: map[netip.Addr]int{},
	}
}

// admission may refuse a job, given how many are queued for its address and in all.
type admission func(own, total int) error

// run waits for a job's turn, and runs it on the caller's goroutine. The job
// learns how many others it is keeping waiting, for each slot.
func (q *fairQueue) run(ctx context.Context, key flowKey, admit admission, job func(backlog int) error) error {
	t, err := q.enter(key, admit)
	if err != nil {
		return err
	}
	defer q.leave(t)
	select {
	case <-t.start:
	case <-ctx.Done():
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return job(t.backlog)
}

func (q *fairQueue) enter(key flowKey, admit admission) (*ticket, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if err := admit(q.queued[key.address], q.total); err != nil {
		return nil, err
	}
	if now := time.Now(); now.Sub(q.sweptAt) > sweepEvery {
		q.sweptAt = now
		maps.DeleteFunc(q.flows, func(_ flowKey, f *flow) bool { return q.queued[f.address] == 0 && now.Sub(f.usedAt) > sweepEvery })
	}
	if q.flows[key] == nil {
		q.flows[key] = &flow{flowKey: key}
	}
	t := &ticket{flow: q.flows[key], start: make(chan struct{})}
	t.place = t.flow.waiting.PushBack(t)
	q.backlogged[t.flow] = struct{}{}
	q.queued[key.address]++
	q.total++
	q.dispatch()
	return t, nil
}

func (q *fairQueue) leave(t *ticket) {
	q.mu.Lock()
	defer q.mu.Unlock()
	f, now := t.flow, time.Now()
	if _, ran := q.running[t]; ran {
		delete(q.running, t)
		f.used, f.usedAt = f.recentUse(now)+now.Sub(t.startedAt).Seconds(), now
	} else {
		q.unqueue(t)
	}
	q.total--
	if q.queued[f.address]--; q.queued[f.address] == 0 {
		delete(q.queued, f.address)
	}
	q.dispatch()
}

func (q *fairQueue) unqueue(t *ticket) {
	if t.flow.waiting.Remove(t.place); t.flow.waiting.Len() == 0 {
		delete(q.backlogged, t.flow)
	}
}

// dispatch starts every job that may start.
func (q *fairQueue) dispatch() {
	for f := q.next(); f != nil; f = q.next() {
		t := f.waiting.Front().Value.(*ticket)
		// Another flow counts once, so that its flood does not make this one's bots think less.
		t.backlog = (f.waiting.Len() - 1 + len(q.backlogged) - 1) / q.slots
		q.unqueue(t)
		t.startedAt, q.running[t] = time.Now(), struct{}{}
		close(t.start)
	}
	if len(q.backlogged) > 0 && q.recheck == nil {
		q.recheck = time.AfterFunc(recheckEvery, func() {
			q.mu.Lock()
			defer q.mu.Unlock()
			q.recheck = nil
			q.dispatch()
		})
	}
}

// next returns the flow whose job should start now, or nil.
func (q *fairQueue) next() (best *flow) {
	if len(q.backlogged) == 0 || len(q.running) >= q.slots+spareSlots {
		return nil
	}
	use := q.measure()
	for f := range q.backlogged {
		deservesSpare := use.ofFlow[f] < use.heaviestRunning/2 && use.running[f.address] <= q.slots
		if (len(q.running) < q.slots || deservesSpare) && (best == nil || use.less(f, best)) {
			best = f
		}
	}
	return best
}

// queueUse is the recent use of the flows with a job waiting or running, in seconds.
type queueUse struct {
	ofFlow          map[*flow]float64
	ofAddress       map[netip.Addr]float64
	running         map[netip.Addr]int
	heaviestRunning float64
}

func (q *fairQueue) measure() queueUse {
	use, now := queueUse{ofFlow: map[*flow]float64{}, ofAddress: map[netip.Addr]float64{}, running: map[netip.Addr]int{}}, time.Now()
	for f := range q.backlogged {
		use.ofFlow[f] = f.recentUse(now)
	}
	for t := range q.running {
		if _, counted := use.ofFlow[t.flow]; !counted {
			use.ofFlow[t.flow] = t.flow.recentUse(now)
		}
		use.ofFlow[t.flow] += now.Sub(t.startedAt).Seconds()
		use.running[t.flow.address]++
		use.heaviestRunning = max(use.heaviestRunning, use.ofFlow[t.flow])
	}
	for f, seconds := range use.ofFlow {
		use.ofAddress[f.address] += seconds
	}
	return use
}

func (use queueUse) less(a, b *flow) bool {
	if a.address != b.address {
		return use.ofAddress[a.address] < use.ofAddress[b.address]
	}
	return use.ofFlow[a] < use.ofFlow[b]
}
