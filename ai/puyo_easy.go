package ai

import (
	"math"
	"math/rand/v2"

	"popline/room/puyo"
)

// planEasy plays like a beginner: it looks no further than the pair in hand, puts like with like and keeps the field low.
func planEasy(field puyo.Field, pair puyo.Pair, rng *rand.Rand) Plan {
	var best Plan
	bestAppeal := math.Inf(-1)
	for _, move := range field.Moves(nil, pair) {
		placed, _ := field.Place(pair, move)
		result := placed.Resolve()
		// The random part, worth less than a link, varies its play.
		if appeal := easyAppeal(result) + rng.Float64(); appeal > bestAppeal {
			best, bestAppeal = Plan{move, result.Chains, result.Score, result.Chains > 0}, appeal
		}
	}
	return best
}

func easyAppeal(result puyo.Result) float64 {
	const (
		perLink, perStep, perHeightSquared = 2, 5, 0.1
		longestWanted                      = 3
		defeat                             = -1e6
	)
	if result.Final.Dead() {
		return defeat
	}
	links := result.Final.Links()
	appeal := float64(perLink * (links.Upright + links.Level))
	if result.Chains <= longestWanted {
		appeal += float64(perStep * result.Chains)
	}
	for _, height := range result.Final.Heights() {
		appeal -= perHeightSquared * float64(height*height)
	}
	return appeal
}
