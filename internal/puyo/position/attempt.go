package position

import (
	"math/bits"

	"popline/room/puyo"
)

// Tally is what an attempt has popped towards a goal that adds up. It stays zero for the other goals.
type Tally struct {
	puyos int
	// colours has a bit for each colour.
	colours uint
}

// Count returns the number of puyos or of colours, whichever the goal asks for.
func (t Tally) Count() int { return t.puyos + bits.OnesCount(t.colours) }

// Has reports whether a colour is among those counted.
func (t Tally) Has(colour puyo.Cell) bool { return t.colours&(1<<colour) != 0 }

// Add returns the tally once a field's chain has come to its result.
func (g Goal) Add(t Tally, landed puyo.Field, result puyo.Result) Tally {
	switch {
	case result.Chains == 0:
	case g.Family() == PopColours:
		t.colours |= coloursPopped(landed, result.Final).colours
	case g.Family() == PopPuyos:
		t.puyos += g.count(landed) - g.count(result.Final)
	}
	return t
}

func coloursPopped(before, after puyo.Field) (t Tally) {
	for colour := puyo.Red; colour <= puyo.Purple; colour++ {
		if after.Count(colour) < before.Count(colour) {
			t.colours |= 1 << colour
		}
	}
	return t
}

// Attempt is how a puzzle stands after some moves.
type Attempt struct {
	// Field is where the next pair lands.
	Field puyo.Field
	Tally Tally
	// Solved is set if any of the moves met the goal.
	Solved bool
}

// Attempt plays the moves of a position that has a goal.
func (p Position) Attempt() Attempt {
	a := Attempt{Field: p.Field}
	for _, landed := range p.Landings() {
		result := landed.Resolve()
		a = Attempt{result.Final, p.Goal.Add(a.Tally, landed, result), a.Solved || p.Goal.Met(a.Tally, landed)}
	}
	return a
}
