package versus

import (
	"math/rand/v2"
	"testing"
	"time"

	"popline/room"
)

func TestFallbackPlacementsAreLegalToTheEndOfAMatch(t *testing.T) {
	for seed := range uint64(20) {
		random, now := rand.New(rand.NewPCG(seed, 0)), time.UnixMilli(1)
		table := room.Table{Options: options{Wins: 2, Players: 2}, Players: []room.Player{{ID: "a", Bot: "easy"}, {ID: "b", Bot: "easy"}}}
		g := Kind().New().(*game)
		play := func(in room.Input) {
			in.Table, in.Rand, in.Now = table, random, now
			events, err := g.Decide(in)
			for _, e := range events {
				if e.At = now; err == nil && e.Type != "" && e.Type != aimEvent.Name() {
					err = g.Apply(e)
				}
			}
			if err != nil {
				t.Fatalf("seed %d, %s: %v", seed, in.Command.Data, err)
			}
		}
		play(room.Input{Cause: room.Start})
		// Uneven nuisance makes the two sides differ, and walls some columns off.
		g.Boards["b"].Field, _ = dropNuisance(g.Boards["b"].Field, random.IntN(66), random)
		for g.Running {
			for _, job := range g.Jobs(table) {
				command, ok := Kind().Fallback(job)
				if !ok || job.Timeout == 0 || job.Timeout >= pairLimit {
					t.Fatalf("seed %d: no fallback in time for %+v", seed, job)
				}
				play(room.Input{By: job.Seat, Command: command})
			}
			now, _ = g.Deadline(table)
			play(room.Input{Cause: room.Tick})
		}
		if g.LastPiece < 30 {
			t.Errorf("seed %d: the match lasted only %d pairs", seed, g.LastPiece)
		}
	}
}
