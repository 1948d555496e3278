package versus

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"testing"

	"popline/internal/roomtest"
	"popline/room/puyo"
)

// steered moves a pair as a client does. The server never needs to: these
// tests show that it accepts wherever such a client can get to, and nothing else.
type steered struct {
	field                 puyo.Field
	row, column, rotation int
	lifts                 int
	pressed               bool
}

func appear(field puyo.Field) steered {
	return steered{field: field, row: spawnRow, column: spawnColumn}
}

func (s steered) free(row, column int) bool {
	return 0 <= column && column < puyo.Columns && row < puyo.Rows && s.field.At(puyo.Pos{row, column}) == puyo.Empty
}

func (s steered) shifted(rows, columns int) (steered, bool) {
	s.row, s.column = s.row+rows, s.column+columns
	child := childOffsets[s.rotation]
	return s, s.row >= 0 && s.free(s.row, s.column) && s.free(s.row+child[0], s.column+child[1])
}

func (s steered) press(input string) steered {
	if quarters, turns := map[string]int{"cw": 1, "ccw": 3}[input]; turns {
		return s.turn(quarters)
	}
	by := map[string]puyo.Pos{"left": {0, -1}, "right": {0, 1}, "down": {1, 0}}[input]
	if moved, fits := s.shifted(by[0], by[1]); fits {
		return moved
	}
	return s
}

func (s steered) turn(quarters int) steered {
	const maxLifts = 8
	turned := s
	turned.rotation, turned.pressed = (s.rotation+quarters)%rotations, false
	if _, fits := turned.shifted(0, 0); fits {
		return turned
	}
	child := childOffsets[turned.rotation]
	turned.lifts += child[0]
	if pushed, fits := turned.shifted(-child[0], -child[1]); fits && pushed.lifts <= maxLifts {
		return pushed
	}
	if child[1] == 0 {
		return s
	}
	turned.rotation = (s.rotation + 2) % rotations
	if swapped, fits := turned.shifted(childOffsets[s.rotation][0], 0); fits && s.pressed {
		return swapped
	}
	s.pressed = true
	return s
}

func TestSharedMovementCases(t *testing.T) {
	var cases []struct {
		Name   string
		Field  puyo.Field
		Inputs []string
		Pose   struct{ Row, Column, Rotation int }
	}
	text, err := os.ReadFile("testdata/movement.json")
	if err != nil || json.Unmarshal(text, &cases) != nil || len(cases) == 0 {
		t.Fatal("cannot read the cases:", err)
	}
	for _, c := range cases {
		s := appear(c.Field)
		for _, input := range c.Inputs {
			s = s.press(input)
		}
		roomtest.Want(t, c.Name, [3]int{s.row, s.column, s.rotation}, [3]int{c.Pose.Row, c.Pose.Column, c.Pose.Rotation})
		roomtest.Want(t, c.Name+": the server's answer", inPlay(c.Field).check(1, puyo.Move{Column: s.column, Rotation: s.rotation}), nil)
	}
}

func inPlay(field puyo.Field) *board {
	b := &board{State: falling, Piece: 1, Pairs: []puyo.Pair{{Axis: puyo.Red, Child: puyo.Green}}}
	b.Field = field
	return b
}

// stacked returns a field of nuisance with columns of some heights.
func stacked(heights ...int) (field puyo.Field) {
	for column, height := range heights {
		for level := range height {
			field.Set(puyo.Pos{puyo.Rows - 1 - level, column}, puyo.Nuisance)
		}
	}
	return field
}

// lowestRows returns, for each placement that keys can lead to, the lowest row that the axis gets to there.
func lowestRows(field puyo.Field) map[puyo.Move]int {
	rows, seen := map[puyo.Move]int{}, map[steered]bool{}
	var explore func(steered)
	explore = func(s steered) {
		if s.lifts = 0; seen[s] {
			return
		}
		move := puyo.Move{Column: s.column, Rotation: s.rotation}
		seen[s], rows[move] = true, max(rows[move], s.row)
		for _, input := range []string{"left", "right", "down", "cw", "ccw"} {
			explore(s.press(input))
		}
	}
	explore(appear(field))
	return rows
}

func TestTheServerAcceptsExactlyWhatKeysCanReach(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		heights := make([]int, puyo.Columns)
		for column := range heights {
			heights[column] = []int{0, 5, 9, 10, 11, 11, 12, 12, 13}[random.IntN(9)]
		}
		heights[spawnColumn] = min(heights[spawnColumn], 11)
		field := stacked(heights...)
		rows := lowestRows(field)
		for i := range puyo.Columns * rotations {
			move := puyo.Move{Column: i / rotations, Rotation: i % rotations}
			row, reached := rows[move]
			if err := inPlay(field).check(1, move); reached != (err == nil) {
				t.Fatalf("heights %v, %+v: keys reach it: %v; the server says %v", heights, move, reached, err)
			}
			if reached && rowsFallen(field, move) != max(row-spawnRow, 0) {
				t.Fatalf("heights %v, %+v: it rests on row %d, but the server counts a fall of %d", heights, move, row, rowsFallen(field, move))
			}
		}
	}
}
