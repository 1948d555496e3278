// Package rollout is the expert's chain builder. It compares moves by playing on from each along the same imagined
// pairs, with a narrow beam that a value network guides. It also trains that network.
package rollout

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"popline/internal/puyo/bitboard"
	"popline/internal/puyo/search"
	"popline/internal/puyo/valuenet"
	"popline/room/puyo"
)

// Search is the size of a search. It values about 22 x Width x Depth x Futures x Moves x log2(Moves) boards.
type Search struct {
	// Moves is how many first moves are compared along Futures imagined sequences.
	// Each further round compares the better half along twice as many, until one move is left.
	Moves, Futures int
	// Depth is how many pairs are imagined after the known ones, and Width is how many boards are kept at each.
	Depth, Width int
	// Goal is a score to beat. Within, unless it is 0, is how many pairs are left to fire a chain in, and needs a Goal.
	Goal, Within int
}

// longest is the most pairs that a search imagines, to meet a deadline or to find the chain that it is building.
const longest = 14

// Scaled returns the search at a share of its cost, from 0 to 1.
func (s Search) Scaled(effort float64) Search {
	if math.IsNaN(effort) {
		effort = 0
	}
	// Below these, luck picks the move.
	const fewestFutures, fewestMoves, narrowest = 3, 4, 3
	futures := float64(s.Futures) * min(max(effort, 0), 1)
	s.Futures = max(int(futures), min(s.Futures, fewestFutures))
	share := futures / float64(s.Futures)
	for ; share < 1 && s.Moves > fewestMoves; share *= 2 {
		s.Moves /= 2
	}
	s.Width = max(int(float64(s.Width)*min(share, 1)), min(s.Width, narrowest))
	return s
}

// option is a first move that does not fire a real chain.
type option struct {
	move puyo.Move
	// known is where the known pairs lead from it.
	known outcome
	// total adds up its worth in the imagined sequences, and worth is the estimate so far.
	total, worth float64
	// fired holds the best chain of each of its rollouts.
	fired []chain
}

// run is one search in progress.
type run struct {
	Search
	*expander
	aim   aim
	known []pair
}

var expanders = sync.Pool{New: func() any { return &expander{judge: valuenet.Judge{Network: valuenet.Trained()}} }}

// Run chooses a move for the first of the known pairs. The field must be at rest and not dead.
func (s Search) Run(ctx context.Context, field puyo.Field, known []puyo.Pair, rng *rand.Rand) (search.Choice, error) {
	r := run{Search: s, expander: expanders.Get().(*expander), aim: solo}
	defer expanders.Put(r.expander)
	if s.Within > 0 {
		known = known[:min(len(known), s.Within)]
		r.aim, r.Depth = hurried(s.Goal), min(s.Within-len(known), longest)
	}
	for _, p := range known {
		r.known = append(r.known, pairOf(p))
	}

	options, firing := r.firstMoves(field, known[0])
	if len(options) == 0 {
		return firing, ctx.Err()
	}
	colours := search.Palette(known)
	best := r.compare(ctx, options, newDecks(colours, r.Depth, rng))
	if r.worthFiring(firing, best.worth) {
		return firing, ctx.Err()
	}
	likely := r.likelyChain(best, newDecks(colours, longest, rng).deal())
	return search.Choice{Move: best.move, Chains: likely.steps, Score: likely.score}, ctx.Err()
}

// likelyChain returns the chain to show as an option's purpose: a certain one, that of its median rollout, or that
// of one long rollout, since early in a game the others are too short to reach one.
func (r *run) likelyChain(o *option, long []pair) chain {
	byScore := func(a, b chain) int { return cmp.Compare(a.score, b.score) }
	candidates := []chain{o.known.fired, r.follow(o.known.last, long, max(r.Width, r.Futures), r.aim).fired}
	if slices.SortFunc(o.fired, byScore); len(o.fired) > 0 {
		candidates = append(candidates, o.fired[len(o.fired)/2])
	}
	return slices.MaxFunc(candidates, byScore)
}

// firstMoves returns the moves that build on, and the best that fires. With none that fires, that is any legal move.
func (r *run) firstMoves(field puyo.Field, p puyo.Pair) (options []*option, firing search.Choice) {
	moves := field.Moves(nil, p)
	firing.Move = moves[0]
	for _, move := range moves {
		placed, _ := field.Place(p, move)
		switch result := placed.Resolve(); {
		case result.Final.Dead():
		case result.Chains < realChain:
			start := node{board: bitboard.Board(result.Final)}
			start.value = r.judge.Value(start.board)
			known := r.follow([]node{start}, r.known[1:], r.Width, r.aim)
			known.last = slices.Clone(known.last)
			options = append(options, &option{move: move, known: known, worth: known.worth})
		case result.Score > firing.Score:
			firing = search.Choice{Move: move, Chains: result.Chains, Score: result.Score, Fires: true}
		}
	}
	return options, firing
}

// compare finds the best option by successive halving.
func (r *run) compare(ctx context.Context, options []*option, futures *decks) *option {
	// Before any is tried, and between equals, the better board goes first.
	slices.SortStableFunc(options, func(a, b *option) int { return cmp.Compare(b.promise(), a.promise()) })
	kept := math.Pow(r.aim.patience, float64(len(r.known)-1))
	for moves, count := r.Moves, r.Futures; moves > 1 && ctx.Err() == nil; moves, count = moves/2, 2*count {
		options = options[:min(moves, len(options))]
		for i := 0; i < count && ctx.Err() == nil; i++ {
			future := futures.deal()
			for _, o := range options {
				rollout := r.follow(o.known.last, future, r.Width, r.aim)
				o.fired = append(o.fired, rollout.fired)
				o.total += float64(kept * rollout.worth) // The conversion stops a processor fusing the two, and rounding otherwise.
				// A chain that the known pairs fire is chosen before the future is seen, so it is no part of the mean.
				o.worth = max(o.known.firedWorth, o.total/float64(futures.dealt))
			}
		}
		slices.SortStableFunc(options, func(a, b *option) int { return cmp.Compare(b.worth, a.worth) })
	}
	return options[0]
}

// promise is an option's worth as far as the known pairs show.
func (o *option) promise() float64 {
	if len(o.known.last) == 0 {
		return o.known.worth
	}
	return max(o.known.worth, float64(o.known.last[0].value)/valuenet.One*solo.patience)
}

// worthFiring reports whether a chain is as good now as what waiting is worth.
func (r *run) worthFiring(c search.Choice, waiting float64) bool {
	// A chain that a rival can outdo keeps this share of its worth. It is still fired before the field overflows.
	const outdone = 0.85
	worth := r.aim.worth(chain{c.Chains, c.Score})
	if r.Within == 0 && c.Score < r.Goal {
		worth *= outdone
	}
	return c.Fires && worth >= r.aim.patience*waiting
}
