package rollout

import (
	"math/rand/v2"

	"popline/internal/puyo/bitboard"
)

const (
	// A game is one beam that knows no pair in advance. Most are wide enough to reach the boards that the expert
	// does. The rest are narrow and long, to reach the spoilt boards of a bot that is unlucky or short of time.
	wideWidth, widePairs     = 16, 45
	narrowWidth, narrowPairs = 2, 70
	samplesPerPair           = 5
	// A board's target is its worth after a short search along random pairs.
	targetWidth, targetDepth = 3, 3
)

// game is the source of boards to learn from.
type game struct {
	rng                    *rand.Rand
	nodes                  []node
	width, pairsLeft, best int
	// Nuisance falls on an attacked game now and then, for the sake of versus.
	attacked bool
	samples  []sample
}

func (g *game) restart() {
	g.nodes, g.best, g.attacked = []node{{}}, 0, g.rng.IntN(8) == 0
	g.width, g.pairsLeft = wideWidth, widePairs
	if g.rng.IntN(4) == 0 {
		g.width, g.pairsLeft = narrowWidth, narrowPairs
	}
}

// play advances the beam by a pair, and samples boards in it and near it.
func (g *game) play(e *expander) {
	next := beam{width: g.width}
	g.best = max(g.best, e.advance(g.nodes, g.deal(1)[0], &next).score)
	g.nodes, g.samples = next.nodes, g.samples[:0]
	g.pairsLeft--
	if len(g.nodes) > 0 && g.attacked && g.rng.IntN(10) == 0 {
		g.nodes = []node{{board: g.withNuisance(g.nodes[0].board)}}
	}
	for i := 0; i < samplesPerPair && len(g.nodes) > 0; i++ {
		board := g.nodes[g.rng.IntN(len(g.nodes))].board
		if i > 0 { // The network must also know the boards that a beam turns down.
			board = g.stray(e, board, 1+g.rng.IntN(4*i))
		}
		target := e.follow([]node{{board: board}}, g.deal(targetDepth), targetWidth, solo).worth
		g.samples = append(g.samples, sample{e.judge.Features(board), target})
	}
}

func (g *game) deal(count int) []pair {
	colour := func() bitboard.Cell { return bitboard.Red + bitboard.Cell(g.rng.IntN(4)) }
	pairs := make([]pair, count)
	for i := range pairs {
		pairs[i] = pair{colour(), colour()}
	}
	return pairs
}

// stray plays a random pair in one of its best few ways.
func (g *game) stray(e *expander, board bitboard.Board, few int) bitboard.Board {
	best := beam{width: few}
	if e.expand(&board, g.deal(1)[0], &best); len(best.nodes) == 0 {
		return board
	}
	return best.nodes[g.rng.IntN(len(best.nodes))].board
}

// withNuisance drops up to three rows, and more often a few, unless that is fatal.
func (g *game) withNuisance(board bitboard.Board) bitboard.Board {
	covered, order := board, g.rng.Perm(bitboard.Columns)
	for i := range 1 + g.rng.IntN(1+g.rng.IntN(3*bitboard.Columns)) {
		if top := bitboard.At(order[i%len(order)], bitboard.Rows-1); covered.Cell(top) == bitboard.Empty {
			covered.Set(top, bitboard.Nuisance)
			covered.Settle()
		}
	}
	if covered.Dead() {
		return board
	}
	return covered
}
