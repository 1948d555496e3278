package rollout

import (
	"math/rand/v2"

	"popline/internal/puyo/bitboard"
	"popline/room/puyo"
)

type pair struct{ axis, child bitboard.Cell }

func pairOf(p puyo.Pair) pair { return pair{bitboard.Cell(p.Axis), bitboard.Cell(p.Child)} }

// decks deals imagined sequences. Each depth has a shuffled deck of every pair, so that a few sequences
// cover the pairs more evenly than chance would (Latin hypercube sampling).
type decks struct {
	byDepth [][]pair
	dealt   int
	rng     *rand.Rand
}

func newDecks(colours []puyo.Cell, depth int, rng *rand.Rand) *decks {
	d := &decks{byDepth: make([][]pair, depth), rng: rng}
	for i := range d.byDepth {
		for _, axis := range colours {
			for _, child := range colours {
				d.byDepth[i] = append(d.byDepth[i], pairOf(puyo.Pair{Axis: axis, Child: child}))
			}
		}
	}
	return d
}

func (d *decks) deal() []pair {
	sequence := make([]pair, len(d.byDepth))
	for i, deck := range d.byDepth {
		if d.dealt%len(deck) == 0 {
			d.rng.Shuffle(len(deck), func(a, b int) { deck[a], deck[b] = deck[b], deck[a] })
		}
		sequence[i] = deck[d.dealt%len(deck)]
	}
	d.dealt++
	return sequence
}
