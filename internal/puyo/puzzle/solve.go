// Package puzzle solves puyo puzzles, and holds a course of them.
package puzzle

import (
	"context"
	"slices"

	"popline/internal/puyo/position"
	"popline/room/puyo"
)

// Budget is enough placements to settle any puzzle of five pairs.
const Budget = 6_000_000

const (
	// maxMoves is the most ways in which a pair can land.
	maxMoves = 22
	// maxRemembered bounds the table of fields already searched, to about 8 MB.
	maxRemembered = 50_000
)

// Status is how a search ended.
type Status string

// Only None says that a puzzle has no solution.
const (
	Solved      Status = "solved"
	None        Status = "none"
	OutOfBudget Status = "out_of_budget"
	Cancelled   Status = "cancelled"
)

// Outcome is what a search found.
type Outcome struct {
	Status Status `json:"status"`
	// Moves are a shortest solution. They follow the position's own, and the last of them meets the goal.
	Moves []puyo.Move `json:"moves,omitempty"`
	// Nodes counts the placements tried.
	Nodes int `json:"nodes"`
}

// Solve searches for moves that meet a position's goal, trying at most budget placements. It carries on from the
// position's moves, which must be legal. With no goal there is no solution.
func Solve(ctx context.Context, p position.Position, budget int) Outcome {
	if p.Goal == nil {
		return Outcome{Status: None}
	}
	s := search{ctx: ctx, goal: *p.Goal, budget: budget, outcome: Outcome{Status: None}}
	attempt, coming := p.Attempt(), p.Pairs[len(p.Moves):]
	for length := 1; length <= len(coming); length++ {
		s.pairs, s.searched = coming[:length], map[node]struct{}{}
		if s.from(node{attempt.Field, attempt.Tally, 0}) {
			break
		}
	}
	slices.Reverse(s.outcome.Moves)
	return s.outcome
}

// search looks for a solution that uses exactly its pairs.
type search struct {
	ctx      context.Context
	goal     position.Goal
	pairs    []puyo.Pair
	budget   int
	searched map[node]struct{}
	outcome  Outcome
}

type node struct {
	field  puyo.Field
	tally  position.Tally
	placed int
}

// from searches on from a node, and reports whether the whole search is over. Moves are recorded last first.
func (s *search) from(n node) (over bool) {
	left := s.pairs[n.placed:]
	if !enoughPuyos(s.goal, n, left) || len(left) > 1 && s.repeats(n) {
		return false
	}
	if len(left) > 1 && s.ctx.Err() != nil {
		s.outcome.Status = Cancelled
		return true
	}
	var moves [maxMoves]puyo.Move
	for _, move := range n.field.Moves(moves[:0], left[0]) {
		if s.outcome.Nodes >= s.budget {
			s.outcome.Status = OutOfBudget
			return true
		}
		s.outcome.Nodes++
		landed, _ := n.field.Place(left[0], move)
		if len(left) > 1 {
			result := landed.Resolve()
			over = s.from(node{result.Final, s.goal.Add(n.tally, landed, result), n.placed + 1})
		} else if over = s.goal.Met(n.tally, landed); over {
			s.outcome.Status = Solved
		}
		if over {
			if s.outcome.Status == Solved {
				s.outcome.Moves = append(s.outcome.Moves, move)
			}
			return true
		}
	}
	return false
}

// repeats reports whether other moves have led to the same node, and remembers it.
func (s *search) repeats(n node) bool {
	_, seen := s.searched[n]
	if !seen && len(s.searched) < maxRemembered {
		s.searched[n] = struct{}{}
	}
	return seen
}
