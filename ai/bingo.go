// Package ai holds the bots. Each sees only what a player in its seat would see,
// and gives the same answer for the same view and random source.
package ai

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"popline/room/bingo"
)

// BingoLevels lists the bingo bots, weakest first.
var BingoLevels = []string{"easy", "hard", "expert"}

// BingoCall returns the number that a bot calls, or 0 if the view has no unmarked card.
// A level that is not in BingoLevels plays as easy.
func BingoCall(level string, view bingo.View, rng *rand.Rand) int {
	card := readCard(view)
	if card.unmarked == 0 {
		return 0
	}
	switch level {
	case "hard":
		return view.Card[card.hardCell()]
	case "expert":
		return view.Card[card.expertCell(view)]
	default:
		cells := card.unmarked.list()
		return view.Card[cells[rng.IntN(len(cells))]]
	}
}

// cellSet has one bit for each cell of a card, row by row. The largest card has 49.
type cellSet uint64

func (s cellSet) count() int { return bits.OnesCount64(uint64(s)) }
func (s cellSet) first() int { return bits.TrailingZeros64(uint64(s)) }

func (s cellSet) list() []int {
	cells := make([]int, 0, s.count())
	for ; s != 0; s &= s - 1 {
		cells = append(cells, s.first())
	}
	return cells
}

// bingoCard is what is left to do on a card.
type bingoCard struct {
	unmarked cellSet
	// lines holds the unmarked cells of each line, in the order of bingo.Lines.
	lines []cellSet
}

func readCard(view bingo.View) (card bingoCard) {
	for cell, number := range view.Card {
		if !slices.Contains(view.Called, number) {
			card.unmarked |= 1 << cell
		}
	}
	for _, cells := range bingo.Lines(view.Size) {
		var line cellSet
		for _, cell := range cells {
			line |= 1 << cell
		}
		card.lines = append(card.lines, line&card.unmarked)
	}
	return card
}

func (c bingoCard) hardCell() int { return c.hardLine().first() }

// hardLine returns the unmarked cells of the earliest unfinished line with the most marks.
func (c bingoCard) hardLine() (best cellSet) {
	for _, line := range c.lines {
		if line != 0 && (best == 0 || line.count() < best.count()) {
			best = line
		}
	}
	return best
}
