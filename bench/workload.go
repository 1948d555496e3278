package main

import (
	"context"
	"time"
)

// workloads is all that the bench runs. A new one is a file and a line here.
var workloads = []workload{
	chainWorkload,
	idleWorkload,
	bingoWorkload,
	botsWorkload,
	versusWorkload,
	fourPlayerWorkload,
	relayWorkload,
	neighbourWorkload,
	hallWorkload,
}

// workload is one kind of load on Popline. The peers need no part in it: they
// repeat the events that its rooms broadcast.
type workload struct {
	name string
	// title describes the load, with %d for its size.
	title string
	size  int
	// prepare opens the rooms and connects the clients, unmeasured.
	prepare func(ctx context.Context, c *clientPool, size int) (play, error)
	// compare, if set, runs servers of its own in place of prepare and the peers.
	compare func(context.Context, *bench, outcome) (outcome, error)
	// targets is what the figures should be.
	targets func(outcome) []target
}

// play is the measured part of a workload. It returns after about the window,
// with its rooms at rest.
type play func(ctx context.Context, window time.Duration) error

// sleepUntil fails only if ctx ends first.
func sleepUntil(ctx context.Context, t time.Time) error {
	select {
	case <-time.After(time.Until(t)):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
