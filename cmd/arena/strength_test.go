package main

import "testing"

// The games are seeded, so these checks never flake. Their limits are well clear of the bots' true
// strength, so that a harmless change passes and a clear loss fails.

func TestBingoStrength(t *testing.T) {
	for _, c := range []struct {
		flags       string
		least, most float64
	}{
		{"-levels hard,easy -games 400", 0.90, 0.97},
		// A fair bot cannot score above 0.697, so the upper limit catches a leak or a broken hard bot.
		{"-levels expert,hard -games 250", 0.62, 0.77},
		{"-levels expert,hard -games 100 -pool 50", 0.53, 0.78},
	} {
		r := report[bingoReport](t, "bingo -json "+c.flags)
		if share := r.Players[0].Share; share < c.least || share > c.most {
			t.Errorf("%s: the first wins %.3f, want %v to %v", c.flags, share, c.least, c.most)
		}
	}
}

func TestChainStrength(t *testing.T) {
	for _, c := range []struct {
		flags                             string
		leastChain, mostChain, leastScore float64
	}{
		{"-level easy -games 50", 1.5, 3, 200},
		{"-level normal -games 4", 5, 7, 6_000},
		// Hard and expert make small searches here, which try the same code and weights in a fraction of the time.
		{"-level hard -games 4 -effort 0", 9.5, 19, 55_000},
		{"-level expert -games 6 -effort 0.15", 10, 19, 75_000},
	} {
		r := report[chainReport](t, "chain -json "+c.flags)
		if r.MeanChain < c.leastChain || r.MeanChain > c.mostChain || r.MeanScore < c.leastScore || r.ShareDefeated > 0.25 {
			t.Errorf("%s: weaker or stronger than its level\n%v", c.flags, r)
		}
	}
}
