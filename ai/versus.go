package ai

import (
	"context"
	"math/rand/v2"

	"popline/internal/puyo/search"
	"popline/room"
	"popline/room/puyo"
	"popline/room/puyo/versus"
)

// versusLevel is how a versus bot plays. Its search is small: a duel is won by timing more than by a longer chain.
type versusLevel struct {
	// search builds the chain. Its goal is the chain that the bot fires unprovoked.
	search search.Search
	// reads is whether the bot looks at the other field, and at the nuisance on its way.
	reads bool
	// ceiling is the score to which a bot that reads will build on, while the rival could outdo its chain.
	ceiling int
	heavy   bool
}

var versusLevels = map[string]versusLevel{
	"easy":   {}, // It makes no search, and plays as a beginner does.
	"normal": {search: search.Search{Width: 4, Depth: 4, Futures: 2, Goal: 2_000}},
	"hard":   {search: search.Search{Width: 6, Depth: 7, Futures: 3, Goal: 15_000}, reads: true, ceiling: 25_000},
	"expert": {search: search.Search{Width: 14, Depth: 10, Futures: 6, Goal: 70_000}, reads: true, ceiling: 150_000, heavy: true},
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
	return versusLevel{search: versusLevels[level].search}.bot(level)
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
	switch {
	case l.search.Width == 0:
		return planEasy(turn.Mine.Field, turn.Mine.Pairs[0], rng).Move, nil
	case l.reads:
		return l.read(ctx, l.search.Scaled(effort), turn, rng)
	}
	choice, err := l.search.Scaled(effort).Run(ctx, turn.Mine.Field, turn.Mine.Pairs, rng)
	return choice.Move, err
}
