package bingo

import (
	"math/rand/v2"
	"testing"
	"time"

	"popline/room"
)

func TestFallbackCallsAreLegalToTheEndOfAMatch(t *testing.T) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		rules := defaults.resized(minSize + random.IntN(maxSize-minSize+1))
		rules.Pool += random.IntN(40)
		rules.Lines, rules.Places, rules.Claim = 1+random.IntN(lineCount(rules.Size)), 1+random.IntN(maxPlaces), seed%2 == 0
		table := room.Table{Options: rules, Players: []room.Player{{ID: "a", Bot: "easy"}, {ID: "b", Bot: "easy"}, {ID: "c", Bot: "hard"}}}
		g := new(game)
		play := func(in room.Input) {
			in.Table, in.Rand, in.Now = table, random, time.UnixMilli(1)
			events, err := g.Decide(in)
			for _, e := range events {
				if err == nil && e.Type != "" {
					err = g.Apply(e)
				}
			}
			if err != nil {
				t.Fatalf("seed %d, %s: %v", seed, in.Command.Data, err)
			}
		}
		for play(room.Input{Cause: room.Start}); g.running(); {
			job := g.Jobs(table)[0]
			command, ok := Kind().Fallback(job)
			if !ok || job.Timeout == 0 {
				t.Fatalf("seed %d: no fallback or no timeout for %+v", seed, job)
			}
			play(room.Input{By: job.Seat, Command: command})
		}
	}
}
