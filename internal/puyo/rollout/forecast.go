package rollout

import (
	"math/rand/v2"
	"slices"

	"popline/internal/puyo/bitboard"
	"popline/internal/puyo/search"
	"popline/room/puyo"
)

// Forecast returns the best score that a field at rest can fire within some pairs, in each of Futures imagined
// sequences that open with the known ones, lowest first. It values at most 22 x Width x 14 x Futures boards.
func (s Search) Forecast(field puyo.Field, known []puyo.Pair, within int, rng *rand.Rand) []int {
	e := expanders.Get().(*expander)
	defer expanders.Put(e)
	futures, scores := newDecks(search.Palette(known), min(within, longest), rng), make([]int, s.Futures)
	for i := range scores {
		future := futures.deal()
		for depth, p := range known[:min(len(known), len(future))] {
			future[depth] = pairOf(p)
		}
		scores[i] = e.follow([]node{{board: bitboard.Board(field)}}, future, s.Width, hurried(solo.goal)).fired.score
	}
	slices.Sort(scores)
	return scores
}
