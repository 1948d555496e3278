package main

import (
	"context"
	"time"
)

var botsWorkload = workload{
	name:    "bots",
	title:   "%d puyo rooms with an expert bot building, beside as many bingo rooms of 4 people",
	size:    50,
	prepare: prepareBots,
	targets: func(o outcome) []target {
		return []target{
			under("p99 from a person's call to broadcast, ms", o.popline.latencyMillis(0.99), 50),
			plain("a bot's time for a pair, p50 ms", millisAt(o.popline.botPaces, 0.5)),
			plain("the same at a tenth of the load", millisAt(o.tenth.botPaces, 0.5)),
		}
	},
}

func prepareBots(ctx context.Context, c *clientPool, rooms int) (play, error) {
	people, err := prepareBingo(ctx, c, rooms)
	if err != nil {
		return nil, err
	}
	hosts := make([]*player, rooms)
	err = c.inParallel(ctx, rooms, func(i int) error {
		r, err := c.openRoom(ctx, "puyo", nil)
		if err == nil {
			hosts[i], err = r.addPlayer(ctx)
		}
		return err
	})
	return func(ctx context.Context, window time.Duration) error {
		end := time.Now().Add(window)
		c.allAtOnce(rooms+1, func(i int) error {
			if i == rooms {
				return people(ctx, window)
			}
			return watchBot(ctx, c, hosts[i], end)
		})
		return nil
	}, err
}

// watchBot has an expert build until a time, and notes how long each pair takes it.
func watchBot(ctx context.Context, c *clientPool, host *player, end time.Time) error {
	last := time.Now()
	build := func() error { return host.command(fields{"type": "build", "level": "expert"}) }
	err := build()
	for err == nil && last.Before(end) {
		var m message
		switch m, err = host.await(ctx, "placed", "auto"); {
		case err != nil:
		case m.get("type").Str == "placed":
			c.recordBotPace(m.at.Sub(last))
			last = m.at
		case m.get("auto").Str == "": // It stops after each long chain.
			err = build()
		}
	}
	if err == nil {
		err = host.command(fields{"type": "stop"})
	}
	if err == nil {
		_, err = host.await(ctx, "auto")
	}
	return err
}
