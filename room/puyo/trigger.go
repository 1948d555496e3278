package puyo

import (
	"slices"

	"popline/internal/puyo/bitboard"
)

// Trigger is a way to set off a chain: dropping one to three puyos of one colour into one column.
type Trigger struct {
	// Field holds the dropped puyos. After Fire, it is what the chain leaves.
	Field Field
	// Chains is 0 until Fire counts them.
	Chains int
	Colour Cell
	// Column is where the puyos go, and Needed is how many.
	Column, Needed uint8
}

// Triggers appends to a list every trigger of a field at rest, at most one for each colour and column: the one with
// the fewest puyos. It leaves out columns that a pair cannot reach.
func (f Field) Triggers(list []Trigger) []Trigger {
	var found [bitboard.MaxTriggers]bitboard.Probe
	for _, p := range found[:f.board().Triggers(&found, true)] {
		list = append(list, Trigger{Field: Field(p.Board), Colour: Cell(p.Colour), Column: p.Column, Needed: p.Needed})
	}
	return list
}

// Fire plays each trigger's chain to its end, without scoring it. It is fastest on a hundred or more at once.
func Fire(triggers []Trigger) {
	var probes [128]bitboard.Probe
	for batch := range slices.Chunk(triggers, len(probes)) {
		for i := range batch {
			probes[i].Board = bitboard.Board(batch[i].Field)
		}
		bitboard.Fire(probes[:len(batch)])
		for i := range batch {
			batch[i].Field, batch[i].Chains = Field(probes[i].Board), int(probes[i].Chains)
		}
	}
}
