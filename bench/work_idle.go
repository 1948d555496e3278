package main

import (
	"context"
	"time"
)

var idleWorkload = workload{
	name:    "idle",
	title:   "%d idle spectators",
	size:    10_000,
	prepare: prepareIdle,
	targets: func(o outcome) []target {
		return []target{
			atMost("KB resident per connection", o.popline.kbPerConnection(), 10),
			atMost("memory per connection, over centrifuge", o.popline.kbPerConnection()/o.centrifuge.kbPerConnection(), 0.6),
			o.memoryScales(),
		}
	},
}

func prepareIdle(ctx context.Context, c *clientPool, spectators int) (play, error) {
	r, err := c.openRoom(ctx, "puyo", nil)
	if err != nil {
		return nil, err
	}
	wait := func(ctx context.Context, window time.Duration) error { return sleepUntil(ctx, time.Now().Add(window)) }
	return wait, r.addSpectators(ctx, spectators)
}
