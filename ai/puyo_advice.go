package ai

import (
	"context"
	"math/rand/v2"
	"time"

	"popline/room/puyo"
	"popline/room/puyo/versus"
)

// PuyoSituation is one player's turn, without their rivals.
type PuyoSituation struct {
	// Field must be at rest and not dead, and Pairs must hold one to three.
	Field puyo.Field  `json:"field"`
	Pairs []puyo.Pair `json:"pairs"`
	// Incoming nuisance falls once Within pairs have been placed.
	Incoming int `json:"incoming"`
	Within   int `json:"within"`
}

const (
	// openingRate is the points for one nuisance, before margin time.
	openingRate = 70
	// More nuisance than mostIncoming, or more pairs than mostWithin, changes no advice.
	mostIncoming, mostWithin = 10_000, 100
)

// AdvisePuyo returns the expert's move, and always the same one. Left in peace, the expert is the chain builder.
// Under attack or under nuisance it is the versus bot, which answers and digs.
func AdvisePuyo(ctx context.Context, s PuyoSituation) (puyo.Move, error) {
	rng := rand.New(rand.NewPCG(1, 1))
	if s.Incoming <= harmless && s.Field.Count(puyo.Nuisance) < buried {
		plan, err := PlanPuyo(ctx, "expert", s.Field, s.Pairs, 1, rng)
		return plan.Move, err
	}
	turn := versus.Turn{
		Mine: versus.Side{Field: s.Field, Pairs: s.Pairs, Coming: min(s.Incoming, mostIncoming)},
		Rate: openingRate, Pace: time.Second,
	}
	for pairsBeforeFall(turn) < min(s.Within, mostWithin) && s.Incoming > 0 {
		turn.Theirs.Busy += turn.Pace
	}
	return versusLevels["expert"].move(ctx, turn, 1, rng)
}
