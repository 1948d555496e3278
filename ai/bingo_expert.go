package ai

import (
	"math"

	"popline/room/bingo"
)

const (
	// The endgame is solved from this many unmarked cells, as long as it has no more than maxEndgameStates states.
	// Together they keep a move to a few milliseconds at any table.
	maxEndgameCells  = 14
	maxEndgameStates = 1 << 16

	// extraCellOdds is how much less a way to win counts for each further cell that it needs.
	extraCellOdds = 20

	// oneCall is the endgame's unit. Integers are faster than floats here, and the same on every machine.
	oneCall = 1 << 12
)

// expertCell returns the cell that leads to the target soonest.
func (c bingoCard) expertCell(view bingo.View) int {
	players, cells := max(len(view.Order), 1), c.unmarked.count()
	if cells > maxEndgameCells || players<<cells > maxEndgameStates {
		return c.mostWantedCell(view.Target)
	}
	return newEndgame(c, view.Target, players, view.Pool-len(view.Called)).bestCell()
}

// mostWantedCell lets every set of target lines vote for the cells that it needs, and the nearest sets vote loudest.
// The largest card has 12,870 such sets.
func (c bingoCard) mostWantedCell(target int) int {
	var weight, votes [64]float64
	weight[0] = 1
	for i := 1; i < len(weight); i++ {
		weight[i] = weight[i-1] / extraCellOdds
	}
	var choose func(from, left int, needed cellSet)
	choose = func(from, left int, needed cellSet) {
		if left == 0 {
			for vote := weight[needed.count()]; needed != 0; needed &= needed - 1 {
				votes[needed.first()] += vote
			}
			return
		}
		for i := from; i+left <= len(c.lines); i++ {
			choose(i+1, left-1, needed|c.lines[i])
		}
	}
	choose(0, target, 0)

	best := c.unmarked.first()
	for _, cell := range c.unmarked.list() {
		if votes[cell] > votes[best] {
			best = cell
		}
	}
	return best
}

// endgame finds the call with the fewest expected calls to the target, taking the others' calls as random.
// Its sets number only the cells that are unmarked at the start, so that a set can index a table.
type endgame struct {
	cells           []int
	lines           []cellSet
	target, players int
	// misses counts the uncalled numbers that are not on the card. It is taken as constant.
	misses int32
	// known holds 1 + the expected calls, by whose turn it is and what is unmarked, or 0 if not worked out yet.
	known []int32
}

func newEndgame(c bingoCard, target, players, uncalled int) *endgame {
	e := &endgame{cells: c.unmarked.list(), target: target, players: players}
	e.misses = int32(max(uncalled-len(e.cells), 0))
	e.known = make([]int32, players<<len(e.cells))
	for _, line := range c.lines {
		var renumbered cellSet
		for i, cell := range e.cells {
			renumbered |= line >> cell & 1 << i
		}
		e.lines = append(e.lines, renumbered)
	}
	return e
}

func (e *endgame) bestCell() int {
	all := cellSet(1)<<len(e.cells) - 1
	best, fewest := 0, int32(math.MaxInt32)
	for i, cell := range e.cells {
		if calls := e.callsLeft(1%e.players, all&^(1<<i)); calls < fewest {
			best, fewest = cell, calls
		}
	}
	return best
}

// callsLeft returns the expected number of calls until the card wins. Turn 0 is the bot's own.
func (e *endgame) callsLeft(turn int, unmarked cellSet) int32 {
	if e.wins(unmarked) {
		return 0
	}
	next := turn + 1
	if next == e.players {
		next = 0
	}
	known := e.known[next<<len(e.cells):]
	after := func(unmarked cellSet) int32 {
		if known[unmarked] == 0 {
			known[unmarked] = 1 + e.callsLeft(next, unmarked)
		}
		return known[unmarked] - 1
	}
	sum, fewest := int32(0), int32(math.MaxInt32)
	for rest := unmarked; rest != 0; rest &= rest - 1 {
		calls := after(unmarked &^ (rest & -rest))
		sum, fewest = sum+calls, min(fewest, calls)
	}
	if turn == 0 {
		return oneCall + fewest
	}
	if e.misses > 0 {
		sum += e.misses * after(unmarked)
	}
	return oneCall + sum/(int32(unmarked.count())+e.misses)
}

func (e *endgame) wins(unmarked cellSet) bool {
	complete := 0
	for _, line := range e.lines {
		complete += int((line&unmarked - 1) >> 63) // Only an empty set wraps round. A branch would mispredict.
	}
	return complete >= e.target
}
