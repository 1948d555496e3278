package puyo

import "popline/internal/puyo/bitboard"

// Move is where a pair lands.
type Move struct {
	// Column is the axis's, from 0 to 5.
	Column int `json:"column"`
	// Rotation is where the child is: 0 up, 1 right, 2 down, 3 left.
	Rotation int `json:"rotation"`
}

// Dead reports whether the place where pairs appear, the top visible row of the third column, is full.
func (f Field) Dead() bool { return f.board().Dead() }

// Place returns the field with a pair landed and nothing popped yet. Floating puyos fall first, and a puyo that rests
// above the hidden row vanishes. It reports false, and changes nothing, if the pair cannot be steered there.
func (f Field) Place(p Pair, m Move) (Field, bool) {
	placed := f
	placed.board().Settle()
	if !p.Valid() || !placed.board().Reachable().Has(bitboard.Move(m)) {
		return f, false
	}
	placed.board().Land(bitboard.Cell(p.Axis), bitboard.Cell(p.Child), bitboard.Move(m))
	return placed, true
}

// Moves appends the legal moves of a pair to a list: at most 22, and none on a dead field.
// Of two moves that give the same field because the pair has one colour, it lists the first.
func (f Field) Moves(list []Move, p Pair) []Move {
	if !p.Valid() {
		return list
	}
	f.board().Settle()
	for set := f.board().Moves(bitboard.Cell(p.Axis), bitboard.Cell(p.Child)); set != 0; set &= set - 1 {
		list = append(list, Move(set.First()))
	}
	return list
}
