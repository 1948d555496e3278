package ai

import (
	"context"
	"math/rand/v2"

	"popline/internal/puyo/rollout"
	"popline/internal/puyo/search"
	"popline/room"
	"popline/room/puyo"
	"popline/room/puyo/versus"
)

// versusLevel is how a versus bot plays. Its search is small: a duel is won by timing more than by a longer chain.
type versusLevel struct {
	// build builds the chain, and says when to fire it unprovoked.
	build builder
	// A bot with a counter reads the other field, and the nuisance on its way. It builds with that against a deadline,
	// and judges with answer whether its own attack would win.
	counter builder
	answer  answerer
	// ceiling is the score to which a bot that reads will build on, while the rival could outdo its chain.
	ceiling int
	heavy   bool
}

var hardVersusBuilder = beamBuilder(search.Search{Width: 6, Depth: 7, Futures: 3, Goal: 15_000})

var versusLevels = map[string]versusLevel{
	"easy":   {}, // It makes no search, and plays as a beginner does.
	"normal": {build: beamBuilder(search.Search{Width: 4, Depth: 4, Futures: 2, Goal: 2_000})},
	"hard":   {build: hardVersusBuilder, counter: hardVersusBuilder, answer: roughAnswer, ceiling: 25_000},
	"expert": {
		build: rolloutBuilder(rollout.Search{Moves: 4, Futures: 6, Width: 3, Depth: 6}),
		// The network favours moves for the long run, so a deadline needs more of them tried.
		counter: rolloutBuilder(rollout.Search{Moves: 16, Futures: 2, Width: 6}),
		answer:  searchedAnswer, ceiling: 150_000, heavy: true,
	},
}

// VersusBots returns a bot of each of PuyoLevels, for [versus.Kind].
func VersusBots() []room.Bot {
	var bots []room.Bot
	for _, level := range PuyoLevels {
		bots = append(bots, versusLevels[level].bot(level))
	}
	return bots
}

// BlindVersusBot returns a level's bot with its reading turned off, to measure what reading is worth.
func BlindVersusBot(level string) room.Bot {
	return versusLevel{build: versusLevels[level].build}.bot(level)
}

func (l versusLevel) bot(level string) room.Bot {
	think := func(ctx context.Context, task room.Task) (room.Command, error) {
		turn := task.View.(versus.Turn)
		move, err := l.move(ctx, turn, 1/float64(1+task.Backlog), task.Rand)
		return turn.Place(move), err
	}
	return room.Bot{Name: level, Heavy: l.heavy, Think: think}
}

func (l versusLevel) move(ctx context.Context, turn versus.Turn, effort float64, rng *rand.Rand) (puyo.Move, error) {
	order := buildOrder{field: turn.Mine.Field, pairs: turn.Mine.Pairs, effort: effort}
	switch {
	case l.build == nil:
		return planEasy(turn.Mine.Field, turn.Mine.Pairs[0], rng).Move, nil
	case l.counter != nil:
		return l.read(ctx, order, turn, rng)
	}
	choice, err := l.build(ctx, order, rng)
	return choice.Move, err
}
