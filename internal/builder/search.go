// Package builder is the puyo chain builder: a beam search over imagined pairs, its evaluation, and the tuner
// of that evaluation's weights.
package builder

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"

	"popline/room/puyo"
)

// Search is the size and aim of a search. It scores at most 22 x Width x Depth x Futures fields.
type Search struct {
	// Width is how many fields are kept at each depth.
	Width int
	// Depth is how many pairs are played, the known ones included.
	Depth int
	// Futures is how many sequences are imagined after the known pairs.
	Futures int
	// Goal is the score that is worth firing at once.
	Goal int

	Power, Discount, Miss, Vote, Temp, Caution float64
	Random                                     bool
	W                                          *Weights
}

// Choice is a move, and the best chain found by way of it.
type Choice struct {
	Move          puyo.Move
	Chains, Score int
	// Fires reports whether the move itself sets off that chain.
	Fires bool
}

// Scaled returns the search at a share of its cost, from 0 to 1.
func (s Search) Scaled(effort float64) Search {
	const narrowest = 3
	if math.IsNaN(effort) {
		effort = 0
	}
	s.Width = max(int(float64(s.Width)*min(max(effort, 0), 1)), min(s.Width, narrowest))
	return s
}

// Run chooses a move for the first of the known pairs. The field must be at rest and not dead.
func (s Search) Run(ctx context.Context, field puyo.Field, known []puyo.Pair, rng *rand.Rand) (Choice, error) {
	if s.Power == 0 {
		s.Power, s.Discount, s.Miss, s.Caution = 1, 0.99, 1, 1
	}
	if s.W == nil {
		s.W = tuned()
	}
	r := newRun(s, field, known[0])
	shared := r.follow(ctx, []node{{field: field}}, known, 0)
	certain := r.found
	for _, future := range imagine(s.Futures, s.Depth-len(known), known, rng, s.Random) {
		r.found = certain
		r.leaves(r.follow(ctx, shared, future, len(known)))
		r.tally()
	}
	return r.choose(), ctx.Err()
}

// maxMoves is the most ways that a pair can land.
const maxMoves = 22

// outcome is a chain that a search found, and what it is worth.
type outcome struct {
	chains, score, depth int
	worth                float64
}

// option is what is known of one first move.
type option struct {
	move puyo.Move
	// worth adds up the best outcome of each future, and best is the best of those.
	worth float64
	best  outcome
	// survival is the deepest that a line of play has lived, and evaluation its best score there.
	survival   int
	evaluation int32
}

// run is one search in progress.
type run struct {
	Search
	expander
	puyos   int // on the field at the start
	depth   int // pairs played before the one being placed
	options []option
	// found holds the best outcome for each first move in the future being searched.
	found [maxMoves]outcome
	// expected adds up the best outcome of each future, whatever the first move.
	expected float64
	now      [maxMoves]outcome
}

func newRun(s Search, field puyo.Field, pair puyo.Pair) *run {
	r := &run{Search: s, puyos: fieldCells - field.Count(puyo.Empty)}
	r.fired = r.record
	for _, move := range field.Moves(nil, pair) {
		r.options = append(r.options, option{move: move})
	}
	return r
}

// follow plays pairs from some nodes, which it leaves as they are, and returns the last beam.
func (r *run) follow(ctx context.Context, from []node, pairs []puyo.Pair, depth int) []node {
	beams := [2]beam{{width: r.Width}, {width: r.Width}}
	for i, pair := range pairs {
		r.depth = depth + i
		r.weights = r.W.at(r.puyos + 2*r.depth)
		into := &beams[i%2]
		into.width = r.Width
		if r.depth == 0 {
			into.width = max(r.Width, maxMoves)
		}
		r.advance(ctx, from, pair, into)
		from = into.nodes
		r.noteSurvivors(from)
	}
	return from
}

func (r *run) noteSurvivors(nodes []node) {
	var seen moveSet
	for i := range nodes {
		for firsts := nodes[i].firsts &^ seen; firsts != 0; firsts &= firsts - 1 {
			o := &r.options[firsts.first()]
			if r.depth+1 > o.survival || r.depth+1 == o.survival && nodes[i].score > o.evaluation {
				o.survival, o.evaluation = r.depth+1, nodes[i].score
			}
		}
		seen |= nodes[i].firsts
	}
}

func (r *run) leaves(nodes []node) {
	if r.Vote == 0 {
		return
	}
	var seen moveSet
	top := 0.0
	for _, f := range r.found {
		top = max(top, f.worth)
	}
	for i := range nodes {
		for firsts := nodes[i].firsts &^ seen; firsts != 0; firsts &= firsts - 1 {
			if r.puyos+2*r.Depth <= int(r.Temp) {
				r.options[firsts.first()].worth += r.Vote * math.Exp(float64(nodes[i].score-nodes[0].score)/3000)
			}
		}
		seen |= nodes[i].firsts
	}
}

func (s moveSet) first() int { return bits.TrailingZeros32(uint32(s)) }

func (r *run) record(firsts moveSet, result puyo.Result) {
	if result.Chains < 2 {
		return
	}
	worth := math.Pow(min(float64(result.Score)/float64(r.Goal), 1), r.Power) * math.Pow(r.Discount, float64(r.depth))
	if result.Score < r.Goal {
		worth *= r.Miss
	}
	for ; firsts != 0; firsts &= firsts - 1 {
		if found := &r.found[firsts.first()]; worth > found.worth {
			*found = outcome{result.Chains, result.Score, r.depth, worth}
			if r.depth == 0 && result.Chains >= realChain {
				r.now[firsts.first()] = *found
			}
		}
	}
}

func (r *run) tally() {
	top := 0.0
	for i := range r.options {
		o, found := &r.options[i], r.found[i]
		o.worth += found.worth
		if found.worth > o.best.worth {
			o.best = found
		}
		top = max(top, found.worth)
	}
	r.expected += top
}

func (r *run) choose() Choice {
	var best, fire *option
	for i := range r.options {
		o := &r.options[i]
		if r.now[i].worth > 0 {
			if fire == nil || o.best.score > fire.best.score {
				fire = o
			}
		} else if best == nil || o.worth > best.worth || o.worth == best.worth && (o.survival > best.survival || o.survival == best.survival && o.evaluation > best.evaluation) {
			best = o
		}
	}
	if fire != nil && (best == nil || fire.worth >= best.worth && fire.worth >= r.expected*r.Caution*0.9999) {
		best = fire
	}
	return Choice{best.move, best.best.chains, best.best.score, best.best.chains > 0 && best.best.depth == 0}
}
