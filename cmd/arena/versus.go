package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"popline/ai"
	"popline/room"
)

// blindSuffix after a level turns its reading of the other field off.
const blindSuffix = "-blind"

func runVersus(ctx context.Context, args []string, c console) error {
	s, set := series{console: c}, c.flags("versus")
	s.addFlags(set, 100)
	levels := set.String("levels", "hard,normal",
		"two of "+strings.Join(ai.PuyoLevels, ", ")+`; "hard`+blindSuffix+`" does not read the other field`)
	pace := set.Int("pace", 1000, "the least milliseconds that a bot takes over a pair")
	if err := parse(set, args); err != nil {
		return err
	}
	names := strings.Split(strings.ReplaceAll(*levels, " ", ""), ",")
	if len(names) != 2 {
		return errors.New("-levels must name two players, such as hard,normal")
	}
	first, firstErr := versusBot(names[0])
	second, secondErr := versusBot(names[1])
	if err := errors.Join(s.check(), firstErr, secondErr, checkRange("pace", *pace, 0, 5000)); err != nil {
		return err
	}

	d, rounds := duel{bots: [2]room.Bot{first, second}, paceMS: *pace}, make([]duelRound, s.games)
	err := s.play(ctx, func(ctx context.Context, number int, seed uint64) (err error) {
		rounds[number], err = d.play(ctx, number%2, seed)
		return err
	})
	if err != nil {
		return err
	}
	return s.print(newVersusReport(names, rounds, &d.thinking))
}

func versusBot(name string) (room.Bot, error) {
	level, blind := strings.CutSuffix(name, blindSuffix)
	if err := checkLevel(level, ai.PuyoLevels); err != nil {
		return room.Bot{}, err
	}
	if blind {
		return ai.BlindVersusBot(level), nil
	}
	return ai.VersusBots()[slices.Index(ai.PuyoLevels, level)], nil
}

type versusReport struct {
	Rounds      int     `json:"rounds"`
	Draws       int     `json:"draws"`
	MeanSeconds float64 `json:"mean_seconds"`
	// A player's share counts a draw as not won.
	Players []playerReport `json:"players"`
}

func newVersusReport(levels []string, rounds []duelRound, thinking *[2]stopwatch) versusReport {
	r := versusReport{Rounds: len(rounds), Draws: len(rounds)}
	for seat, level := range levels {
		var wins sample
		for _, round := range rounds {
			wins.addIf(round.winner == seat)
		}
		w := &thinking[seat]
		r.Draws -= int(wins.sum)
		r.Players = append(r.Players, playerReport{
			level, wins.mean(), wins.shareInterval(), milliseconds(w.total / time.Duration(max(w.laps, 1))), milliseconds(w.longest),
		})
	}
	for _, round := range rounds {
		r.MeanSeconds += round.length.Seconds() / float64(len(rounds))
	}
	return r
}

func (r versusReport) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%d rounds of %.0f s on average, %d drawn, with 95%% confidence intervals\n", r.Rounds, r.MeanSeconds, r.Draws)
	for _, p := range r.Players {
		fmt.Fprintf(&out, "%-12s won %3.0f%% (%.0f to %.0f), %.2f ms a move\n", p.Level, 100*p.Share, 100*p.Interval[0], 100*p.Interval[1], p.MeanMove)
	}
	return out.String()
}
