package search

import (
	"context"
	"math"
	"math/rand/v2"

	"popline/room/puyo"
)

const (
	// rolloutPairs is a little more than fills the field.
	rolloutPairs = 42
	// tuningSeeds marks the seeds that tuning plays. A measurement stays clear of them by using smaller ones.
	tuningSeeds = 1 << 63
)

// rollout builds on an empty field with one beam, knowing every pair in advance, and returns the best chain's score.
// Building along a known sequence is just what a search asks of the weights, at a thousandth of the cost of a game.
func (w *Weights) rollout(ctx context.Context, seed uint64, width int) (best int) {
	sequence := puyo.NewSequence(seed)
	e := expander{fired: func(_ moveSet, _ int, result puyo.Result) { best = max(best, result.Score) }}
	current, next := beam{[]node{{}}, width}, beam{nil, width}
	for depth, pair := range sequence[:rolloutPairs] {
		e.weights = w.at(2 * depth)
		e.advance(ctx, current.nodes, pair, &next)
		current, next = next, current
	}
	return best
}

// Tuner improves weights by simultaneous perturbation (SPSA): it nudges them all at random, rolls out one sequence with
// the nudge added and with it taken away, and moves a little towards whichever scored more.
type Tuner struct {
	weights [featureCount][2]float64
	rng     *rand.Rand
}

// NewTuner returns a tuner that starts from some weights.
func NewTuner(from Weights, seed uint64) *Tuner {
	t := &Tuner{rng: rand.New(rand.NewPCG(seed, 0))}
	for i, ends := range from {
		t.weights[i] = [2]float64{float64(ends[0]), float64(ends[1])}
	}
	return t
}

// Step tries one nudge with a beam of some width, and returns the mean score of its two rollouts.
// The rate is the share of the nudge that a typical difference in score is worth.
func (t *Tuner) Step(ctx context.Context, width int, rate float64) float64 {
	const typicalDifference = 30_000
	var nudge [featureCount][2]float64
	for i, ends := range t.weights {
		size := 25 + (math.Abs(ends[0])+math.Abs(ends[1]))/16
		shift, tilt := size*t.sign(), size*t.sign()
		nudge[i] = [2]float64{shift - tilt, shift + tilt}
	}
	plus, minus := t.moved(&nudge, 1), t.moved(&nudge, -1)
	seed := t.rng.Uint64() | tuningSeeds
	withPlus, withMinus := float64(plus.rollout(ctx, seed, width)), float64(minus.rollout(ctx, seed, width))
	if ctx.Err() != nil {
		return 0
	}
	for i := range nudge {
		for end, size := range nudge[i] {
			t.weights[i][end] += size * rate * (withPlus - withMinus) / typicalDifference
		}
	}
	return (withPlus + withMinus) / 2
}

// Weights returns the weights so far.
func (t *Tuner) Weights() Weights { return t.moved(&t.weights, 0) }

func (t *Tuner) sign() float64 { return float64(2*t.rng.IntN(2) - 1) }

func (t *Tuner) moved(nudge *[featureCount][2]float64, times float64) (w Weights) {
	for i := range w {
		for end := range w[i] {
			w[i][end] = int32(math.Round(t.weights[i][end] + times*nudge[i][end]))
		}
	}
	return w
}
