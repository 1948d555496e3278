package bitboard

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// Where there is no assembly these compare Go with itself, and the flood fill in room/puyo is the check.

// settledBoards returns seeded boards of every height, from one colour up to five colours and nuisance.
func settledBoards() []Board {
	rng := rand.New(rand.NewPCG(1, 0))
	boards := make([]Board, 6000)
	for i := range boards {
		kinds := [][]Cell{
			{Blue}, {Red, Yellow}, {Red, Green, Blue}, {Red, Green, Blue, Yellow},
			{Red, Green, Blue, Yellow, Nuisance}, {Red, Green, Blue, Yellow, Purple, Nuisance},
		}[i%6]
		lowest := rng.IntN(Rows + 1)
		for column := range Columns {
			for level := range lowest + rng.IntN(Rows+1-lowest) {
				boards[i].Set(At(column, level), kinds[rng.IntN(len(kinds))])
			}
		}
	}
	return boards
}

func restingBoards() []Board {
	boards := settledBoards()
	for i := range boards {
		resolveGo(&boards[i])
	}
	return boards
}

func TestVectorResolveMatchesGo(t *testing.T) {
	for i, native := range settledBoards() {
		inGo := native
		wantChains, wantScore := resolveGo(&inGo)
		if chains, score := native.Resolve(); chains != wantChains || score != wantScore || native != inGo {
			t.Fatalf("board %d: %d steps for %d, want %d for %d", i, chains, score, wantChains, wantScore)
		}
	}
}

func TestVectorFireMatchesGo(t *testing.T) {
	var probes []Probe
	for _, b := range settledBoards() {
		probes = append(probes, Probe{Board: b, Points: 7, Chains: 7})
	}
	for _, n := range []int{0, 1, 2, 3, 511, 512, 513, len(probes)} {
		inGo, native := slices.Clone(probes[:n]), slices.Clone(probes[:n])
		fireGo(inGo)
		if Fire(native); !slices.Equal(inGo, native) {
			t.Errorf("a batch of %d differs", n)
		}
	}
}

func TestVectorTriggersMatchGo(t *testing.T) {
	for i, b := range restingBoards() {
		for _, all := range []bool{false, true} {
			var inGo, native [MaxTriggers]Probe
			open := b.landings().And(visible)
			if triggersGo(&b, open, &inGo, all) != triggers(&b, open, &native, all) || inGo != native {
				t.Fatalf("board %d differs, with all %v", i, all)
			}
		}
	}
}

func TestVectorSurveyMatchesGo(t *testing.T) {
	boards := restingBoards()
	for i := 1; i < len(boards); i++ {
		var got [2]Survey
		SurveyPair(&boards[i-1], &boards[i], &got)
		if want := [2]Survey{boards[i-1].survey(), boards[i].survey()}; got != want {
			t.Fatalf("board %d:\ngot  %v\nwant %v", i, got, want)
		}
	}
}

func TestTriggersLeaveOutOnlySingleSteps(t *testing.T) {
	fired := func(b Board, all bool) []Probe {
		var found [MaxTriggers]Probe
		probes := found[:b.Triggers(&found, all)]
		Fire(probes)
		return probes
	}
	leftOut := 0
	for i, b := range restingBoards() {
		kept := fired(b, false)
		for _, p := range fired(b, true) {
			if slices.Contains(kept, p) {
				continue
			}
			if leftOut++; p.Chains != 1 {
				t.Fatalf("board %d lost a trigger of %d steps", i, p.Chains)
			}
		}
	}
	if leftOut == 0 {
		t.Error("nothing was left out")
	}
}
