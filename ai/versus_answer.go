package ai

import (
	"math/rand/v2"

	"popline/internal/puyo/bitboard"
	"popline/internal/puyo/rollout"
	"popline/room/puyo"
	"popline/room/puyo/versus"
)

// answerer estimates the score that a side can fire within some pairs.
type answerer func(side versus.Side, pairs int, rng *rand.Rand) int

// searchedAnswer builds on the side's field as the expert would, and takes a lucky result: the second best of eight.
func searchedAnswer(side versus.Side, pairs int, rng *rand.Rand) int {
	scores := rollout.Search{Futures: 8, Width: 3}.Forecast(side.Field, side.Pairs, pairs, rng)
	return scores[len(scores)-2]
}

// roughAnswer takes the side's longest chain now, and grows it by a rule of thumb.
func roughAnswer(side versus.Side, pairs int, _ *rand.Rand) int {
	// A good player needs about this many pairs to make a chain one step longer.
	const pairsPerStep = 3
	triggers := side.Field.Triggers(nil)
	puyo.Fire(triggers)
	chains := 0
	for _, trigger := range triggers {
		chains = max(chains, trigger.Chains)
	}
	room := side.Field.Count(puyo.Empty) - puyo.Columns
	return plainScore(chains + min(pairs, room/2)/pairsPerStep)
}

// plainScore is the score of a chain that pops four or five puyos at each step.
func plainScore(chains int) (score int) {
	for step := 1; step <= chains; step++ {
		score += 45 * max(bitboard.Power(step), 1)
	}
	return score
}
