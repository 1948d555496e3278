package rollout

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"popline/internal/puyo/bitboard"
	"popline/internal/puyo/search"
	"popline/internal/puyo/valuenet"
	"popline/room/puyo"
)

var (
	small  = Search{Moves: 4, Futures: 4, Width: 4, Depth: 6}
	redRed = puyo.Pair{Axis: puyo.Red, Child: puyo.Red}
	// blueGreen sets off nothing on the fields here.
	blueGreen = puyo.Pair{Axis: puyo.Blue, Child: puyo.Green}
)

// fiveSteps is set off by one red.
const fiveSteps, fiveStepScore = ".GBYRG .RGBYR .RGBYR .RGBYR", 4840

func parseField(t *testing.T, text string) puyo.Field {
	t.Helper()
	field, err := puyo.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return field
}

func choose(t *testing.T, s Search, field puyo.Field, known ...puyo.Pair) search.Choice {
	t.Helper()
	choice, err := s.Run(t.Context(), field, known, rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		t.Fatal(err)
	}
	return choice
}

func TestBeamKeepsTheBestOnce(t *testing.T) {
	var empty bitboard.Board
	red, green := bitboard.Board(parseField(t, "R.....")), bitboard.Board(parseField(t, "G....."))
	b := beam{width: 3}
	for _, n := range []node{{empty, 1}, {red, 5}, {red, 5}, {green, 6}, {empty, 9}, {green, 6}, {empty, 2}} {
		b.offer(&n.board, n.value)
	}
	if want := []node{{empty, 9}, {green, 6}, {red, 5}}; !slices.Equal(b.nodes, want) {
		t.Errorf("got %v", b.nodes)
	}
}

func TestDecksDealEveryPairAtEveryDepth(t *testing.T) {
	const depth, pairs = 3, 16
	d := newDecks(search.Palette(nil), depth, rand.New(rand.NewPCG(1, 0)))
	type dealt struct {
		depth int
		pair
	}
	times := map[dealt]int{}
	for range 2 * pairs {
		for i, p := range d.deal() {
			times[dealt{i, p}]++
		}
	}
	for key, n := range times {
		if n != 2 || len(times) != depth*pairs {
			t.Fatalf("%v came %d times, of %d kinds", key, n, len(times))
		}
	}
}

func TestBuildsOnRatherThanFireAShortChain(t *testing.T) {
	if choice := choose(t, small, parseField(t, fiveSteps), redRed, blueGreen); choice.Fires || choice.Score <= fiveStepScore {
		t.Errorf("got %+v", choice)
	}
}

func TestFiresAChainThatMeetsTheGoal(t *testing.T) {
	field, sequence := puyo.Field{}, puyo.NewSequence(1)
	for i := range 60 {
		choice := choose(t, small, field, sequence[i], sequence[i+1])
		placed, _ := field.Place(sequence[i], choice.Move)
		result := placed.Resolve()
		if field = result.Final; result.Chains < realChain && !choice.Fires {
			continue
		}
		if !choice.Fires || choice.Chains != result.Chains || choice.Score != result.Score || result.Chains < 10 {
			t.Errorf("pair %d: chose %+v, which sets off %d steps for %d", i, choice, result.Chains, result.Score)
		}
		return
	}
	t.Errorf("nothing was fired, leaving\n%v", field)
}

func TestMeetsADeadline(t *testing.T) {
	for within, known := range map[int][]puyo.Pair{1: {redRed, blueGreen}, 2: {blueGreen, redRed, redRed}} {
		field, hurried := parseField(t, fiveSteps), small
		var result puyo.Result
		for i := 0; i < within && result.Chains < realChain; i++ {
			hurried.Within, hurried.Goal = within-i, 50_000
			placed, _ := field.Place(known[i], choose(t, hurried, field, known[i:]...).Move)
			result = placed.Resolve()
			field = result.Final
		}
		if result.Chains < 5 {
			t.Errorf("within %d pairs it set off %d steps", within, result.Chains)
		}
	}
}

func TestLessEffortIsASmallerSearch(t *testing.T) {
	// Each is the moves, the futures and the width.
	for effort, want := range map[float64][3]int{
		2: {16, 8, 6}, 1: {16, 8, 6}, 0.5: {16, 4, 6}, 0.25: {8, 3, 6}, 0.1: {4, 3, 6}, 0.07: {4, 3, 4}, -1: {4, 3, 3},
	} {
		if s := (Search{Moves: 16, Futures: 8, Width: 6}).Scaled(effort); [3]int{s.Moves, s.Futures, s.Width} != want {
			t.Errorf("effort %v: got %+v, want %v", effort, s, want)
		}
	}
}

func TestForecastKnowsThePairsInSight(t *testing.T) {
	field, rng := parseField(t, fiveSteps), rand.New(rand.NewPCG(1, 0))
	forecast := func(within int, known ...puyo.Pair) []int {
		return Search{Futures: 16, Width: 3}.Forecast(field, known, within, rng)
	}
	if scores := forecast(1, redRed); scores[0] < fiveStepScore {
		t.Errorf("with red in hand: %v", scores)
	}
	if scores := forecast(1, blueGreen, redRed); scores[15] >= fiveStepScore {
		t.Errorf("with red too late: %v", scores)
	}
	if scores := forecast(1); scores[0] >= fiveStepScore || scores[15] < fiveStepScore {
		t.Errorf("with nothing in sight: %v", scores)
	}
	if scores := forecast(10, redRed); scores[8] <= fiveStepScore {
		t.Errorf("with time to build: %v", scores)
	}
}

func TestTrainingLearnsToChain(t *testing.T) {
	trainer := NewTrainer(nil, 1)
	mean := func() int {
		var scores []int
		for range widePairs {
			scores = append(scores, trainer.Step(0.05)...)
		}
		total := 0
		for _, score := range scores {
			total += score
		}
		return total / len(scores)
	}
	first, _, third := mean(), mean(), mean()
	if third < 2*first {
		t.Errorf("the mean score went from %d to only %d", first, third)
	}
}

func TestCoresChangeNoTraining(t *testing.T) {
	train := func(cores int) *valuenet.Network {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		trainer := NewTrainer(valuenet.Trained(), 1)
		for range 3 {
			trainer.Step(0.5)
		}
		return trainer.Network()
	}
	if one, three := train(1), train(3); *one != *three || *one == *valuenet.Trained() {
		t.Error("the networks differ from each other, or not from where they began")
	}
}

func BenchmarkSearch(b *testing.B) {
	pairs := puyo.NewSequence(1)
	for b.Loop() {
		var field puyo.Field
		rng := rand.New(rand.NewPCG(1, 0))
		for i := range 32 {
			choice, err := small.Run(b.Context(), field, pairs[i:i+2], rng)
			if err != nil {
				b.Fatal(err)
			}
			placed, _ := field.Place(pairs[i], choice.Move)
			field = placed.Resolve().Final
		}
	}
}
