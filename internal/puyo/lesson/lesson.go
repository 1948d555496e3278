// Package lesson is the course on the shapes that puyo players name, and the judge of an attempt at one of its steps.
package lesson

import (
	"popline/internal/puyo/playback"
	"popline/room/puyo"
)

// Lesson teaches one shape. The page holds its words, under its id and those of its steps.
type Lesson struct {
	ID    string `json:"id"`
	Steps []Step `json:"steps"`
}

// Step is one thing to build: a chain of at least Chains, in its lesson's shape.
type Step struct {
	ID     string      `json:"id"`
	Field  puyo.Field  `json:"field"`
	Pairs  []puyo.Pair `json:"pairs"`
	Chains int         `json:"chains"`
	// Guided steps show the Target from the start.
	Guided   bool        `json:"guided"`
	Solution []puyo.Move `json:"solution"`
	// Target is the field that the solution builds, as it is about to pop.
	Target puyo.Field `json:"target"`

	shape shape
}

// Verdict says how an attempt ended. It is empty while the attempt goes on.
type Verdict string

// The ways in which an attempt ends.
const (
	Solved     Verdict = "solved"
	TooShort   Verdict = "too_short"
	OtherShape Verdict = "other_shape"
	NoPop      Verdict = "no_pop"
	NoRoom     Verdict = "no_room"
)

// Attempt is what some moves come to.
type Attempt struct {
	Verdict Verdict `json:"verdict"`
	// Played counts the moves that were made. The first pop ends an attempt, so it may be fewer than were given.
	Played int `json:"played"`
	Chains int `json:"chains"`
	// Snapshots show the chain, if there is one.
	Snapshots []playback.Snapshot `json:"snapshots"`
}

// Find returns the step with an id.
func Find(id string) (Step, bool) {
	for _, lesson := range All() {
		for _, step := range lesson.Steps {
			if step.ID == id {
				return step, true
			}
		}
	}
	return Step{}, false
}

// Judge plays moves from the step's start, as far as its pairs go.
func (s Step) Judge(moves []puyo.Move) Attempt {
	field, attempt := s.Field, Attempt{Snapshots: []playback.Snapshot{}}
	for i, move := range moves[:min(len(moves), len(s.Pairs))] {
		var reached bool
		if field, reached = field.Place(s.Pairs[i], move); !reached {
			attempt.Verdict = NoRoom
			return attempt
		}
		attempt.Played++
		if attempt.Chains = field.Resolve().Chains; attempt.Chains > 0 {
			attempt.Verdict, attempt.Snapshots = s.verdict(field), snapshots(field)
			return attempt
		}
	}
	if attempt.Played == len(s.Pairs) {
		attempt.Verdict = NoPop
	}
	return attempt
}

func (s Step) verdict(popping puyo.Field) Verdict {
	switch chain := trace(popping); {
	case len(chain) < s.Chains:
		return TooShort
	case !s.shape(chain):
		return OtherShape
	}
	return Solved
}

func snapshots(field puyo.Field) (all []playback.Snapshot) {
	for next, more := (playback.Snapshot{Field: field}).Next(); more; next, more = next.Next() {
		all = append(all, next)
	}
	return all
}
