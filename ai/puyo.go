package ai

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"popline/internal/puyo/rollout"
	"popline/internal/puyo/search"
	"popline/room/puyo"
)

// PuyoLevels lists the puyo bots, weakest first.
var PuyoLevels = []string{"easy", "normal", "hard", "expert"}

// ErrNoMove means that the field is dead: no pair can enter it.
var ErrNoMove = errors.New("the field has no room for a pair")

// Plan is a puyo bot's move, and the reason for it.
type Plan struct {
	Move puyo.Move `json:"move"`
	// Chains and Score describe the chain that the bot expects by way of the move, or are 0 if it found none.
	// Unless the move fires it, the chain depends on pairs that the bot has only sampled.
	Chains int `json:"chains"`
	Score  int `json:"score"`
	// Fires reports whether the move itself sets off that chain.
	Fires bool `json:"fires"`
}

// maxKnownPairs bounds how much of a long queue a bot reads.
const maxKnownPairs = 8

var puyoBuilders = map[string]builder{
	"normal": beamBuilder(search.Search{Width: 6, Depth: 5, Futures: 3, Goal: 6_000}),
	"hard":   beamBuilder(search.Search{Width: 16, Depth: 12, Futures: 6, Goal: 100_000}),
	"expert": rolloutBuilder(rollout.Search{Moves: 8, Futures: 16, Width: 4, Depth: 6}),
}

// PlanPuyo chooses where a bot of one of PuyoLevels puts pairs[0], given the pairs that it can see coming.
// It plans on the field as it will be once anything that floats or pops has come to rest.
//
// Effort is the share of the level's full search to make, from 0 to 1: a busy server passes less. The search is bounded
// by a count of fields, not by time, and stops with the context's error as soon as that ends.
func PlanPuyo(ctx context.Context, level string, field puyo.Field, pairs []puyo.Pair, effort float64, rng *rand.Rand) (Plan, error) {
	if !slices.Contains(PuyoLevels, level) {
		return Plan{}, fmt.Errorf("there is no puyo bot %q", level)
	}
	pairs = pairs[:min(len(pairs), maxKnownPairs)]
	if len(pairs) == 0 || slices.ContainsFunc(pairs, func(p puyo.Pair) bool { return !p.Valid() }) {
		return Plan{}, errors.New("a puyo bot needs one or more pairs of coloured puyos")
	}
	if field = field.Resolve().Final; field.Dead() {
		return Plan{}, ErrNoMove
	}
	if level == "easy" {
		return planEasy(field, pairs[0], rng), ctx.Err()
	}
	choice, err := puyoBuilders[level](ctx, buildOrder{field: field, pairs: pairs, effort: effort}, rng)
	return Plan(choice), err
}
