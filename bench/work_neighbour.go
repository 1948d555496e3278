package main

import (
	"context"
	"errors"
	"os"
	"slices"
	"sync"
	"time"
)

const (
	visitorAddress = "192.0.2.1"
	// listsPerRoom sizes the greedy address from the number of bingo rooms.
	listsPerRoom = 0.6
	// mostSlowdown is what a greedy neighbour may do to the others' p99.
	mostSlowdown = 2
)

var neighbourWorkload = workload{
	name:    "neighbour",
	title:   "%d bingo rooms of 4 and a visitor with small requests, without and then beside one greedy address",
	size:    100,
	compare: compareNeighbour,
	targets: func(o outcome) []target { return o.figures },
}

// probe is a small request that the visitor repeats, and how long each took.
type probe struct {
	name  string
	every time.Duration
	ask   func(context.Context) error
	took  []time.Duration
}

func (p *probe) run(ctx context.Context, window time.Duration) error {
	defer func() { slices.Sort(p.took) }()
	for end := time.Now().Add(window); time.Now().Before(end); {
		asked := time.Now()
		if err := p.ask(ctx); err != nil {
			return err
		}
		p.took = append(p.took, time.Since(asked))
		if err := sleepUntil(ctx, asked.Add(p.every)); err != nil {
			return err
		}
	}
	return nil
}

func newProbes(ctx context.Context, c *clientPool) ([]*probe, error) {
	const often, seldom = 100 * time.Millisecond, 700 * time.Millisecond
	s := c.server
	learner, err := c.hostAlone(ctx, "puyo")
	return []*probe{
		{name: "a two-line word list", every: often, ask: func(ctx context.Context) error { return readWords(ctx, s, "owl\nbee") }},
		{name: "resolving", every: often, ask: func(ctx context.Context) error { return resolveField(ctx, s) }},
		{name: "a QR code", every: often, ask: func(ctx context.Context) error { return drawQR(ctx, s) }},
		{name: "a picture", every: seldom, ask: (&pictureSource{server: s, format: "png"}).drawNext},
		{name: "a hint", every: seldom, ask: func(ctx context.Context) error {
			if err := learner.ask(ctx, fields{"type": "deal"}, "field"); err != nil {
				return err
			}
			return learner.ask(ctx, fields{"type": "hint"}, "hint")
		}},
	}, err
}

// neighbourhood is one run of the workload, and what it found besides its result.
type neighbourhood struct {
	rooms, greedyLists int
	probes             []*probe
	greedy             *greedy
}

func (n *neighbourhood) prepare(ctx context.Context, c *clientPool) (play, error) {
	people, err := prepareBingo(ctx, c, n.rooms)
	if err == nil {
		n.probes, err = newProbes(from(ctx, visitorAddress), c)
	}
	if err == nil && n.greedyLists > 0 {
		n.greedy, err = newGreedy(from(ctx, greedyAddress), c.server, n.greedyLists)
	}
	return func(ctx context.Context, window time.Duration) error {
		var flood sync.WaitGroup
		defer flood.Wait()
		flooding, stop := context.WithCancel(from(ctx, greedyAddress))
		defer stop()
		if n.greedy != nil {
			flood.Go(func() { n.greedy.run(flooding) })
		}
		c.allAtOnce(len(n.probes)+1, func(i int) error {
			if i == len(n.probes) {
				return people(ctx, window)
			}
			return n.probes[i].run(from(ctx, visitorAddress), window)
		})
		return nil
	}, err
}

// measure runs a server with its limits on.
func (n *neighbourhood) measure(ctx context.Context, b *bench, label string) (result, error) {
	data, err := os.MkdirTemp(b.dir, "data-")
	if err != nil {
		return result{}, err
	}
	command := []string{b.server, "-addr=127.0.0.1:0", "-data=" + data, "-trusted-proxies=127.0.0.1", "-log-level=error"}
	r, err := b.measure(ctx, trial{label: "neighbour: " + label, command: command, prepare: n.prepare})
	if n.greedy != nil {
		n.greedy.clients.leave()
	}
	return r, errors.Join(err, r.firstError)
}

func compareNeighbour(ctx context.Context, b *bench, o outcome) (outcome, error) {
	calm, crowded := neighbourhood{rooms: o.size}, neighbourhood{rooms: o.size, greedyLists: max(1, int(listsPerRoom*float64(o.size)))}
	alone, err := calm.measure(ctx, b, "without the greedy address")
	if err != nil {
		return o, err
	}
	if o.popline, err = crowded.measure(ctx, b, "beside it"); err != nil {
		return o, err
	}
	o.figures = slices.Concat([]target{plain("the greedy address's requests served", float64(crowded.greedy.served.Load()))},
		slowdown("call to broadcast", alone.latencies, o.popline.latencies))
	for i, p := range crowded.probes {
		o.figures = append(o.figures, slowdown(p.name, calm.probes[i].took, p.took)...)
	}
	return o, nil
}

func slowdown(name string, without, beside []time.Duration) []target {
	return []target{
		under(name+": p99 ms", millisAt(beside, 0.99), 1000),
		atMost(name+": over its p99 without", millisAt(beside, 0.99)/millisAt(without, 0.99), mostSlowdown),
	}
}
