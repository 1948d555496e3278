package puzzle

import (
	"popline/internal/puyo/position"
	"popline/room/puyo"
)

const smallestGroup = 4

// upperBound is the most that a field and some pairs could pop, wherever the puyos lay, beyond what is already tallied.
type upperBound struct {
	colours, groups int
	// These count only the goal's colour.
	wantedPuyos, wantedGroups, largestGroup int
	// stranded is set if the field has a colour of the goal's that is too scarce to pop.
	stranded bool
}

// enoughPuyos reports false only when counting proves that a goal cannot be met.
func enoughPuyos(goal position.Goal, n node, pairs []puyo.Pair) bool {
	s, missing := upperBoundOf(goal, n, pairs), goal.N-n.tally.Count()
	if missing < 0 && goal.Kind == goal.Family() {
		return false // An exact total has been passed.
	}
	switch goal.Family() {
	case position.ClearAll:
		return !s.stranded
	case position.Chain:
		return s.groups >= goal.N
	case position.ChainAndClear:
		return s.groups >= goal.N && !s.stranded
	case position.PopColours, position.StepColours:
		return s.colours >= missing
	case position.PopPuyos, position.StepPuyos:
		return s.wantedPuyos >= missing && !tooFewToPop(goal)
	case position.StepGroups:
		return s.wantedGroups >= goal.N
	default:
		return s.largestGroup >= goal.N && !tooFewToPop(goal)
	}
}

// tooFewToPop reports whether a goal wants exactly one, two or three puyos, as only nuisance can pop.
func tooFewToPop(goal position.Goal) bool {
	return goal.Kind == goal.Family() && goal.N > 0 && goal.N < smallestGroup && goal.Colour != int(puyo.Nuisance)
}

func upperBoundOf(goal position.Goal, n node, pairs []puyo.Pair) (s upperBound) {
	var coming [puyo.Nuisance]int
	for _, pair := range pairs {
		coming[pair.Axis]++
		coming[pair.Child]++
	}
	if goal.Covers(puyo.Nuisance) {
		s.wantedPuyos = n.field.Count(puyo.Nuisance)
	}
	for colour := puyo.Red; colour <= puyo.Purple; colour++ {
		present := n.field.Count(colour)
		total := present + coming[colour]
		if total < smallestGroup {
			// Only puyos on the field are sure to stay: one that lands above the hidden row vanishes.
			s.stranded = s.stranded || present > 0 && goal.Covers(colour)
			continue
		}
		if !n.tally.Has(colour) {
			s.colours++
		}
		s.groups += total / smallestGroup
		if goal.Covers(colour) {
			s.wantedPuyos += total
			s.wantedGroups += total / smallestGroup
			s.largestGroup = max(s.largestGroup, total)
		}
	}
	return s
}
