package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/sync/errgroup"
)

const (
	// arrivingAtOnce bounds the clients, or rooms, that are being set up.
	arrivingAtOnce = 32
	// settleTime is how long a client may take to receive what its room has received.
	settleTime = 10 * time.Second
	pollEvery  = 50 * time.Millisecond
)

// clientPool is all the clients of one run against one server.
type clientPool struct {
	server *server
	// owner, if set, is another node of the server's cluster, which runs the rooms.
	owner     *server
	progress  *progressbar.ProgressBar
	listening sync.WaitGroup

	mu         sync.Mutex
	rooms      []*room
	latencies  []time.Duration
	botPaces   []time.Duration
	errors     int
	firstError error
}

func (c *clientPool) addRoom(code string) *room {
	c.mu.Lock()
	defer c.mu.Unlock()
	r := &room{pool: c, code: code}
	c.rooms = append(c.rooms, r)
	return r
}

// recordError counts a failure that the run outlives. Nil is none.
func (c *clientPool) recordError(err error) {
	if err != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.errors, c.firstError = c.errors+1, cmp.Or(c.firstError, err)
	}
}

func (c *clientPool) recordLatency(latency time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.latencies = append(c.latencies, latency)
}

func (c *clientPool) recordBotPace(pair time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.botPaces = append(c.botPaces, pair)
}

// inParallel runs set-up steps a few at a time, until one fails.
func (c *clientPool) inParallel(ctx context.Context, count int, step func(i int) error) error {
	return c.someAtOnce(ctx, arrivingAtOnce, count, step)
}

func (c *clientPool) someAtOnce(ctx context.Context, atOnce, count int, step func(i int) error) error {
	c.progress.AddMax(count)
	group, failed := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for i := 0; i < count && failed.Err() == nil; i++ {
		group.Go(func() error {
			defer advance(c.progress)
			return step(i)
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// allAtOnce runs parts of a workload side by side, and counts those that fail.
func (c *clientPool) allAtOnce(count int, part func(i int) error) {
	var parts sync.WaitGroup
	for i := range count {
		parts.Go(func() { c.recordError(part(i)) })
	}
	parts.Wait()
}

// settle gives every client time to catch up with the rest of its room.
func (c *clientPool) settle(ctx context.Context) error {
	for giveUp := time.Now().Add(settleTime); time.Now().Before(giveUp); {
		if err := sleepUntil(ctx, time.Now().Add(pollEvery)); err != nil {
			return err
		}
		if !slices.ContainsFunc(c.rooms, (*room).unsettled) {
			break
		}
	}
	return nil
}

func (r *room) unsettled() bool {
	first, _ := r.clients[0].position()
	return slices.ContainsFunc(r.clients, func(c *client) bool {
		seq, _ := c.position()
		return seq != first
	})
}

// openWindow starts the count of events afresh.
func (c *clientPool) openWindow() {
	for _, r := range c.rooms {
		r.firstSeq, _ = r.clients[0].position()
		for i, client := range r.clients {
			client.mu.Lock()
			client.received, client.records = digest{}, i == 0
			client.mu.Unlock()
		}
	}
}

// audit counts connections and delivered events, and as an error each client
// that did not get exactly the trace's bytes.
func (c *clientPool) audit(s trace) (connections, delivered int) {
	for _, r := range c.rooms {
		want := s.rooms[r.code].digest
		for _, client := range r.clients {
			_, received := client.position()
			if received != want {
				c.recordError(fmt.Errorf("a client in room %s got %+v, not %+v", r.code, received, want))
			}
			connections, delivered = connections+1, delivered+received.events
		}
	}
	return connections, delivered
}

// leave closes every connection.
func (c *clientPool) leave() {
	for _, r := range c.rooms {
		for _, client := range r.clients {
			// The figures are in, so a failure here changes nothing.
			_ = client.ws.Close()
		}
	}
	c.listening.Wait()
}
