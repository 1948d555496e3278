package puyo

import (
	"math/bits"
	"sync"
)

// Move is where a pair lands.
type Move struct {
	// Column is the axis's, from 0 to 5.
	Column int `json:"column"`
	// Rotation is where the child is: 0 up, 1 right, 2 down, 3 left.
	Rotation int `json:"rotation"`
}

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

// Dead reports whether the place where pairs appear, the top visible row of the third column, is full.
func (f Field) Dead() bool {
	return !f.occupied().and(maskAt(Pos{1, spawnColumn})).empty()
}

// Place returns the field with a pair landed and nothing popped yet. Floating puyos fall first, and a puyo that rests
// above the hidden row vanishes. It reports false, and changes nothing, if the pair cannot be steered there.
func (f Field) Place(p Pair, m Move) (Field, bool) {
	placed := f
	placed.settle()
	if !p.Valid() || !placed.reachable().has(m) {
		return f, false
	}
	placed.land(p, m)
	return placed, true
}

// Moves appends the legal moves of a pair to a list: at most 22, and none on a dead field.
// Of two moves that give the same field because the pair has one colour, it lists the first.
func (f Field) Moves(list []Move, p Pair) []Move {
	if !p.Valid() {
		return list
	}
	f.settle()
	set := f.reachable()
	if p.Axis == p.Child {
		set = set.withoutTwins()
	}
	for ; set != 0; set &= set - 1 {
		i := bits.TrailingZeros32(uint32(set))
		list = append(list, Move{i / rotations, i % rotations})
	}
	return list
}

func (f *Field) land(p Pair, m Move) {
	if m.Rotation == childDown {
		p.Axis, p.Child = p.Child, p.Axis
	}
	f.fill(f.landings().and(wholeColumn[m.Column]), p.Axis)
	f.fill(f.landings().and(wholeColumn[m.Column+childOffsets[m.Rotation].across]), p.Child)
}

// landings returns the lowest empty place of each column of a settled field. A full column sets a spare bit.
func (f *Field) landings() mask {
	occupied := f.occupied()
	return mask{occupied.left + floor, occupied.right + floorRight}
}

// moveSet has one bit for each column and rotation.
type moveSet uint32

// everyMove leaves out only the two moves that put the child through a wall.
const everyMove moveSet = (1<<(Columns*rotations) - 1) &^ (1<<childLeft | 1<<((Columns-1)*rotations+childRight))

func (m Move) bit() moveSet { return 1 << (m.Column*rotations + m.Rotation) }

func (s moveSet) has(m Move) bool {
	return 0 <= m.Column && m.Column < Columns && 0 <= m.Rotation && m.Rotation < rotations && s&m.bit() != 0
}

// withoutTwins drops each move that is another move of the set with axis and child swapped.
func (s moveSet) withoutTwins() moveSet {
	const everyColumn = 0x111111
	ups, rights := s&(everyColumn<<childUp), s&(everyColumn<<childRight)
	return s &^ (ups<<(childDown-childUp) | rights<<(rotations+childLeft-childRight))
}

// lowColumn is the greatest height that has no effect on a pair at the top of the field.
const lowColumn = visibleRows - 2

// reachable returns the moves that a pair can be steered to on a settled field.
func (f *Field) reachable() moveSet {
	// A column's top three places hold 000, 001, 011 or 111. The skyline has their number in two bits a column.
	const gather = 1<<56 | 1<<42 | 1<<28 | 1<<14
	occupied := f.occupied()
	left, right := occupied.left>>lowColumn&(7*floor), occupied.right>>lowColumn&(7*floor)
	if left|right == 0 {
		return everyMove
	}
	left, right = left&floor+left>>1&floor+left>>2&floor, right&floor+right>>1&floor+right>>2&floor
	return movesBySkyline()[left*gather>>56|right*gather>>56<<8]
}

// columns returns the columns in which an upright pair can land.
func (s moveSet) columns() mask {
	if s == everyMove {
		return everywhere
	}
	var open mask
	for column := range Columns {
		if s&(Move{column, childUp}).bit() != 0 {
			open = open.or(wholeColumn[column])
		}
	}
	return open
}

// movesBySkyline holds the reachable moves for every combination of low, 11, 12 and 13-high columns.
var movesBySkyline = sync.OnceValue(func() *[1 << (2 * Columns)]moveSet {
	var table [1 << (2 * Columns)]moveSet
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
