// Package position is a puyo field with its pairs, moves and goal, and the
// texts and links that hold one. It never fetches a link.
//
// Every error is a bad_field [*room.Error] with a reason for translation.
package position

import "popline/room/puyo"

// MaxPairs bounds the queue: twice the pairs of a game's sequence.
const MaxPairs = 256

// Position is a field to study, with what is to be played on it.
type Position struct {
	// Field is as it stands before the first move.
	Field puyo.Field  `json:"field"`
	Pairs []puyo.Pair `json:"pairs,omitempty"`
	// Moves place the first len(Moves) pairs. Other simulators let a pair pass over
	// a full column, so a move from a link may be one that [puyo.Field.Place] refuses.
	Moves []puyo.Move `json:"moves,omitempty"`
	Goal  *Goal       `json:"goal,omitempty"`
	// At is where to open the position. Only Popline's own code holds it.
	At *Moment `json:"at,omitempty"`
}

// Check refuses a position that no link could hold. Whatever [Read] returns passes.
func (p Position) Check() error {
	if len(p.Pairs) > MaxPairs {
		return errTooManyPairs(len(p.Pairs))
	}
	for i, pair := range p.Pairs {
		if !pair.Valid() {
			return errPair(i)
		}
	}
	for i, move := range p.Moves {
		// On an empty field, every move between the walls can be reached.
		if _, fits := (puyo.Field{}).Place(puyo.Pair{Axis: puyo.Red, Child: puyo.Red}, move); !fits || i >= len(p.Pairs) {
			return errMove(i)
		}
	}
	if at := p.At; at != nil && (at.Played < 0 || at.Played > len(p.Moves) || at.Snapshot < 0 || at.Snapshot > maxSnapshot) {
		return errMoment
	}
	if p.Goal != nil {
		return p.Goal.Check()
	}
	return nil
}

// Landings plays the moves, and returns the field after each with its pair landed
// and nothing popped yet. It stops before a move that cannot be reached.
func (p Position) Landings() []puyo.Field {
	var landings []puyo.Field
	field := p.Field
	for i, move := range p.Moves {
		landed, reached := field.Place(p.Pairs[i], move)
		if !reached {
			break
		}
		landings = append(landings, landed)
		field = landed.Resolve().Final
	}
	return landings
}

// Latest returns the last of the landings up to At, or the field if there is none, and the number of pairs played.
func (p Position) Latest() (field puyo.Field, played int) {
	fields := append([]puyo.Field{p.Field}, p.SoFar().Landings()...)
	return fields[len(fields)-1], len(fields) - 1
}

// Steps lets floating puyos fall, and returns each step of the chain that follows.
func Steps(field puyo.Field) []puyo.Step {
	steps := []puyo.Step{}
	for step, pops := field.Settled().Pop(1); pops; step, pops = step.After.Pop(len(steps) + 1) {
		steps = append(steps, step)
	}
	return steps
}
