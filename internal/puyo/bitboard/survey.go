package bitboard

import "math/bits"

// Survey describes a board at rest in terms that do not depend on which colour is which.
// The arrays have an entry for each column, and two that mean nothing.
type Survey struct {
	Heights [8]uint16
	// Links has 9 bits for a column's top three puyos: which link to the left (3), to the right (3) and to each
	// other (2), and whether the top one is in a group of three.
	Links [8]uint16
	// Misses has 8 bits for the same puyos: which have their colour at a corner on the left (3) and on the right (3),
	// and which of the top two have it two rows below.
	Misses [8]uint16
	// These count the visible puyos that link upwards, that link to the right, that are the middle of a three, and that
	// have their colour at a corner on the right or two rows below.
	Upright, Level, Threes, NearMisses uint8
	// Colours counts red, green, blue and yellow.
	Colours [4]uint8
}

// SurveyPair surveys two boards, which takes no longer than one.
func SurveyPair(a, b *Board, into *[2]Survey) { survey(a, b, into) }

func (f *Board) survey() (s Survey) {
	above, right := f.links()
	below, left := above.up(), right.east()
	threes := middles(above, right)
	inThree := threes.spread(above, right)
	rising, sinking, split := f.nearMisses()
	rightCorner, leftCorner, twoBelow := rising.Or(sinking), rising.east().up().Or(sinking.east().down()), split.up().up()

	s.Upright, s.Level, s.Threes = uint8(above.Count()), uint8(right.Count()), uint8(threes.Count())
	s.NearMisses = uint8(rightCorner.Or(twoBelow).Count())
	for i := range s.Colours {
		s.Colours[i] = uint8(f.Holding(Red + Cell(i)).Count())
	}
	for column := range Columns {
		height := bits.Len16(f.Occupied().lane(column))
		top := func(m Mask, n int) uint16 { return m.lane(column) << (15 - height) & 0x7fff >> (15 - n) }
		s.Heights[column] = uint16(height)
		s.Links[column] = top(left, 3)<<6 | top(right, 3)<<3 | top(below, 2)<<1 | top(inThree, 1)
		s.Misses[column] = top(leftCorner, 3)<<5 | top(rightCorner, 3)<<2 | top(twoBelow, 2)
	}
	return s
}
