// Package playback cuts a puyo chain into the pictures that a room broadcasts.
package playback

import "popline/room/puyo"

// Phase says which half of a chain step a snapshot shows.
type Phase string

const (
	// Pop shows the puyos still in place, and names those that vanish.
	Pop Phase = "pop"
	// Fall shows the field after gravity.
	Fall Phase = "fall"
)

// Snapshot is one moment of a chain. With only a Field, it is the moment before.
type Snapshot struct {
	Phase Phase `json:"phase,omitempty"`
	Chain int   `json:"chain"`
	// Score is the running total.
	Score int        `json:"score"`
	Field puyo.Field `json:"field"`
	Cells []puyo.Pos `json:"cells"`
	// Falls holds [column, from row, to row] for each puyo that moves.
	Falls [][3]int `json:"falls,omitempty"`
}

// Next returns the snapshot that follows, or false if the chain is over.
func (s Snapshot) Next() (Snapshot, bool) {
	field := s.Field
	if s.Phase == Pop {
		for _, cell := range s.Cells {
			field.Set(cell, puyo.Empty)
		}
	}
	if settled := field.Settled(); s.Phase == Pop || settled != field {
		return Snapshot{Phase: Fall, Chain: s.Chain, Score: s.Score, Field: settled, Cells: []puyo.Pos{}, Falls: falls(field)}, true
	}
	step, pops := field.Pop(s.Chain + 1)
	return Snapshot{Phase: Pop, Chain: s.Chain + 1, Score: s.Score + step.Score, Field: field, Cells: step.Cells}, pops
}

func falls(field puyo.Field) (moves [][3]int) {
	for column := range puyo.Columns {
		to := puyo.Rows - 1
		for from := to; from >= 0; from-- {
			if field.At(puyo.Pos{from, column}) == puyo.Empty {
				continue
			}
			if from != to {
				moves = append(moves, [3]int{column, from, to})
			}
			to--
		}
	}
	return moves
}
