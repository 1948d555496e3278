package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"popline/ai"
)

func runBingo(ctx context.Context, args []string, c console) error {
	s, set := series{console: c}, c.flags("bingo")
	s.addFlags(set, 10_000)
	var t table
	levels := set.String("levels", "expert,hard", "the players, from "+strings.Join(ai.BingoLevels, ", "))
	set.IntVar(&t.size, "size", 5, "cells on a side of a card")
	set.IntVar(&t.target, "lines", 0, "lines that win (default: the size)")
	set.IntVar(&t.pool, "pool", 0, "cards are drawn from 1 to this (default: the size squared)")
	set.StringVar(&t.ties, "ties", "share", `who wins a tie: "share" or "caller"`)
	if err := parse(set, args); err != nil {
		return err
	}
	t.levels = strings.Split(strings.ReplaceAll(*levels, " ", ""), ",")
	t.target, t.pool = cmp.Or(t.target, t.size), cmp.Or(t.pool, t.size*t.size)
	if err := errors.Join(s.check(), t.check()); err != nil {
		return err
	}

	games := make([]bingoGame, s.games)
	thinking := make([]stopwatch, len(t.levels))
	err := s.play(ctx, func(_ context.Context, number int, seed uint64) (err error) {
		games[number], err = t.play(number%len(t.levels), seed, thinking)
		return err
	})
	if err != nil {
		return err
	}
	return s.print(newBingoReport(t.levels, games, thinking))
}

type bingoReport struct {
	Games     int            `json:"games"`
	MeanCalls float64        `json:"mean_calls"`
	Players   []playerReport `json:"players"`
}

type playerReport struct {
	Level string `json:"level"`
	// Share counts a win among n winners as 1/n.
	Share    float64  `json:"share"`
	Interval interval `json:"interval_95"`
	// The times are by the clock, so a busy machine inflates them.
	MeanMove    float64 `json:"ms_per_move"`
	SlowestMove float64 `json:"slowest_move_ms"`
}

func newBingoReport(levels []string, games []bingoGame, thinking []stopwatch) bingoReport {
	var calls sample
	shares := make([]sample, len(levels))
	for _, game := range games {
		calls.add(float64(game.calls))
		for seat := range shares {
			shares[seat].add(game.share(seat))
		}
	}
	r := bingoReport{Games: len(games), MeanCalls: calls.mean()}
	for seat, level := range levels {
		w := &thinking[seat]
		r.Players = append(r.Players, playerReport{
			level, shares[seat].mean(), shares[seat].meanInterval(),
			milliseconds(w.total / time.Duration(max(w.laps, 1))), milliseconds(w.longest),
		})
	}
	return r
}

func (r bingoReport) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%d games of %.1f calls on average, with 95%% confidence intervals\n", r.Games, r.MeanCalls)
	for _, p := range r.Players {
		fmt.Fprintf(&out, "%-7s %6.2f%% of wins (%.2f to %.2f), %.3f ms a move, slowest %.1f ms\n",
			p.Level, 100*p.Share, 100*p.Interval[0], 100*p.Interval[1], p.MeanMove, p.SlowestMove)
	}
	return out.String()
}
