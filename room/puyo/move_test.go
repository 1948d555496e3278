package puyo

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

var redGreen = Pair{Red, Green}

const (
	childUp = iota
	childRight
	childDown
	childLeft
	rotations
)

func withHeights(heights [Columns]int) (f Field) {
	for column, height := range heights {
		for level := range height {
			f.Set(Pos{Rows - 1 - level, column}, Nuisance)
		}
	}
	return f
}

func TestPlaceLandsEachPuyo(t *testing.T) {
	for move, want := range map[Move]string{
		{0, childUp}:    "G..... R..... BB....",
		{1, childRight}: ".R.... BBG...",
		{5, childDown}:  ".....R BB...G",
		{2, childLeft}:  ".G.... BBR...",
	} {
		if got, ok := mustParse(t, "BB.... ......").Place(redGreen, move); !ok || got != mustParse(t, want) {
			t.Errorf("%v: got\n%v", move, got)
		}
	}
}

func TestPuyoAboveHiddenRowVanishes(t *testing.T) {
	got, ok := withHeights([Columns]int{0, 12, 11}).Place(redGreen, Move{1, childUp})
	if !ok || got.At(Pos{0, 1}) != Red || got.Count(Green) != 0 || got.Heights() != [Columns]int{0, 13, 11} {
		t.Errorf("got %v\n%v", ok, got)
	}
}

func TestReach(t *testing.T) {
	for _, c := range []struct {
		name    string
		heights [Columns]int
		move    Move
		want    bool
	}{
		{"over a column of 11", [Columns]int{0, 11}, Move{0, childUp}, true},
		{"over a column of 12 with no step", [Columns]int{0, 12, 10}, Move{0, childUp}, false},
		{"child onto a column of 12 with no step", [Columns]int{0, 12}, Move{2, childLeft}, false},
		{"lifted by a column of 11", [Columns]int{0, 12, 11}, Move{0, childDown}, true},
		{"lifted on the other side", [Columns]int{0, 12, 0, 0, 11}, Move{0, childUp}, true},
		{"flipped between two walls", [Columns]int{0, 12, 0, 12}, Move{5, childUp}, true},
		{"over a full column", [Columns]int{0, 0, 11, 13}, Move{4, childUp}, false},
		{"axis above the hidden row", [Columns]int{0, 12, 11}, Move{1, childDown}, false},
		{"on a dead field", [Columns]int{0, 0, 12}, Move{0, childUp}, false},
		{"child through the left wall", [Columns]int{}, Move{0, childLeft}, false},
		{"child through the right wall", [Columns]int{}, Move{5, childRight}, false},
		{"no such column", [Columns]int{}, Move{-1, childRight}, false},
		{"no such rotation", [Columns]int{}, Move{0, 4}, false},
	} {
		if _, got := withHeights(c.heights).Place(redGreen, c.move); got != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}

func TestOnlyColoursCanBePlaced(t *testing.T) {
	pair := Pair{Red, Nuisance}
	if _, ok := (Field{}).Place(pair, Move{}); ok || len(Field{}.Moves(nil, pair)) > 0 {
		t.Error("placed nuisance")
	}
}

func TestMovesGiveEveryOutcomeOnce(t *testing.T) {
	if mixed, double := len(Field{}.Moves(nil, redGreen)), len(Field{}.Moves(nil, Pair{Red, Red})); mixed != 22 || double != 11 {
		t.Errorf("%d and %d moves on an empty field", mixed, double)
	}
	rapid.Check(t, func(t *rapid.T) {
		f := withHeights([Columns]int(rapid.SliceOfN(rapid.IntRange(9, Rows), Columns, Columns).Draw(t, "heights")))
		pair := Pair{Red, rapid.SampledFrom([]Cell{Red, Green}).Draw(t, "child")}
		var listed []Field
		for _, move := range f.Moves(nil, pair) {
			placed, ok := f.Place(pair, move)
			if !ok || slices.Contains(listed, placed) {
				t.Fatalf("%v is illegal or a repeat", move)
			}
			listed = append(listed, placed)
		}
		for i := range Columns * rotations {
			if placed, ok := f.Place(pair, Move{i / rotations, i % rotations}); ok && !slices.Contains(listed, placed) {
				t.Fatalf("no listed move gives\n%v", placed)
			}
		}
		if f.Dead() != (len(listed) == 0) {
			t.Fatalf("dead is %v with %d moves", f.Dead(), len(listed))
		}
	})
}

func TestSequence(t *testing.T) {
	for seed := range uint64(200) {
		s := NewSequence(seed)
		if s != NewSequence(seed) || s == NewSequence(seed+1) || s.At(len(s)+3) != s[3] {
			t.Fatalf("seed %d does not give one looping sequence of its own", seed)
		}
		counts := map[Cell]int{}
		for i, pair := range s {
			counts[pair.Axis]++
			counts[pair.Child]++
			if i == 1 && len(counts) > 3 {
				t.Errorf("seed %d opens with %v", seed, s[:2])
			}
		}
		if counts[Red] != 64 || counts[Green] != 64 || counts[Blue] != 64 || counts[Yellow] != 64 {
			t.Errorf("seed %d deals %v", seed, counts)
		}
	}
}
