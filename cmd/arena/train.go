package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"

	"popline/internal/puyo/rollout"
	"popline/internal/puyo/valuenet"
)

// runTrain saves the network at each report, so an interrupted run keeps what it has reached.
func runTrain(ctx context.Context, args []string, c console) error {
	set := c.flags("train")
	steps := set.Int("steps", 60_000, "pairs to play in each of the 64 games that run at once")
	rate := set.Float64("rate", 0.05, "the share of its error that a sample corrects at first; later ones correct less")
	seed := set.Int("seed", 1, "the same seed gives the same network")
	from := set.String("from", "", "start from the network in this `file` (default: from nothing)")
	out := set.String("out", "network.bin", "save the network to this `file`")
	if err := parse(set, args); err != nil {
		return err
	}
	network, err := readNetwork(*from)
	if err := errors.Join(err, checkRange("steps", *steps, 1, maxGames), checkRange("rate", *rate, 0, 0.5),
		checkRange("seed", *seed, 0, math.MaxInt32)); err != nil {
		return err
	}

	const stepsPerReport = 1000
	trainer := rollout.NewTrainer(network, uint64(*seed))
	var scores sample
	for step := 1; step <= *steps && ctx.Err() == nil; step++ {
		for _, score := range trainer.Step(*rate * (1.02 - float64(step)/float64(*steps))) {
			scores.add(float64(score))
		}
		// The first save finds a file that cannot be written before any time is spent.
		if step == 1 || step%stepsPerReport == 0 || step == *steps || ctx.Err() != nil {
			if err := writeNetwork(*out, trainer.Network()); err != nil {
				return err
			}
		}
		if step%stepsPerReport == 0 {
			_, _ = fmt.Fprintf(c.log, "step %d of %d: mean score %.0f\n", step, *steps, scores.mean())
			scores = sample{}
		}
	}
	return ctx.Err()
}

func readNetwork(path string) (*valuenet.Network, error) {
	if path == "" {
		return nil, nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	network := new(valuenet.Network)
	if err := network.UnmarshalBinary(data); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return network, nil
}

func writeNetwork(path string, network *valuenet.Network) error {
	data, err := network.MarshalBinary()
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
