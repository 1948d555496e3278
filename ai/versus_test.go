package ai

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"popline/room/puyo"
	"popline/room/puyo/versus"
)

// playTurn returns what a bot's move sets off.
func playTurn(t *testing.T, l versusLevel, turn versus.Turn, rng *rand.Rand) puyo.Result {
	t.Helper()
	turn.Rate, turn.Pace = 70, time.Second
	move, err := l.move(t.Context(), turn, 1, rng)
	placed, legal := turn.Mine.Field.Place(turn.Mine.Pairs[0], move)
	if err != nil || !legal {
		t.Fatalf("%+v is no move: %v", move, err)
	}
	return placed.Resolve()
}

func TestAReadingBotFiresWhenItShould(t *testing.T) {
	// A red beside the reds sets off four steps, which make 32 nuisance.
	fourChain := parseField(t, ".GBY..\n.RGBY.\n.RGBY.\n.RGBY.")
	nearlyFull := parseField(t, strings.Repeat("OOOOOO\n", 9))
	pairs := []puyo.Pair{{Axis: puyo.Red, Child: puyo.Red}, {Axis: puyo.Blue, Child: puyo.Yellow}, {Axis: puyo.Green, Child: puyo.Blue}}
	for _, c := range []struct {
		name          string
		ready, coming int
		theirs        versus.Side
		fires         bool
	}{
		{name: "nothing is happening"},
		{name: "the attack is harmless", ready: 2},
		{name: "the attack is about to fall", ready: 30, fires: true},
		{name: "the attack is a moment away", coming: 30, theirs: versus.Side{Busy: time.Second}, fires: true},
		{name: "there is time to build more", coming: 300, theirs: versus.Side{Busy: 9 * time.Second}},
		{name: "it wins", theirs: versus.Side{Field: nearlyFull}, fires: true},
	} {
		turn := versus.Turn{Mine: versus.Side{Field: fourChain, Pairs: pairs, Ready: c.ready, Coming: c.coming}, Theirs: c.theirs}
		for _, level := range []string{"hard", "expert"} {
			if chains := playTurn(t, versusLevels[level], turn, rand.New(rand.NewPCG(1, 1))).Chains; (chains >= 4) != c.fires {
				t.Errorf("when %s, %s sets off %d steps", c.name, level, chains)
			}
		}
	}
}

func TestAReadingBotDigsOut(t *testing.T) {
	const games, layer = 3, 36
	left := 0
	for seed := range uint64(games) {
		field, sequence, rng := parseField(t, strings.Repeat("OOOOOO\n", layer/puyo.Columns)), puyo.NewSequence(seed), rand.New(rand.NewPCG(seed, 1))
		for n := range 25 {
			field = playTurn(t, versusLevels["hard"], versus.Turn{Mine: versus.Side{Field: field, Pairs: sequence[n : n+3]}}, rng).Final
		}
		left += field.Count(puyo.Nuisance)
	}
	if left > games*layer/2 {
		t.Errorf("%d of %d nuisance is left after 25 pairs, want half at most", left/games, layer)
	}
}

func TestABotKeepsRoomForWhatIsAboutToFall(t *testing.T) {
	field := parseField(t, strings.Repeat("OOOOOO\n", 8))
	turn := versus.Turn{Rate: 70, Mine: versus.Side{Field: field, Pairs: []puyo.Pair{{Axis: puyo.Red, Child: puyo.Blue}}, Ready: 18}}
	placed, _ := field.Place(turn.Mine.Pairs[0], avoidDefeat(turn, puyo.Move{Column: spawnColumn}))
	if height := placed.Heights()[spawnColumn]; height != 8 {
		t.Errorf("three more rows fall on a column of %d", height)
	}
}

func TestAReadingBotMakesDoWithOnePair(t *testing.T) {
	buried := parseField(t, strings.Repeat("OOOOOO\n", 4))
	for _, level := range []string{"hard", "expert"} {
		for _, coming := range []int{0, 100} {
			mine := versus.Side{Field: buried, Pairs: []puyo.Pair{redGreen}, Coming: coming}
			turn := versus.Turn{Mine: mine, Theirs: versus.Side{Busy: time.Minute}}
			if playTurn(t, versusLevels[level], turn, seeded(1)).Final.Dead() {
				t.Errorf("%s loses with %d coming", level, coming)
			}
		}
	}
}
