package ai

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"popline/room/puyo"
)

var (
	redGreen   = puyo.Pair{Axis: puyo.Red, Child: puyo.Green}
	blueYellow = puyo.Pair{Axis: puyo.Blue, Child: puyo.Yellow}
	twoPairs   = []puyo.Pair{redGreen, blueYellow}
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func parseField(t *testing.T, text string) puyo.Field {
	t.Helper()
	field, err := puyo.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return field
}

// paintedField has every kind of cell, and columns from a least height up to full.
func paintedField(rng *rand.Rand, leastHeight int) (field puyo.Field) {
	for column := range puyo.Columns {
		for level := range leastHeight + rng.IntN(puyo.Rows+1-leastHeight) {
			field.Set(puyo.Pos{puyo.Rows - 1 - level, column}, puyo.Red+puyo.Cell(rng.IntN(6)))
		}
	}
	return field
}

func afterMove(field puyo.Field, pair puyo.Pair, move puyo.Move) (puyo.Result, bool) {
	placed, legal := field.Place(pair, move)
	return placed.Resolve(), legal
}

func TestPuyoBotsCopeWithPaintedFields(t *testing.T) {
	rng := seeded(1)
	for i := range 120 {
		painted, level := paintedField(rng, i%12), PuyoLevels[rng.IntN(len(PuyoLevels))]
		pairs := []puyo.Pair{{Axis: puyo.Purple, Child: puyo.Red}, redGreen, blueYellow}[i%3:]
		plan, err := PlanPuyo(t.Context(), level, painted, pairs, 0, rng)
		field := painted.Resolve().Final
		if field.Dead() && errors.Is(err, ErrNoMove) {
			continue
		}
		result, legal := afterMove(field, pairs[0], plan.Move)
		if err != nil || !legal || plan.Fires && (plan.Chains != result.Chains || plan.Score != result.Score) {
			t.Fatalf("%s plans %+v, %v on\n%v", level, plan, err, field)
		}
		for _, move := range field.Moves(nil, pairs[0]) {
			if other, _ := afterMove(field, pairs[0], move); result.Final.Dead() && !other.Final.Dead() {
				t.Fatalf("%s dies by %+v, and would live by %+v on\n%v", level, plan.Move, move, field)
			}
		}
	}
}

func TestPuyoBotsMoveEvenWhenEveryMoveLoses(t *testing.T) {
	var field puyo.Field
	for row := range puyo.Rows {
		for column := range puyo.Columns {
			if column != 2 || row > 1 {
				field.Set(puyo.Pos{row, column}, puyo.Nuisance)
			}
		}
	}
	for _, level := range PuyoLevels {
		plan, err := PlanPuyo(t.Context(), level, field, twoPairs, 1, seeded(1))
		if _, legal := field.Place(redGreen, plan.Move); err != nil || !legal {
			t.Errorf("%s plans %+v, %v", level, plan, err)
		}
	}
}

func TestPuyoBotAimsAtAChainThatItCannotFireYet(t *testing.T) {
	stairs := parseField(t, ".BYR.. .GBYR. .GBYR. .GBYR.")
	for _, level := range []string{"hard", "expert"} {
		plan, err := PlanPuyo(t.Context(), level, stairs, []puyo.Pair{blueYellow, redGreen}, 0.5, seeded(1))
		if err != nil || plan.Fires || plan.Chains < 5 || plan.Score < 4840 {
			t.Errorf("%s: got %+v, %v", level, plan, err)
		}
	}
}

func TestPuyoBotsFireAndCarryOn(t *testing.T) {
	for level, want := range map[string]struct{ length, times int }{"easy": {1, 25}, "normal": {5, 5}, "hard": {9, 2}, "expert": {10, 2}} {
		pairs, rng, fired := puyo.NewSequence(3), seeded(3), 0
		var field puyo.Field
		for i := range 150 {
			plan, err := PlanPuyo(t.Context(), level, field, []puyo.Pair{pairs.At(i), pairs.At(i + 1), pairs.At(i + 2)}, 0, rng)
			if err != nil {
				t.Fatalf("%s, pair %d: %v", level, i, err)
			}
			result, _ := afterMove(field, pairs.At(i), plan.Move)
			if field = result.Final; result.Chains >= want.length {
				fired++
			}
		}
		if fired < want.times {
			t.Errorf("%s fired %d chains of %d or more", level, fired, want.length)
		}
	}
}

func TestPuyoPlansAreRepeatable(t *testing.T) {
	field := parseField(t, "R..G.. RBYGG.")
	for _, level := range PuyoLevels {
		first, err := PlanPuyo(t.Context(), level, field, twoPairs, 0, seeded(7))
		for _, effort := range []float64{0, -1, math.NaN()} { // All are the least effort.
			if again, _ := PlanPuyo(t.Context(), level, field, twoPairs, effort, seeded(7)); err != nil || again != first {
				t.Errorf("%s plans %+v, then %+v (%v)", level, first, again, err)
			}
		}
	}
}

func TestPuyoPlanRefusals(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := PlanPuyo(cancelled, "expert", puyo.Field{}, twoPairs, 1, seeded(1)); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
	if _, err := PlanPuyo(t.Context(), "genius", puyo.Field{}, twoPairs, 1, seeded(1)); err == nil {
		t.Error("an unknown level made a plan")
	}
	for _, pairs := range [][]puyo.Pair{nil, {redGreen, {}}} {
		if _, err := PlanPuyo(t.Context(), "hard", puyo.Field{}, pairs, 1, seeded(1)); err == nil {
			t.Errorf("made a plan for %v", pairs)
		}
	}
}
