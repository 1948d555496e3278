package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/tidwall/gjson"
)

const (
	bingoSeats = 4
	callEvery  = time.Second
	// maxHeadStart is about two matches. Each room makes some part of that many
	// calls beforehand, so that wins, rematches and checkpoints fall all through
	// the window, as on a server that has been up for a while.
	maxHeadStart = 40
	// seatingAtOnce is more than [arrivingAtOnce], as each call of a head start waits for a commit.
	seatingAtOnce  = 128
	bingoP99Millis = 50
)

var bingoWorkload = workload{
	name:    "bingo",
	title:   "%d bingo rooms of 4, each making one call a second, journal on",
	size:    2500,
	prepare: prepareBingo,
	targets: func(o outcome) []target {
		return []target{
			under("p99 from call to broadcast, ms", o.popline.latencyMillis(0.99), bingoP99Millis),
			atMost("CPU per message, over centrifuge", o.popline.microsPerMessage()/o.centrifuge.microsPerMessage(), 1.35),
			o.cpuScales(),
			o.memoryScales(),
		}
	},
}

// bingoTable is one room's players, who call at random and always play again.
type bingoTable struct {
	players []*player
	// open holds each player's uncalled numbers, by member id.
	open map[string][]int64
	turn string
}

func prepareBingo(ctx context.Context, c *clientPool, rooms int) (play, error) {
	tables := make([]bingoTable, rooms)
	err := c.someAtOnce(ctx, seatingAtOnce, rooms, func(i int) error { return tables[i].sitDown(ctx, c, i%maxHeadStart) })
	return func(ctx context.Context, window time.Duration) error {
		start := time.Now()
		c.allAtOnce(rooms, func(i int) error {
			for due := rand.N(callEvery); due < window; due += callEvery {
				if err := sleepUntil(ctx, start.Add(due)); err != nil {
					return err
				}
				latency, err := tables[i].call(ctx)
				if err != nil {
					return err
				}
				c.recordLatency(latency)
			}
			return nil
		})
		return nil
	}, err
}

func (t *bingoTable) sitDown(ctx context.Context, c *clientPool, headStart int) error {
	// A turn must outlast the seating of all the other rooms.
	r, err := c.openRoom(ctx, "bingo", fields{"turn_seconds": 300})
	if err != nil {
		return err
	}
	for range bingoSeats {
		p, err := r.addPlayer(ctx)
		if err != nil {
			return err
		}
		t.players = append(t.players, p)
	}
	if err := t.start(ctx); err != nil {
		return err
	}
	for range headStart {
		if _, err := t.call(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (t *bingoTable) start(ctx context.Context) error {
	if err := t.players[0].command(fields{"type": "start"}); err != nil {
		return err
	}
	t.open = map[string][]int64{}
	for _, p := range t.players {
		view, err := p.await(ctx, "view")
		if err != nil {
			return err
		}
		t.turn = view.get("game.turn").Str
		for _, number := range view.get("game.card").Array() {
			t.open[p.id] = append(t.open[p.id], number.Int())
		}
	}
	return nil
}

// call plays one turn, and returns how long the last player took to receive of it.
func (t *bingoTable) call(ctx context.Context) (latency time.Duration, err error) {
	seat, open := slices.IndexFunc(t.players, func(p *player) bool { return p.id == t.turn }), t.open[t.turn]
	if seat < 0 || len(open) == 0 {
		return 0, errors.New("the turn went to someone who cannot call")
	}
	number, sentAt := open[rand.N(len(open))], time.Now()
	if err := t.players[seat].command(fields{"type": "call", "number": number}); err != nil {
		return 0, err
	}
	var called message
	for _, p := range t.players {
		if called, err = p.await(ctx, "called"); err != nil {
			return 0, err
		}
		if called.get("number").Int() != number {
			return 0, errors.New("a player received a number that was not called")
		}
		latency = max(latency, called.at.Sub(sentAt))
		t.open[p.id] = slices.DeleteFunc(t.open[p.id], func(n int64) bool { return n == number })
	}
	next := called.get("turn")
	if t.turn = next.Str; next.Type == gjson.Null {
		err = t.start(ctx)
	}
	return latency, err
}
