package position

import (
	"reflect"
	"regexp"
	"testing"

	"pgregory.net/rapid"

	"popline/room/puyo"
)

func anyGoal(t *rapid.T) Goal {
	return rapid.Custom(func(t *rapid.T) Goal {
		kind := rapid.SampledFrom([]int{2, 10, 11, 12, 13, 30, 31, 32, 33, 40, 41, 42, 43, 44, 45, 52, 53}).Draw(t, "kind")
		return Goal{kind, rapid.IntRange(0, 7).Draw(t, "colour"), rapid.IntRange(0, maxN).Draw(t, "n")}
	}).Filter(func(g Goal) bool { return g.Check() == nil }).Draw(t, "goal")
}

func anyField(t *rapid.T) puyo.Field {
	cells := make([]puyo.Cell, rapid.IntRange(0, fieldCells).Draw(t, "cells"))
	for i := range cells {
		cells[i] = puyo.Cell(rapid.IntRange(0, 6).Draw(t, "cell"))
	}
	field, _ := fieldOf(cells)
	return field
}

func anyPosition(t *rapid.T) Position {
	p := Position{Field: anyField(t)}
	colour := func() puyo.Cell { return puyo.Cell(rapid.IntRange(1, 5).Draw(t, "colour")) }
	for range rapid.IntRange(0, MaxPairs).Draw(t, "pairs") {
		p.Pairs = append(p.Pairs, puyo.Pair{Axis: colour(), Child: colour()})
	}
	moves := rapid.SampledFrom(puyo.Field{}.Moves(nil, puyo.Pair{Axis: puyo.Red, Child: puyo.Green}))
	for range rapid.IntRange(0, len(p.Pairs)).Draw(t, "moves") {
		p.Moves = append(p.Moves, moves.Draw(t, "move"))
	}
	if rapid.Bool().Draw(t, "puzzle") {
		p.Goal = new(anyGoal(t))
	}
	return p
}

func TestRoundTrips(t *testing.T) {
	safeInChat := regexp.MustCompile(`^[0-9a-zA-Z-]+[0-9a-zA-Z]$`)
	rapid.Check(t, func(t *rapid.T) {
		p := anyPosition(t)
		for written, want := range map[string]Position{
			"http://localhost:8080/p/" + p.Code(): p,
			p.Ishikawapuyo():                      p,
			p.Puyop():                             {Field: p.Field, Pairs: p.Pairs, Moves: p.Moves},
			p.Nexus():                             {Field: p.Field},
		} {
			if got, err := Read([]byte(written)); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%s: error %v, position\n%s", written, err, got.Text())
			}
		}
		// Text drops the numbers that a goal's kind ignores.
		got, err := Read([]byte(p.Text()))
		if err != nil || got.Puyop() != p.Puyop() || got.Text() != p.Text() || p.Goal != nil && got.Goal.Kind != p.Goal.Kind {
			t.Fatalf("wrote\n%sand read, with error %v,\n%s", p.Text(), err, got.Text())
		}
		if !safeInChat.MatchString(p.Code()) {
			t.Fatalf("code %s", p.Code())
		}
	})
}

func TestLandingsStopAtAMoveOutOfReach(t *testing.T) {
	p := mustRead(t, "ishikawapuyo.net/simu/pe.html?~06.06.06.06.06.06.06.06.06.06.06.06.06._c4c0c4")
	if field, played := p.Latest(); len(p.Moves) != 3 || played != 1 || field.Heights() != [6]int{0, 13, 2} {
		t.Errorf("played %d of %d moves, to\n%v", played, len(p.Moves), field)
	}
}
