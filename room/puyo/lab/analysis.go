package lab

import (
	"bytes"
	"strconv"
	"strings"

	"popline/internal/puyo/playback"
	"popline/room/puyo"
)

// pointsPerNuisance is the rate of a versus match before margin time.
const pointsPerNuisance = 70

// analysis explains the chain that a field holds, so that a client needs no rules.
type analysis struct {
	Steps []step   `json:"steps,omitempty"`
	Order []string `json:"order,omitempty"`
}

// step is the arithmetic of one step of a chain.
type step struct {
	Puyos       int `json:"puyos"`
	Power       int `json:"power"`
	ColourBonus int `json:"colour_bonus"`
	GroupBonus  int `json:"group_bonus"`
	Score       int `json:"score"`
	// Nuisance is what the step sends, with the points left over from earlier ones.
	Nuisance int `json:"nuisance"`
}

func analyse(field puyo.Field) analysis {
	return analysis{stepsOf(field), popOrder(playback.Snapshot{Field: field})}
}

func stepsOf(field puyo.Field) (steps []step) {
	carried := 0
	for s, pops := field.Settled().Pop(1); pops; s, pops = s.After.Pop(len(steps) + 1) {
		points := carried + s.Score
		steps = append(steps, step{s.Puyos, s.Power, s.ColourBonus, s.GroupBonus, s.Score, points / pointsPerNuisance})
		carried = points % pointsPerNuisance
	}
	return steps
}

// popOrder is laid out like the snapshot's field. It has the step that pops each puyo as a digit in base 36, and a dot
// everywhere else. It is nil if nothing is left to pop.
func popOrder(s playback.Snapshot) (order []string) {
	var digits [puyo.Rows][]byte
	var cameFrom [puyo.Rows][puyo.Columns]int
	for row := range digits {
		digits[row] = bytes.Repeat([]byte("."), puyo.Columns)
		for column := range puyo.Columns {
			cameFrom[row][column] = row
		}
	}
	pops := false
	s.Falls = nil // These have already happened.
	for more := true; more; s, more = s.Next() {
		for _, fall := range s.Falls {
			column, from, to := fall[0], fall[1], fall[2]
			cameFrom[to][column] = cameFrom[from][column]
		}
		for _, cell := range s.Cells {
			row, column := cell[0], cell[1]
			digits[cameFrom[row][column]][column], pops = strconv.FormatInt(int64(s.Chain), 36)[0], true
		}
	}
	if !pops {
		return nil
	}
	return strings.Fields(string(bytes.Join(digits[:], []byte(" "))))
}
