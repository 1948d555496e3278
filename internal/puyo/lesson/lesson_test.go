package lesson

import (
	"slices"
	"strings"
	"testing"

	"popline/room/puyo"
)

func parse(t *testing.T, rows string) puyo.Field {
	t.Helper()
	field, err := puyo.Parse([]byte(strings.ReplaceAll(rows, " ", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return field
}

// diagrams are the shapes as players draw them, from the left wall: a letter is a colour, and a dot is anything.
// They share nothing with the judge's idea of a shape.
var diagrams = map[string]string{
	"stairs_first":    ".b. .ab .ab .ab",
	"stairs_longer":   ".bc. .abc .abc .abc",
	"stairs_two_two":  ".b.. .bc. .ac. .abc .abc",
	"stairs_alone":    ".bcd. .abcd .abcd .abcd",
	"sandwich_first":  ".b .b .a .a .a .b .b",
	"sandwich_longer": ".b.. .ac. .ab. .abc .bcc",
	"sandwich_alone":  ".b... .acd. .abc. .abcd .bcdd",
	"gtr_first":       "ab. aab bb.",
	"gtr_longer":      "abc. aabc bbcc",
	"gtr_upstairs":    "a... ddd. abc. aabc bbcc",
	"gtr_alone":       "abc. aabc bbcc",
	"tail_first":      "abcd.. aabcd. bbccdd",
	"tail_under":      "abc.d. aabccd bbcdd.",
	"tail_alone":      "....a. abcada aabccd bbcdda",
}

func matches(field puyo.Field, diagram string) bool {
	rows, colours, letters := strings.Fields(diagram), map[rune]puyo.Cell{}, map[puyo.Cell]rune{}
	for i, row := range rows {
		for column, letter := range row {
			cell := field.At(puyo.Pos{puyo.Rows - len(rows) + i, column})
			if letter == '.' {
				continue
			}
			if colours[letter] == puyo.Empty && letters[cell] == 0 {
				colours[letter], letters[cell] = cell, letter
			}
			if !cell.IsColour() || colours[letter] != cell {
				return false
			}
		}
	}
	return len(rows) > 0
}

func TestEveryStepIsSolvableAndHasTheShapeThatItNames(t *testing.T) {
	for _, lesson := range All() {
		for _, step := range lesson.Steps {
			field := step.Field
			for i, move := range step.Solution {
				if field.Resolve().Final != field {
					t.Errorf("%s: something pops or falls before move %d", step.ID, i+1)
				}
				var reached bool
				if field, reached = field.Place(step.Pairs[i], move); !reached {
					t.Errorf("%s: move %d is illegal", step.ID, i+1)
				}
			}
			if chains := field.Resolve().Chains; chains != step.Chains || field != step.Target {
				t.Errorf("%s: a %d-chain, want %d:\n%v", step.ID, chains, step.Chains, field)
			}
			if !matches(field, diagrams[step.ID]) {
				t.Errorf("%s is not %q:\n%v", step.ID, diagrams[step.ID], field)
			}
			if got := step.Judge(step.Solution); got.Verdict != Solved || len(got.Snapshots) != 2*step.Chains {
				t.Errorf("%s: the solution is judged %+v", step.ID, got)
			}
		}
	}
}

func TestShapesAreToldApart(t *testing.T) {
	shapes := map[string]shape{"stairs": stairs, "sandwich": sandwich, "gtr": gtr, "tail": tail}
	for rows, want := range map[string][]string{
		"RRRR..":                             nil,
		".GB... .RGB.. .RGB.. RRGB..":        {"stairs"},
		"...YB. ..YBG. ..YBG. ..YBGG":        {"stairs"},
		".G.... .R.... .RG... RRG... YGB...": {"sandwich"},
		// Stairs, then a sandwich.
		".GB... .RG... .RG... RRGB.. YYBB..": nil,
		// The second link of a GTR is itself a sandwich.
		"R..... RG.... RRG... GGB...": {"gtr", "sandwich"},
		".....R ....GR ...GRR ...BGG": {"gtr", "sandwich"},
		".R.... .RG... .RRG.. .GGB..": {"sandwich"},
		"R..... RGBY.. RRGBY. GGBBYY": {"gtr", "tail"},
	} {
		for name, is := range shapes {
			if got := is(trace(parse(t, rows))); got != slices.Contains(want, name) {
				t.Errorf("%s: %s is %v", rows, name, got)
			}
		}
	}
}

func TestAnAttemptEndsWithItsReason(t *testing.T) {
	upright := func(columns ...int) (moves []puyo.Move) {
		for _, column := range columns {
			moves = append(moves, puyo.Move{Column: column})
		}
		return moves
	}
	for _, c := range []struct {
		step   string
		moves  []puyo.Move
		want   Verdict
		played int
	}{
		{"stairs_first", nil, "", 0},
		{"stairs_first", upright(1), "", 1},
		{"stairs_first", upright(1, 0), Solved, 2},
		{"stairs_first", upright(2, 0), TooShort, 1},
		{"stairs_first", upright(5, 5, 5), NoPop, 2},
		{"stairs_first", upright(6), NoRoom, 0},
		{"gtr_first", []puyo.Move{{Column: 2}, {Column: 1}, {Column: 1}, {Column: 2, Rotation: 2}, {Column: 0}}, OtherShape, 5},
	} {
		step, _ := Find(c.step)
		if got := step.Judge(c.moves); got.Verdict != c.want || got.Played != c.played {
			t.Errorf("%s %v: %q after %d, want %q after %d", c.step, c.moves, got.Verdict, got.Played, c.want, c.played)
		}
	}
}
