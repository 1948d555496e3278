package main

import (
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"time"

	"popline/ai"
	"popline/room"
	"popline/room/bingo"
)

// table plays bingo between bots, without a room's clock or journal.
type table struct {
	levels             []string
	size, target, pool int
	ties               string
}

func (t *table) check() error {
	errs := []error{
		checkRange("size", t.size, 3, 7),
		checkRange("lines", t.target, 1, 2*t.size+2),
		checkRange("pool", t.pool, t.size*t.size, 200),
	}
	if len(t.levels) < 2 || len(t.levels) > 64 {
		errs = append(errs, errors.New("-levels must name 2 to 64 players, such as expert,hard"))
	}
	if t.ties != "share" && t.ties != "caller" {
		errs = append(errs, errors.New(`-ties must be "share" or "caller"`))
	}
	for _, level := range t.levels {
		errs = append(errs, checkLevel(level, ai.BingoLevels))
	}
	return errors.Join(errs...)
}

// bingoGame is the result of one game.
type bingoGame struct {
	calls   int
	winners uint64 // one bit a seat
}

func (g bingoGame) share(seat int) float64 {
	return float64(g.winners>>seat&1) / float64(bits.OnesCount64(g.winners))
}

// play runs one game in which a given seat calls first, and times each seat's moves.
func (t *table) play(first int, seed uint64, thinking []stopwatch) (game bingoGame, err error) {
	rng, lines, seats := rand.New(rand.NewPCG(seed, 0)), bingo.Lines(t.size), len(t.levels)
	view := bingo.View{Size: t.size, Target: t.target, Pool: t.pool, Ties: t.ties, Lines: map[room.MemberID]int{}}
	cards := make([][]int, seats)
	for turn := range seats {
		cards[turn] = rng.Perm(t.pool)[:t.size*t.size]
		for cell := range cards[turn] {
			cards[turn][cell]++
		}
		view.Order = append(view.Order, room.MemberID(strconv.Itoa(turn)))
	}
	seatOf := func(turn int) int { return (first + turn) % seats }

	called := make([]bool, t.pool+1)
	for turn := 0; game.winners == 0; turn = (turn + 1) % seats {
		view.Card, view.Turn = cards[turn], &view.Order[turn]
		caller, began := seatOf(turn), time.Now()
		number := ai.BingoCall(t.levels[caller], view, rng)
		thinking[caller].lap(time.Since(began))
		if !slices.Contains(view.Card, number) || called[number] {
			return game, fmt.Errorf("the %s bot called %d, which is not open on its card", t.levels[caller], number)
		}
		called[number], view.Called = true, append(view.Called, number)
		game.calls++

		for other, id := range view.Order {
			if view.Lines[id] = completeLines(cards[other], lines, called); view.Lines[id] >= t.target {
				game.winners |= 1 << seatOf(other)
			}
		}
		if t.ties == "caller" && game.winners>>caller&1 == 1 {
			game.winners = 1 << caller
		}
	}
	return game, nil
}

func completeLines(card []int, lines [][]int, called []bool) (complete int) {
	for _, line := range lines {
		if !slices.ContainsFunc(line, func(cell int) bool { return !called[card[cell]] }) {
			complete++
		}
	}
	return complete
}

// stopwatch adds up times from many goroutines.
type stopwatch struct {
	mu             sync.Mutex
	laps           int
	total, longest time.Duration
}

func (w *stopwatch) lap(d time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.laps, w.total, w.longest = w.laps+1, w.total+d, max(w.longest, d)
}
