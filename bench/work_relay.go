package main

import (
	"context"
	"errors"
	"slices"
	"time"
)

// spectatorsPerRoom sizes the relayed chain from the number of bingo rooms.
const spectatorsPerRoom = 50

var relayWorkload = workload{
	name:    "relay",
	title:   "%d bingo rooms of 4 on three NATS servers, with every player on a node that does not own the room",
	size:    100,
	compare: compareRelay,
	targets: func(o outcome) []target { return o.figures },
}

// compareRelay plays the same bingo on a room's owner and through another node,
// and then relays one chain to many spectators.
func compareRelay(ctx context.Context, b *bench, o outcome) (outcome, error) {
	broker, err := startNATS(ctx, b.dir)
	if err != nil {
		return o, err
	}
	defer broker.stop()
	node := []string{b.server, "-addr=127.0.0.1:0", "-nats=" + broker.url(), "-ip-limits=false", "-log-level=error"}

	run := func(label string, relayed bool, prepare func(context.Context, *clientPool, int) (play, error), size int) (r result, cost natsCost, err error) {
		other, err := startServer(ctx, node[0], node[1:]...)
		if err != nil {
			return r, cost, err
		}
		defer other.stop()
		r, err = b.measure(ctx, trial{label: "relay: " + label, command: node, prepare: func(ctx context.Context, c *clientPool) (play, error) {
			if relayed {
				c.owner = other
			}
			measured, err := prepare(ctx, c, size)
			return func(ctx context.Context, window time.Duration) (err error) {
				cost, err = broker.during(ctx, func() error { return measured(ctx, window) })
				return err
			}, err
		}})
		return r, cost, errors.Join(err, r.firstError)
	}
	direct, directCost, err := run("on the owner", false, prepareBingo, o.size)
	if err != nil {
		return o, err
	}
	var relayedCost natsCost
	if o.popline, relayedCost, err = run("through another node", true, prepareBingo, o.size); err != nil {
		return o, err
	}
	chain, chainCost, err := run("a chain through another node", true, prepareChain, o.size*spectatorsPerRoom)

	o.figures = slices.Concat([]target{
		plain("call to broadcast on the owner, p50 ms", direct.latencyMillis(0.5)),
		plain("call to broadcast on the owner, p99 ms", direct.latencyMillis(0.99)),
		plain("added by the relay, p50 ms", o.popline.latencyMillis(0.5)-direct.latencyMillis(0.5)),
		plain("added by the relay, p99 ms", o.popline.latencyMillis(0.99)-direct.latencyMillis(0.99)),
		plain("the owner's CPU µs a message, unrelayed", direct.microsPerMessage()),
		plain("a relayed crowd, CPU µs a message", chain.microsPerMessage()),
		plain("a relayed crowd, KB a connection", chain.kbPerConnection()),
	}, directCost.perRoom("bingo on the owner", o.size), relayedCost.perRoom("relayed bingo", o.size), chainCost.perRoom("a relayed crowd", 1))
	return o, err
}
