package review

import (
	"cmp"
	"slices"

	"popline/room/puyo"
)

const (
	// recoveryMoves is how long a dip may last without counting: to extend a chain is often to cover its trigger.
	recoveryMoves = 2
	// leastChain is the shortest that is worth mourning. Nearly any field has a single pop.
	leastChain = 2
	maxDrops   = 3
)

// Placement is a move and what comes of it.
type Placement struct {
	puyo.Move
	// Landed is the field with the pair on it, before anything pops.
	Landed puyo.Field `json:"landed"`
	// Chains is the chain that the move fires, and Potential is that of the field which it leaves.
	Chains    int `json:"chains"`
	Potential int `json:"potential"`
}

// Play makes a legal move.
func Play(field puyo.Field, pair puyo.Pair, move puyo.Move) Placement {
	landed, _ := field.Place(pair, move)
	return placement(move, landed)
}

func placement(move puyo.Move, landed puyo.Field) Placement {
	result := landed.Resolve()
	return Placement{move, landed, result.Chains, potential(result.Final)}
}

// potential is the longest chain that one to three more puyos, of one colour and in one column, would set off.
func potential(field puyo.Field) (longest int) {
	triggers := field.Triggers(nil)
	puyo.Fire(triggers)
	for _, trigger := range triggers {
		longest = max(longest, trigger.Chains)
	}
	return longest
}

// Drop is a fall in potential that was neither fired nor soon made good.
type Drop struct {
	// Turn is an index in the player's turns.
	Turn int `json:"turn"`
	From int `json:"from"`
	To   int `json:"to"`
	// Cause is "blocked", "misfired" or "buried".
	Cause string `json:"cause"`
}

func (d Drop) size() int { return d.From - d.To }

// worstDrops returns the largest drops, in the order of play.
func worstDrops(turns []Turn) []Drop {
	drops := []Drop{}
	for i := range turns {
		if drop := dropAt(turns, i); drop.From >= leastChain && drop.size() > 0 {
			drops = append(drops, drop)
		}
	}
	slices.SortStableFunc(drops, func(a, b Drop) int { return cmp.Compare(b.size(), a.size()) })
	drops = drops[:min(len(drops), maxDrops)]
	slices.SortFunc(drops, func(a, b Drop) int { return cmp.Compare(a.Turn, b.Turn) })
	return drops
}

// dropAt returns the larger of what a turn's move lost, and what the nuisance after it did.
func dropAt(turns []Turn, i int) Drop {
	turn, regained := turns[i], 0
	for _, later := range turns[i+1 : min(i+1+recoveryMoves, len(turns))] {
		regained = max(regained, later.Played.Chains, later.Played.Potential)
	}
	own := Drop{i, turn.Before, max(turn.Played.Chains, turn.Played.Potential, regained), "blocked"}
	if turn.Played.Chains > 0 {
		own.Cause = "misfired"
	}
	if buried := (Drop{i, turn.Played.Potential, max(turn.After, regained), "buried"}); buried.size() > own.size() {
		return buried
	}
	return own
}
