package main

import (
	"io"
	"strings"
	"testing"
)

// The rounds are seeded, so this never flakes. They are too few to measure a share, and enough to catch a broken bot.
func TestVersusStrength(t *testing.T) {
	for _, flags := range []string{
		"-levels normal,easy -games 3",
		"-levels hard,normal -games 3",
		"-levels hard,hard-blind -games 3",
		"-levels expert,hard -games 1",
	} {
		if r := report[versusReport](t, "versus -json "+flags); r.Players[0].Share <= 0.5 {
			t.Errorf("%s: the first is not the stronger\n%v", flags, r)
		}
	}
}

func TestSeedsDecideVersusRounds(t *testing.T) {
	length := func(seed string) float64 {
		return report[versusReport](t, "versus -json -levels easy,easy -games 2 -seed "+seed).MeanSeconds
	}
	if first, again, other := length("1"), length("1"), length("2"); first != again || first == other {
		t.Errorf("seed 1 gives rounds of %v and %v s, and seed 2 of %v", first, again, other)
	}
}

func TestVersusRefusesBadFlags(t *testing.T) {
	for _, flags := range []string{"-levels hard", "-levels hard,best", "-levels easy,easy,easy", "-pace -1", "-games 0"} {
		if run(t.Context(), strings.Fields("versus "+flags), console{io.Discard, io.Discard}) == nil {
			t.Errorf("%s was accepted", flags)
		}
	}
}
