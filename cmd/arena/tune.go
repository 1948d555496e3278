package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"

	"popline/internal/puyo/search"
)

// runTune prints the weights that it has reached, even if it is interrupted.
func runTune(ctx context.Context, args []string, c console) error {
	set := c.flags("tune")
	steps := set.Int("steps", 20_000, "nudges to try, at two rollouts each")
	width := set.Int("width", 4, "width of a rollout's beam")
	rate := set.Float64("rate", 0.03, "how far the first steps move; later ones move less")
	seed := set.Int("seed", 1, "the same seed gives the same weights")
	from := set.String("from", "", "start from the weights in this `file` (default: the built-in ones)")
	if err := parse(set, args); err != nil {
		return err
	}
	weights, err := readWeights(*from)
	if err := errors.Join(err, checkRange("steps", *steps, 1, maxGames), checkRange("width", *width, 1, 1000),
		checkRange("rate", *rate, 0, 0.1), checkRange("seed", *seed, 0, math.MaxInt32)); err != nil {
		return err
	}

	const stepsPerUpdate = 1000
	tuner, bar := search.NewTuner(weights, uint64(*seed)), c.progress(*steps)
	var scores sample
	for step := 0; step < *steps && ctx.Err() == nil; step++ {
		scores.add(tuner.Step(ctx, *width, *rate*(1.05-float64(step)/float64(*steps))))
		if scores.count == stepsPerUpdate {
			bar.Describe(fmt.Sprintf("mean score %.0f", scores.mean()))
			scores = sample{}
		}
		if err := bar.Add(1); err != nil {
			return err
		}
	}
	weights = tuner.Weights()
	_, err = fmt.Fprintln(c.out, weights.String())
	return errors.Join(err, ctx.Err())
}

func readWeights(path string) (search.Weights, error) {
	weights := search.Tuned()
	if path == "" {
		return weights, nil
	}
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &weights)
	}
	return weights, err
}
