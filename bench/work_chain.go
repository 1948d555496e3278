package main

import (
	"context"
	"net/http"
	"strings"
	"time"
)

const snapshotEvery = 200 * time.Millisecond

var chainWorkload = workload{
	name:    "chain",
	title:   "%d spectators of a chain, five snapshots a second",
	size:    5000,
	prepare: prepareChain,
	targets: func(o outcome) []target {
		return []target{
			atMost("CPU per message, over the floor", o.popline.microsPerMessage()/o.floor.microsPerMessage(), 1.25),
			atMost("CPU per message, over centrifuge", o.popline.microsPerMessage()/o.centrifuge.microsPerMessage(), 0.75),
			o.cpuScales(),
			o.memoryScales(),
		}
	},
}

// example is one of the server's ready-made chains.
type example struct {
	Field  []string
	Chains int
}

// length counts the field, two snapshots a step and the result, evenly spaced.
func (e example) length() time.Duration { return time.Duration(2*e.Chains+2) * snapshotEvery }

func prepareChain(ctx context.Context, c *clientPool, spectators int) (play, error) {
	var catalogue struct{ Examples []example }
	if err := c.server.call(ctx, http.MethodGet, "api/puyo/examples", nil, &catalogue); err != nil {
		return nil, err
	}
	r, err := c.openRoom(ctx, "puyo", fields{"step_ms": snapshotEvery.Milliseconds()})
	if err != nil {
		return nil, err
	}
	host, err := r.addPlayer(ctx)
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context, window time.Duration) error {
		chain := longestWithin(catalogue.Examples, window)
		for range max(1, window/chain.length()) {
			if err := popChain(ctx, host, chain); err != nil {
				return err
			}
		}
		return nil
	}, r.addSpectators(ctx, spectators)
}

// longestWithin falls back on the first example, which is the simplest.
func longestWithin(examples []example, window time.Duration) (longest example) {
	for i, e := range examples {
		if i == 0 || e.Chains > longest.Chains && e.length() <= window {
			longest = e
		}
	}
	return longest
}

func popChain(ctx context.Context, host *player, chain example) error {
	for _, step := range []struct {
		command fields
		until   string
	}{
		{fields{"type": "set_field", "text": strings.Join(chain.Field, "\n")}, "field"},
		{fields{"type": "resolve"}, "resolved"},
	} {
		if err := host.command(step.command); err != nil {
			return err
		}
		last, err := host.await(ctx, step.until)
		if err != nil {
			return err
		}
		if err := sleepUntil(ctx, last.at.Add(snapshotEvery)); err != nil {
			return err
		}
	}
	return nil
}
