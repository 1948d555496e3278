package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"popline/room"
	"popline/room/puyo/versus"
)

// duel plays the real versus game between two bots, on a simulated clock on which thinking takes no time.
type duel struct {
	bots     [2]room.Bot
	paceMS   int
	thinking [2]stopwatch
}

// duelRound is the result of one round. In a draw the winner is -1.
type duelRound struct {
	winner int
	length time.Duration
}

var duelSeats = []room.MemberID{"first", "second"}

// play runs one round, doing for the game what a room would. The leader's steps go first when both are due together.
func (d *duel) play(ctx context.Context, leader int, seed uint64) (duelRound, error) {
	kind := versus.Kind()
	options, err := kind.Options(nil, fmt.Appendf(nil, `{"bot_pace_ms":%d,"countdown_ms":0}`, d.paceMS))
	if err != nil {
		return duelRound{}, err
	}
	table := room.Table{Options: options}
	for _, seat := range []int{leader, 1 - leader} {
		table.Players = append(table.Players, room.Player{ID: duelSeats[seat], Bot: d.bots[seat].Name})
	}
	game, began := kind.New(), time.Unix(1, 0)
	in := room.Input{Cause: room.Start, Now: began, Rand: rand.New(rand.NewPCG(seed, 0)), Table: table, Match: "arena"}
	for {
		events, err := game.Decide(in)
		if err != nil {
			return duelRound{}, err
		}
		for _, e := range events {
			switch e.At = in.Now; e.Type {
			case "", "aim": // A fresh view and a passing message are not applied.
			case "round":
				round := duelRound{length: in.Now.Sub(began)}
				err := room.Apply(e, func(r struct{ Winner room.MemberID }) { round.winner = slices.Index(duelSeats, r.Winner) })
				return round, err
			default:
				if err := game.Apply(e); err != nil {
					return duelRound{}, err
				}
			}
		}
		if err := d.nextInput(ctx, game, &in); err != nil {
			return duelRound{}, err
		}
	}
}

// nextInput makes an input a bot's move, if one is awaited, or else the tick at the game's deadline.
func (d *duel) nextInput(ctx context.Context, game room.Game, in *room.Input) (err error) {
	jobs := game.Jobs(in.Table)
	if len(jobs) == 0 {
		if due, _ := game.Deadline(in.Table); due.After(in.Now) {
			in.Now = due
		}
		in.Cause = room.Tick
		return ctx.Err()
	}
	seat, asked := slices.Index(duelSeats, jobs[0].Seat), time.Now()
	in.Cause, in.By = room.Commanded, jobs[0].Seat
	in.Command, err = d.bots[seat].Think(ctx, room.Task{View: jobs[0].View, Rand: in.Rand})
	d.thinking[seat].lap(time.Since(asked))
	return err
}
