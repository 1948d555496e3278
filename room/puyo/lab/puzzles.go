package lab

import (
	"slices"
	"sync"

	"popline/internal/puyo/position"
	"popline/internal/puyo/puzzle"
	"popline/room"
)

// Solver names the worker that answers with a [puzzle.Outcome].
const Solver = "solver"

const aboutSolution = "solution"

var course = sync.OnceValue(puzzle.All)

func (g *game) openPuzzle(in room.Input) ([]room.Event, error) {
	var args struct{ Puzzle string }
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	i := slices.IndexFunc(course(), func(p puzzle.Puzzle) bool { return p.ID == args.Puzzle })
	if i < 0 {
		return nil, room.Refuse(room.BadMessage, "There is no puzzle %.40q.", args.Puzzle)
	}
	s := setupOf(course()[i].Position)
	s.Puzzle = args.Puzzle
	return g.edit(s, ""), nil
}

// setGoal makes a puzzle of the position as it stands. No goal makes it a plain position again.
func (g *game) setGoal(in room.Input) ([]room.Event, error) {
	var args position.Position
	if err := in.Command.Decode(&args); err != nil {
		return nil, err
	}
	if err := (position.Position{Goal: args.Goal}).Check(); err != nil {
		return nil, err
	}
	s := g.from(g.landingField())
	s.Goal = args.Goal
	return g.edit(s, ""), nil
}

// attemptStatus is how an attempt at a goal is going.
type attemptStatus struct {
	// Verdict is "solved" or "failed", and empty while the attempt can go on.
	Verdict string `json:"verdict,omitempty"`
	// Popped is the total so far, for a goal that adds up.
	Popped int `json:"popped,omitempty"`
}

// soFar is the position with only the moves that have been played. It shares nothing with the setup.
func (s setup) soFar() position.Position {
	return position.Position{Field: *s.Start, Pairs: slices.Clone(s.Pairs), Moves: slices.Clone(s.Moves[:s.Played]), Goal: new(*s.Goal)}
}

func (s setup) judge() attemptStatus {
	if s.Goal == nil || s.Played == 0 {
		return attemptStatus{}
	}
	attempt := s.soFar().Attempt()
	result := attemptStatus{Popped: attempt.Tally.Count()}
	if attempt.Solved {
		result.Verdict = "solved"
	} else if s.Played == len(s.Pairs) || attempt.Field.Dead() {
		result.Verdict = "failed"
	}
	return result
}

func (g *game) solve(room.Input) ([]room.Event, error) {
	switch {
	case g.Setup.Goal == nil:
		return nil, room.Refuse(room.BadState, "Set a goal first.").Because("no_goal", nil)
	case len(g.Setup.Pairs) == 0:
		return nil, errNoPairs
	case !g.hasWorker(Solver):
		return nil, errNobodyToAsk
	}
	return only(thinkingEvent.New(thinkingSet{aboutSolution})), nil
}

// solverTask is the solver's task: the rest of this attempt for a hint, and otherwise the whole puzzle.
func (g *game) solverTask() position.Position {
	s := g.Setup
	if g.Thinking != aboutHint {
		s.Played = 0
	} else if s.Played == 0 {
		s.Start = new(g.landingField())
	}
	return s.soFar()
}

// solution is how a search ended, where that gives no hint.
type solution struct {
	Status puzzle.Status `json:"status"`
	// Played is how many pairs were already down where the search began.
	Played int `json:"played"`
}

func (g *game) solverDone(answer room.Command) ([]room.Event, error) {
	var outcome puzzle.Outcome
	if err := answer.Decode(&outcome); err != nil {
		return nil, err
	}
	p := g.solverTask()
	events := only(solutionEvent.New(solution{outcome.Status, len(p.Moves)}))
	p.Moves = append(p.Moves, outcome.Moves...)
	switch {
	case outcome.Status != puzzle.Solved:
		return events, nil
	case g.Thinking == aboutHint:
		landings := p.Landings()
		result := landings[len(landings)-1].Resolve()
		h := hint{Move: outcome.Moves[0], aim: aim{result.Chains, result.Score}}
		if len(outcome.Moves) == 1 { // Before the last move, the chain that stands may not be the solution's.
			h.attachChain(landings[len(landings)-1])
		}
		return only(hintEvent.New(h)), nil
	}
	s := g.Setup
	s.Moves, s.Played = outcome.Moves, 0
	return append(events, g.show(fieldSet{setup: s, History: edited, Auto: recordedMoves})...), nil
}
