package ai

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"popline/room"
	"popline/room/bingo"
)

// orderedCard returns a view of the card 1, 2, 3 and so on, at a table of two.
func orderedCard(size, target int, called ...int) bingo.View {
	view := bingo.View{Size: size, Target: target, Pool: size * size, Called: called, Order: make([]room.MemberID, 2)}
	for number := 1; number <= size*size; number++ {
		view.Card = append(view.Card, number)
	}
	return view
}

func TestHardBingoBotMakesTheKnownCalls(t *testing.T) {
	data, err := os.ReadFile("testdata/hard-bot.jsonl")
	if err != nil || len(data) == 0 {
		t.Fatal("no cases:", err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(data)); decoder.More(); {
		var c struct {
			Card, Called []int
			Call         int
		}
		if err := decoder.Decode(&c); err != nil {
			t.Fatal(err)
		}
		view := orderedCard(5, 5, c.Called...)
		view.Card = c.Card
		if got := BingoCall("hard", view, nil); got != c.Call {
			t.Errorf("after %v it calls %d, want %d", c.Called, got, c.Call)
		}
	}
}

func TestEasyBingoBotIsUniform(t *testing.T) {
	rng, calls := rand.New(rand.NewPCG(1, 0)), map[int]int{}
	for range 3000 {
		calls[BingoCall("easy", orderedCard(3, 3, 1, 2, 3, 5, 7, 8), rng)]++
	}
	if len(calls) != 3 || min(calls[4], calls[6], calls[9]) < 900 {
		t.Errorf("got %v", calls)
	}
}

func TestExpertBingoBotTakesAWinThatHardMisses(t *testing.T) {
	for _, size := range []int{4, 7} { // One card is small enough to solve, and the other is not.
		// The top row lacks its first cell. The last cell finishes both the bottom row and the right column.
		last := size * size
		var called []int
		for i := 1; i < size; i++ {
			called = append(called, 1+i, last-i, i*size)
		}
		view := orderedCard(size, 2, slices.Compact(slices.Sorted(slices.Values(called)))...)
		if expert, hard := BingoCall("expert", view, nil), BingoCall("hard", view, nil); expert != last || hard == last {
			t.Errorf("size %d: expert calls %d and hard %d", size, expert, hard)
		}
	}
}

func TestBingoBotsCallAnOpenNumberOnEverySetting(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for range 300 {
		size := 3 + rng.IntN(5)
		view := orderedCard(size, 1+rng.IntN(2*size+2))
		view.Pool += rng.IntN(2) * rng.IntN(201-view.Pool)
		view.Order = make([]room.MemberID, 2+rng.IntN(2)*rng.IntN(63))
		open := 1 + rng.IntN(size*size)
		for _, i := range rng.Perm(view.Pool)[:rng.IntN(view.Pool)] {
			if i+1 != open {
				view.Called = append(view.Called, i+1)
			}
		}
		for _, level := range BingoLevels {
			if got := BingoCall(level, view, rng); !slices.Contains(view.Card, got) || slices.Contains(view.Called, got) {
				t.Fatalf("%s calls %d in %+v", level, got, view)
			}
		}
	}
}

func TestBingoBotWithNoCardCallsNothing(t *testing.T) {
	if got := BingoCall("expert", bingo.View{Size: 5, Target: 5}, nil); got != 0 {
		t.Errorf("got %d", got)
	}
}

// BenchmarkSlowestBingoMoves times the largest case of each of the expert's two methods.
func BenchmarkSlowestBingoMoves(b *testing.B) {
	endgame := orderedCard(7, 16)
	endgame.Called = endgame.Card[maxEndgameCells:]
	endgame.Pool, endgame.Order = 200, make([]room.MemberID, maxEndgameStates>>maxEndgameCells)
	for name, view := range map[string]bingo.View{"votes": orderedCard(7, 8), "endgame": endgame} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				BingoCall("expert", view, nil)
			}
		})
	}
}
