package ai

import (
	"context"
	"math/rand/v2"

	"popline/internal/puyo/rollout"
	"popline/internal/puyo/search"
	"popline/room/puyo"
)

// builder is a search for the move that builds the best chain.
type builder func(ctx context.Context, order buildOrder, rng *rand.Rand) (search.Choice, error)

// buildOrder is what a builder is asked for.
type buildOrder struct {
	field  puyo.Field
	pairs  []puyo.Pair
	effort float64
	// goal raises the score that the builder waits for. within, unless it is 0, is how many pairs it has to fire in.
	goal, within int
}

func beamBuilder(size search.Search) builder {
	return func(ctx context.Context, order buildOrder, rng *rand.Rand) (search.Choice, error) {
		s := size.Scaled(order.effort)
		s.Goal = max(s.Goal, order.goal)
		if order.within > 0 {
			s.Depth = min(s.Depth, order.within)
		}
		return s.Run(ctx, order.field, order.pairs, rng)
	}
}

func rolloutBuilder(size rollout.Search) builder {
	return func(ctx context.Context, order buildOrder, rng *rand.Rand) (search.Choice, error) {
		s := size.Scaled(order.effort)
		s.Goal, s.Within = order.goal, order.within
		return s.Run(ctx, order.field, order.pairs, rng)
	}
}
