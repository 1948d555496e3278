package main

import (
	"context"
	"time"
)

const (
	hallCards = 3
	// hallCalls fill a window. They take in the first prizes, and stop short of any likely full card.
	hallCalls = 36
)

var hallWorkload = workload{
	name:    "hall",
	title:   "%d players of 75-ball bingo in one room, with 3 cards each",
	size:    500,
	prepare: prepareHall,
	targets: func(o outcome) []target {
		return []target{
			under("p99 from a call to its last player, ms", o.popline.latencyMillis(0.99), 100),
			o.cpuScales(),
			o.memoryScales(),
		}
	},
}

// hall is one room. Only its host acts, as the cards mark themselves.
type hall struct {
	players []*player
	// arrivals gets each player's copy of the start and of every call.
	arrivals chan message
}

func prepareHall(ctx context.Context, c *clientPool, players int) (play, error) {
	options := fields{"style": "75", "cards": hallCards, "caller": "host", "prizes": []string{"line", "two_lines", "full"}}
	r, err := c.openRoom(ctx, "bingo", options)
	if err != nil {
		return nil, err
	}
	h := &hall{arrivals: make(chan message, players)}
	for range max(players, 2) {
		p, err := r.addPlayer(ctx)
		if err != nil {
			return nil, err
		}
		h.players = append(h.players, p)
		go h.forward(ctx, p)
	}
	_, err = h.broadcast(ctx, "start")
	return func(ctx context.Context, window time.Duration) error {
		start := time.Now()
		for call := range time.Duration(hallCalls) {
			if err := sleepUntil(ctx, start.Add(window*call/hallCalls)); err != nil {
				return err
			}
			latency, err := h.broadcast(ctx, "draw")
			if err != nil {
				return err
			}
			c.recordLatency(latency)
		}
		return nil
	}, err
}

// forward keeps a player's inbox empty until ctx ends.
func (h *hall) forward(ctx context.Context, p *player) {
	for {
		select {
		case m := <-p.inbox:
			if kind := m.get("type").Str; kind == "started" || kind == "called" {
				h.arrivals <- m
			}
		case <-ctx.Done():
			return
		}
	}
}

// broadcast has the host send a command, and returns how long the last player took to hear of it.
func (h *hall) broadcast(ctx context.Context, command string) (latency time.Duration, err error) {
	sentAt := time.Now()
	if err := h.players[0].command(fields{"type": command}); err != nil {
		return 0, err
	}
	for range h.players {
		select {
		case m := <-h.arrivals:
			latency = max(latency, m.at.Sub(sentAt))
		case <-ctx.Done():
			return 0, context.Cause(ctx)
		}
	}
	return latency, nil
}
