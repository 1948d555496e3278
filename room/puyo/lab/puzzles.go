package lab

import (
	"slices"
	"sync"

	"popline/internal/position"
	"popline/internal/puzzle"
	"popline/room"
	"popline/room/puyo"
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
	s := g.from(g.ground())
	s.Goal = args.Goal
	return g.edit(s, ""), nil
}

// judge gives the verdict on the current pair, landed. It is empty while the attempt can go on.
func (g *game) judge(landed puyo.Field) string {
	switch goal := g.Setup.Goal; {
	case goal == nil:
		return ""
	case g.Verdict == "solved" || goal.Met(landed):
		return "solved"
	case len(g.coming()) == 1 || landed.Resolve().Final.Dead():
		return "failed"
	}
	return ""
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
	return announce("thinking", thinkingSet{aboutSolution}), nil
}

// question is the solver's task: the rest of this attempt for a hint, and otherwise the whole puzzle.
func (g *game) question() position.Position {
	s := g.Setup
	if g.Thinking == aboutHint {
		s = g.from(g.ground())
	}
	return position.Position{Field: *s.Start, Pairs: slices.Clone(s.Pairs), Goal: new(*s.Goal)}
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
	p := g.question()
	p.Moves = outcome.Moves
	events := announce("solution", solution{outcome.Status, len(g.Setup.Pairs) - len(p.Pairs)})
	switch {
	case outcome.Status != puzzle.Solved:
		return events, nil
	case g.Thinking == aboutHint:
		landings := p.Landings()
		result := landings[len(landings)-1].Resolve()
		h := hint{Move: p.Moves[0], aim: aim{result.Chains, result.Score}}
		if len(landings) == 1 { // Before the last move, the chain that stands may not be the solution's.
			h.illustrate(landings[0])
		}
		return announce("hint", h), nil
	}
	s := g.Setup
	s.Moves, s.Played = outcome.Moves, 0
	return append(events, g.show(fieldSet{setup: s, History: edited, Auto: recordedMoves})...), nil
}
