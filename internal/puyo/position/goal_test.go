package position

import (
	"testing"

	"pgregory.net/rapid"

	"popline/room/puyo"
)

func TestEveryKindOfGoal(t *testing.T) {
	// Step 1 pops 5 red, 4 blue and a nuisance. Step 2 pops 4 green. A yellow stays.
	landed := mustRead(t, "GG....\nRR..BY\nRRROBB\nGGPPPB").Field
	for wording, want := range map[string]bool{
		"clear all red puyos": true, "clear all nuisance puyos": true,
		"clear all yellow puyos": false, "clear all puyos": false, "clear all coloured puyos": false,
		"pop exactly 3 colours": true, "pop exactly 2 colours": false,
		"pop 2 or more colours": true, "pop 4 or more colours": false,
		"pop exactly 14 puyos": true, "pop exactly 13 coloured puyos": true, "pop exactly 1 nuisance puyos": true,
		"pop exactly 4 red puyos": false, "pop 4 or more red puyos": true, "pop 1 or more purple puyos": false,
		"make a chain of exactly 2": true, "make a chain of exactly 1": false,
		"make a chain of 1 or more": true, "make a chain of 3 or more": false,
		"make a chain of exactly 2 and clear all green puyos":  true,
		"make a chain of exactly 1 and clear all green puyos":  false,
		"make a chain of 1 or more and clear all green puyos":  true,
		"make a chain of 1 or more and clear all purple puyos": false,
		"pop exactly 2 colours in one step":                    true,
		"pop exactly 1 colour in one step":                     true,
		"pop 3 or more colours in one step":                    false,
		"pop exactly 10 puyos in one step":                     true,
		"pop exactly 9 coloured puyos in one step":             true,
		"pop exactly 8 coloured puyos in one step":             false,
		"pop 10 or more coloured puyos in one step":            false,
		"pop exactly 2 groups of puyos in one step":            true,
		"pop 2 or more groups of red puyos in one step":        false,
		"pop a group of exactly 5 red puyos":                   true,
		"pop a group of exactly 4 red puyos":                   false,
		"pop a group of exactly 4 puyos":                       true,
		"pop a group of 5 or more blue puyos":                  false,
	} {
		goal, err := readWording(wording)
		if err != nil || goal.Met(Tally{}, landed) != want {
			t.Errorf("%s: want %t, error %v", wording, want, err)
		}
	}
}

func TestOnlyPopsWithoutAStepAddUpOverAnAttempt(t *testing.T) {
	// The pairs pop four reds, then four reds again, then four greens.
	p := mustRead(t, "RR..GG\nPairs: RR RR RR GG")
	p.Moves = []puyo.Move{{Column: 0}, {Column: 0}, {Column: 0}, {Column: 5}}
	for wording, want := range map[string]bool{
		"pop exactly 8 red puyos": true, "pop exactly 6 red puyos": false, "pop 12 or more puyos": true,
		"pop exactly 2 colours": true, "pop 3 or more colours": false, "make a chain of 2 or more": false,
		"pop 8 or more puyos in one step": false, "pop exactly 2 colours in one step": false,
	} {
		goal, err := readWording(wording)
		if p.Goal = goal; err != nil || p.Attempt().Solved != want {
			t.Errorf("%s: want %t, error %v", wording, want, err)
		}
	}
}

func TestTotalsNeverRuleOutAStepThatMeetsTheGoal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var field puyo.Field
		for i := range fieldCells {
			field.Set(puyo.Pos{i / 6, i % 6}, rapid.SampledFrom([]puyo.Cell{0, 1, 2, 3, 6}).Draw(t, "cell"))
		}
		field = field.Settled()
		for _, kind := range []int{StepColours, StepPuyos, StepGroups, GroupSize} {
			for i := range 8 * 16 {
				if goal := (Goal{kind, i % 8, 1 + i/8}); goal.Met(Tally{}, field) != goal.metInAStep(field, field.Resolve().Chains) {
					t.Fatalf("%v on\n%v", goal, field)
				}
			}
		}
	})
}
