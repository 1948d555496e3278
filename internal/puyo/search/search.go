// Package search is the chain builder of the normal and hard puyo bots: a beam search over sampled pairs, its
// evaluation, and the tuner of that evaluation's weights.
package search

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	"popline/room/puyo"
)

// Search is the size and aim of a search.
type Search struct {
	// Width is how many fields are kept at each depth.
	Width int
	// Depth is how many pairs are played, the known ones included.
	Depth int
	// Futures is how many sequences are sampled after the known pairs.
	Futures int
	// Goal is the score that is worth firing at once.
	Goal int
}

// Choice is a move, and the best chain found by way of it.
type Choice struct {
	Move          puyo.Move
	Chains, Score int
	// Fires reports whether the move itself sets off that chain.
	Fires bool
}

const (
	// maxMoves is the most ways that a pair can land.
	maxMoves = 22
	// narrowest is the least width that still builds long chains.
	narrowest = 3

	// Each pair of waiting keeps this share of a chain's worth, or a bot would put off firing for ever.
	patience = 0.99
	// A chain that needs sampled pairs keeps this share of its worth, since real pairs are less kind.
	trust = 0.93
	// drought is the chance that a puyo is not the colour awaited. A run of them that fills the field is fatal.
	drought = 0.75
)

// Scaled returns the search at a share of its cost, from 0 to 1.
func (s Search) Scaled(effort float64) Search {
	if math.IsNaN(effort) {
		effort = 0
	}
	s.Width = max(int(float64(s.Width)*min(max(effort, 0), 1)), narrowest)
	return s
}

// Run chooses a move for the first of the known pairs. The field must be at rest and not dead.
// It scores at most 22 fields for each of Width x Depth x Futures nodes, and for the 22 that the first pair leads to.
func (s Search) Run(ctx context.Context, field puyo.Field, known []puyo.Pair, rng *rand.Rand) (Choice, error) {
	r := &run{Search: s, known: len(known), puyos: fieldCells - field.Count(puyo.Empty)}
	r.fired = r.record
	for _, move := range field.Moves(nil, known[0]) {
		r.options = append(r.options, option{move: move})
	}
	shared := r.follow(ctx, []node{{field: field}}, known, 0)
	certain := r.found
	for _, future := range imagine(s.Futures, s.Depth-len(known), known, rng) {
		r.found = certain
		r.follow(ctx, shared, future, len(known))
		r.tally()
	}
	return r.choose(), ctx.Err()
}

// outcome is a chain that a search found, after some pairs, and what it is worth.
type outcome struct {
	chains, score, depth int
	worth                float64
}

// option is what is known of one first move.
type option struct {
	move puyo.Move
	// worth adds up the move's best outcome in each future, and best is the best of those.
	worth float64
	best  outcome
	// lasts is the most pairs that a line of play has lived for, and evaluation is its best score there.
	lasts      int
	evaluation int32
}

// spends reports whether the move fires a real chain, which ends its line of play.
func (o *option) spends() bool { return o.best.depth == 0 && o.best.chains >= realChain }

func (o *option) beats(other *option) bool {
	return other == nil || cmp.Or(
		cmp.Compare(o.worth, other.worth), cmp.Compare(o.lasts, other.lasts), cmp.Compare(o.evaluation, other.evaluation),
	) > 0
}

// run is one search in progress.
type run struct {
	Search
	expander
	known   int // pairs
	puyos   int // on the field at the start
	depth   int // pairs played before the one being placed
	options []option
	// found holds the best outcome of each first move in the future being searched.
	found [maxMoves]outcome
	// hoped adds up the best outcome of each future, whatever the first move.
	hoped float64
}

// follow plays pairs from some nodes, which it leaves as they are, and returns the last beam.
func (r *run) follow(ctx context.Context, from []node, pairs []puyo.Pair, depth int) []node {
	var beams [2]beam
	for i, pair := range pairs {
		r.depth = depth + i
		r.weights = tuned().at(r.puyos + 2*r.depth)
		into := &beams[i%2]
		if into.width = r.Width; r.depth == 0 {
			into.width = maxMoves // Even a narrow search tries every first move with the next pair.
		}
		r.advance(ctx, from, pair, into)
		from = into.nodes
		r.noteSurvivors(from)
	}
	return from
}

// noteSurvivors keeps what decides between moves when no chain is in sight, as on a field full of nuisance.
func (r *run) noteSurvivors(nodes []node) {
	lasts := r.depth + 1
	for i := range nodes {
		for firsts := nodes[i].firsts; firsts != 0; firsts &= firsts - 1 {
			if o := &r.options[firsts.lowest()]; lasts > o.lasts || lasts == o.lasts && nodes[i].score > o.evaluation {
				o.lasts, o.evaluation = lasts, nodes[i].score
			}
		}
	}
}

// record notes a chain that some first moves lead to.
func (r *run) record(firsts moveSet, room int, result puyo.Result) {
	if result.Chains < 2 {
		return // A single pop is always to be had, and says nothing about a move.
	}
	worth := math.Pow(patience, float64(r.depth))
	if result.Score < r.Goal {
		worth *= float64(result.Score) / float64(r.Goal)
	}
	if r.depth >= r.known {
		worth *= trust * (1 - math.Pow(drought, float64(room+2)))
	}
	for ; firsts != 0; firsts &= firsts - 1 {
		if found := &r.found[firsts.lowest()]; worth > found.worth {
			*found = outcome{result.Chains, result.Score, r.depth, worth}
		}
	}
}

// tally adds one future's outcomes to the totals.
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
	r.hoped += top
}

// choose fires only if that is as good as all that waiting may bring. Comparing with the best single move would fire
// too soon: a beam soon drops most first moves, so each is credited in only some of the futures where it does well.
func (r *run) choose() Choice {
	var building, firing *option
	for i := range r.options {
		switch o := &r.options[i]; {
		case !o.spends() && o.beats(building):
			building = o
		case o.spends() && (firing == nil || o.best.score > firing.best.score):
			firing = o
		}
	}
	chosen := building
	if firing != nil && (firing.worth >= r.hoped || building == nil) {
		chosen = firing
	}
	best := chosen.best
	return Choice{chosen.move, best.chains, best.score, best.chains > 0 && best.depth == 0}
}
