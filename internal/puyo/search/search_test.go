package search

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"popline/room/puyo"
)

func parseField(t *testing.T, text string) puyo.Field {
	t.Helper()
	field, err := puyo.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return field
}

func TestBeamKeepsTheBestAndMergesRepeats(t *testing.T) {
	red, green := parseField(t, "R....."), parseField(t, "G.....")
	b := beam{width: 3}
	for _, n := range []node{
		{score: 1, firsts: 1}, {field: red, score: 5, firsts: 2}, {field: green, score: 5, firsts: 4},
		{score: 9, firsts: 8}, {field: green, score: 5, firsts: 16}, {score: 2, firsts: 32},
	} {
		b.offer(&n)
	}
	want := []node{{score: 9, firsts: 8}, {field: red, score: 5, firsts: 2}, {field: green, score: 5, firsts: 4 | 16}}
	if !slices.Equal(b.nodes, want) {
		t.Errorf("got %v", b.nodes)
	}
}

func TestFiresOnlyWhenTheGoalIsMet(t *testing.T) {
	fiveSteps := parseField(t, ".GBYR. RRGBY. RGBYR. OGBYRR")
	pairs := []puyo.Pair{{Axis: puyo.Red, Child: puyo.Red}, {Axis: puyo.Blue, Child: puyo.Green}}
	for goal, fires := range map[int]bool{4_000: true, 100_000: false} {
		search := Search{Width: 6, Depth: 8, Futures: 6, Goal: goal}
		choice, err := search.Run(t.Context(), fiveSteps, pairs, rand.New(rand.NewPCG(1, 0)))
		if err != nil || choice.Fires != fires || choice.Chains < 5 {
			t.Errorf("goal %d: got %+v, %v", goal, choice, err)
		}
	}
}

func TestFuturesOpenDifferentlyAndExpectNoPurple(t *testing.T) {
	openings := map[int]bool{}
	for _, future := range imagine(6, 5, []puyo.Pair{{Axis: puyo.Red, Child: puyo.Red}}, rand.New(rand.NewPCG(1, 0))) {
		if len(future) != 5 || slices.Contains(Palette(future), puyo.Purple) {
			t.Fatalf("got %v", future)
		}
		openings[1<<future[0].Axis|1<<future[0].Child] = true
	}
	if len(openings) != 6 {
		t.Errorf("%d different openings", len(openings))
	}
}

func TestWeightsFileIsAsTheTunerWritesIt(t *testing.T) {
	weights := Tuned()
	if weights.String() != strings.TrimSpace(strings.ReplaceAll(string(tunedJSON), "\r", "")) {
		t.Errorf("weights.json should read\n%v", &weights)
	}
	if json.Unmarshal([]byte(`{"chain_steps": [1, 2]}`), &weights) == nil {
		t.Error("a misspelt feature was accepted")
	}
}

func TestTunerImprovesOnNoWeights(t *testing.T) {
	total := func(w Weights) (score int) {
		for seed := range uint64(20) {
			score += w.rollout(t.Context(), seed, 1)
		}
		return score
	}
	tuner := NewTuner(Weights{}, 1)
	for range 120 {
		tuner.Step(t.Context(), 1, 1)
	}
	if before, after := total(Weights{}), total(tuner.Weights()); after < 2*before {
		t.Errorf("from %d to only %d", before, after)
	}
}

func BenchmarkSearch(b *testing.B) {
	pairs := puyo.NewSequence(1)
	for b.Loop() {
		search := Search{Width: 16, Depth: 12, Futures: 6, Goal: 100_000}
		if _, err := search.Run(b.Context(), puyo.Field{}, pairs[:2], rand.New(rand.NewPCG(1, 0))); err != nil {
			b.Fatal(err)
		}
	}
}
