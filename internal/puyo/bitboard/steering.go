package bitboard

// pose is a falling pair. Its level is the number of rows below the axis.
type pose struct {
	Move
	level int
}

// steering finds every pose that a pair can take in the top visible row and the hidden row.
// Lower rows do not matter: a pair that has sunk reaches nothing that it could not reach before.
type steering struct {
	heights [Columns]int
	seen    [2]MoveSet // by level, from the top visible row
}

// explore records a pose, if the pair fits there, and all that key presses and gravity lead to from it.
func (s *steering) explore(p pose) {
	row := p.level - (visibleRows - 1)
	if row < 0 || row >= len(s.seen) || !s.fits(p) || s.seen[row].Has(p.Move) {
		return
	}
	s.seen[row] |= p.bit()
	s.explore(pose{Move{p.Column - 1, p.Rotation}, p.level})
	s.explore(pose{Move{p.Column + 1, p.Rotation}, p.level})
	s.explore(pose{p.Move, p.level - 1})
	s.explore(s.turned(p, 1))
	s.explore(s.turned(p, rotations-1))
}

// turned returns the pose after some quarter turns clockwise.
func (s *steering) turned(p pose, quarters int) pose {
	turned := pose{Move{p.Column, (p.Rotation + quarters) % rotations}, p.level}
	if s.fits(turned) {
		return turned
	}
	// Whatever blocks the child pushes the pair the other way: sideways, or up from a floor.
	child := childOffsets[turned.Rotation]
	pushed := pose{Move{p.Column - child.across, turned.Rotation}, p.level - child.up}
	if s.fits(pushed) {
		return pushed
	}
	// Between two walls, the puyos swap places.
	return pose{Move{p.Column, (p.Rotation + 2) % rotations}, p.level + childOffsets[p.Rotation].up}
}

func (s *steering) fits(p pose) bool {
	child := childOffsets[p.Rotation]
	return s.free(p.Column, p.level) && s.free(p.Column+child.across, p.level+child.up)
}

func (s *steering) free(column, level int) bool {
	return 0 <= column && column < Columns && level >= s.heights[column]
}
