package puzzle

import (
	"context"
	"testing"

	"pgregory.net/rapid"

	"popline/internal/puyo/position"
	"popline/room/puyo"
)

func mustRead(t testing.TB, text string) position.Position {
	p, err := position.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func solves(p position.Position, moves []puyo.Move) bool {
	p.Moves = moves
	return len(p.Landings()) == len(moves) && p.Attempt().Solved
}

func TestCourse(t *testing.T) {
	puzzles, ids, families, pairs := All(), map[string]bool{}, map[int]bool{}, 1
	for _, puzzle := range puzzles {
		p := puzzle.Position
		outcome := Solve(t.Context(), p, Budget)
		if outcome.Status != Solved || len(outcome.Moves) != len(p.Pairs) || !solves(p, outcome.Moves) {
			t.Errorf("%s is not solved by all its pairs and no fewer: %+v", puzzle.ID, outcome)
		}
		if p.Field.Resolve().Final != p.Field {
			t.Errorf("%s does not start at rest", puzzle.ID)
		}
		if len(p.Pairs) < pairs {
			t.Errorf("%s has fewer pairs than the puzzle before it", puzzle.ID)
		}
		ids[puzzle.ID], families[p.Goal.Family()], pairs = true, true, len(p.Pairs)
	}
	if len(puzzles) < 30 || len(ids) != len(puzzles) || len(families) != 9 {
		t.Errorf("%d puzzles, %d ids, %d kinds of goal", len(puzzles), len(ids), len(families))
	}
}

// shortest tries every move, with no pruning. It returns 0 if there is no solution.
func shortest(goal position.Goal, tally position.Tally, field puyo.Field, pairs []puyo.Pair) (length int) {
	for i := 0; i < 24 && len(pairs) > 0; i++ {
		landed, reached := field.Place(pairs[0], puyo.Move{Column: i / 4, Rotation: i % 4})
		if !reached {
			continue
		}
		if goal.Met(tally, landed) {
			return 1
		}
		result := landed.Resolve()
		if rest := shortest(goal, goal.Add(tally, landed, result), result.Final, pairs[1:]); rest > 0 && (length == 0 || rest+1 < length) {
			length = rest + 1
		}
	}
	return length
}

func TestSolveAgreesWithTryingEverything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var p position.Position
		for column := range puyo.Columns {
			for level := range rapid.SampledFrom([]int{0, 0, 1, 1, 2, 3, 11, 12}).Draw(t, "height") {
				cell := puyo.Nuisance
				if level < 3 {
					cell = rapid.SampledFrom([]puyo.Cell{puyo.Red, puyo.Green, puyo.Blue, puyo.Nuisance}).Draw(t, "cell")
				}
				p.Field.Set(puyo.Pos{puyo.Rows - 1 - level, column}, cell)
			}
		}
		colour := rapid.SampledFrom([]puyo.Cell{puyo.Red, puyo.Green, puyo.Blue})
		for range rapid.IntRange(1, 3).Draw(t, "pairs") {
			p.Pairs = append(p.Pairs, puyo.Pair{Axis: colour.Draw(t, "axis"), Child: colour.Draw(t, "child")})
		}
		for kind, most := range map[int]int{2: 0, 10: 3, 12: 9, 30: 3, 32: 2, 40: 2, 42: 9, 44: 2, 52: 6} {
			goal := position.Goal{Kind: kind, Colour: rapid.SampledFrom([]int{0, 1, 6, 7}).Draw(t, "colour")}
			goal.N = rapid.IntRange(0, 9).Draw(t, "n") % (most + 1)
			if rapid.Bool().Draw(t, "or more") {
				goal.Kind++
			}
			if p.Goal = &goal; goal.Check() != nil {
				continue
			}
			got, want := Solve(context.Background(), p, Budget), shortest(goal, position.Tally{}, p.Field, p.Pairs)
			if len(got.Moves) != want || (got.Status == None) != (want == 0) || want > 0 && !solves(p, got.Moves) {
				t.Fatalf("%swant %d moves, got %+v", p.Text(), want, got)
			}
		}
	})
}

// hard has no solution, and counting cannot tell.
const hard = "RGBYRG\nRGBYRG\nBYRGBY\nBYRGBY\nRGBYRG\nRGBYRG\nPairs: RG BY GB YR RB\nGoal: "

func TestSolveStops(t *testing.T) {
	p := mustRead(t, hard+"make a chain of 10 or more")
	if got := Solve(t.Context(), p, 1000); got.Status != OutOfBudget || got.Nodes != 1000 || got.Moves != nil {
		t.Errorf("on a small budget: %+v", got)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if got := Solve(cancelled, p, Budget); got.Status != Cancelled || got.Nodes > maxMoves {
		t.Errorf("cancelled: %+v", got)
	}
	if got := Solve(t.Context(), mustRead(t, hard+"make a chain of 12 or more"), Budget); got.Status != None || got.Nodes != 0 {
		t.Errorf("with too few puyos: %+v", got)
	}
}

func BenchmarkFivePairs(b *testing.B) {
	// Here far more placements pop something, which costs more to judge.
	const lively = "RRGGBB\nYRYGYB\nYYRRYY\nGGBRGG\nGBBYGB\nRRYYBB\nPairs: RG BY GB YR RB\nGoal: "
	benchmarkGoals(b, "quiet", hard)
	benchmarkGoals(b, "lively", lively)
}

func benchmarkGoals(b *testing.B, name, start string) {
	for _, goal := range []string{
		"clear all puyos", "pop exactly 43 puyos", "make a chain of 10 or more",
		"pop exactly 23 puyos in one step", "pop 4 or more colours in one step",
		"pop 6 or more groups of puyos in one step", "pop a group of exactly 9 red puyos", "pop a group of 11 or more puyos",
	} {
		p := mustRead(b, start+goal)
		b.Run(name+"/"+goal, func(b *testing.B) {
			var outcome Outcome
			for b.Loop() {
				outcome = Solve(b.Context(), p, Budget)
			}
			if outcome.Status == OutOfBudget {
				b.Fatal("the budget does not cover five pairs")
			}
			b.ReportMetric(float64(outcome.Nodes), "nodes")
		})
	}
}
