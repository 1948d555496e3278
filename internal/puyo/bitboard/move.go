package bitboard

import (
	"math/bits"
	"sync"
)

// Move is where a pair lands: the axis's column, and which way the child is from it.
type Move struct{ Column, Rotation int }

const (
	childUp = iota
	childRight
	childDown
	childLeft
	rotations

	spawnColumn = 2
)

// childOffsets is how many columns and rows the child is from the axis, by rotation.
var childOffsets = [rotations]struct{ across, up int }{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

// Dead reports whether the place where pairs appear is full.
func (f *Board) Dead() bool { return f.Occupied().Left&(1<<(spawnColumn*laneBits+visibleRows-1)) != 0 }

// Land puts a pair on a settled board. A puyo that rests above the hidden row vanishes.
func (f *Board) Land(axis, child Cell, m Move) {
	if m.Rotation == childDown {
		axis, child = child, axis
	}
	f.fill(f.landings().And(wholeColumn[m.Column]), axis)
	f.fill(f.landings().And(wholeColumn[m.Column+childOffsets[m.Rotation].across]), child)
}

// Moves returns the legal moves of a pair on a settled board. Of two that give the same board, it has the first.
func (f *Board) Moves(axis, child Cell) MoveSet {
	if axis == child {
		return f.Reachable().withoutTwins()
	}
	return f.Reachable()
}

// landings returns the lowest empty place of each column of a settled board. A full column sets a spare bit.
func (f *Board) landings() Mask {
	occupied := f.Occupied()
	return Mask{occupied.Left + floor, occupied.Right + floorRight}
}

// MoveSet has one bit for each column and rotation.
type MoveSet uint32

// everyMove leaves out only the two moves that put the child through a wall.
const everyMove MoveSet = (1<<(Columns*rotations) - 1) &^ (1<<childLeft | 1<<((Columns-1)*rotations+childRight))

func (m Move) bit() MoveSet { return 1 << (m.Column*rotations + m.Rotation) }

// First returns the leftmost move of a set that is not empty.
func (s MoveSet) First() Move {
	i := bits.TrailingZeros32(uint32(s))
	return Move{i / rotations, i % rotations}
}

// Has reports whether a move is in the set.
func (s MoveSet) Has(m Move) bool {
	return 0 <= m.Column && m.Column < Columns && 0 <= m.Rotation && m.Rotation < rotations && s&m.bit() != 0
}

// withoutTwins drops each move that is another move of the set with axis and child swapped.
func (s MoveSet) withoutTwins() MoveSet {
	const everyColumn = 0x111111
	ups, rights := s&(everyColumn<<childUp), s&(everyColumn<<childRight)
	return s &^ (ups<<(childDown-childUp) | rights<<(rotations+childLeft-childRight))
}

// lowColumn is the greatest height that has no effect on a pair at the top of the board.
const lowColumn = visibleRows - 2

// Reachable returns the moves that a pair can be steered to on a settled board.
func (f *Board) Reachable() MoveSet {
	// A column's top three places hold 000, 001, 011 or 111. The skyline has their number in two bits a column.
	const gather = 1<<56 | 1<<42 | 1<<28 | 1<<14
	occupied := f.Occupied()
	left, right := occupied.Left>>lowColumn&(7*floor), occupied.Right>>lowColumn&(7*floor)
	if left|right == 0 {
		return everyMove
	}
	left, right = left&floor+left>>1&floor+left>>2&floor, right&floor+right>>1&floor+right>>2&floor
	return movesBySkyline()[left*gather>>56|right*gather>>56<<8]
}

// columns returns the columns in which an upright pair can land.
func (s MoveSet) columns() Mask {
	if s == everyMove {
		return everywhere
	}
	var open Mask
	for column := range Columns {
		if s&(Move{column, childUp}).bit() != 0 {
			open = open.Or(wholeColumn[column])
		}
	}
	return open
}

// movesBySkyline holds the reachable moves for every combination of low, 11, 12 and 13-high columns.
var movesBySkyline = sync.OnceValue(func() *[1 << (2 * Columns)]MoveSet {
	var table [1 << (2 * Columns)]MoveSet
	for skyline := range table {
		var s steering
		for column := range s.heights {
			s.heights[column] = lowColumn + skyline>>(2*column)&3
		}
		s.explore(pose{Move{spawnColumn, childUp}, visibleRows - 1})
		table[skyline] = s.seen[0] | s.seen[1]
	}
	return &table
})
