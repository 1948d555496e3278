package bitboard

// Links is puyo.Links, which explains it.
type Links struct{ Upright, Level, Threes, Diagonal, Split int }

// Links counts the links of a board at rest.
func (f *Board) Links() Links {
	above, right := f.links()
	rising, sinking, split := f.nearMisses()

	// Pairs that a third puyo already joins do not count as near misses.
	return Links{
		Upright:  above.Count(),
		Level:    right.Count(),
		Threes:   middles(above, right).Count(),
		Diagonal: rising.Without(above.Or(right)).Count() + sinking.Without(above.up().Or(right)).Count(),
		Split:    split.Without(above).Count(),
	}
}

// middles returns the puyos that have two links, given those that link upwards and to the right.
// On a board at rest, each is the middle of a group of three.
func middles(above, right Mask) Mask {
	below, left := above.up(), right.east()
	return above.And(below).Or(left.And(right)).Or(above.Or(below).And(left.Or(right)))
}

// nearMisses returns the visible puyos that have their colour at their upper right corner, at their lower right
// corner, and two rows above.
func (f *Board) nearMisses() (rising, sinking, split Mask) {
	a, b, c := f.ones.And(visible), f.twos.And(visible), f.fours.And(visible)
	coloured := a.Or(b.xor(c))
	aw, bw, cw := a.west(), b.west(), c.west()
	rising = coloured.Without(a.xor(aw.down()).Or(b.xor(bw.down())).Or(c.xor(cw.down())))
	sinking = coloured.Without(a.xor(aw.up()).Or(b.xor(bw.up())).Or(c.xor(cw.up())))
	split = coloured.Without(a.xor(a.down().down()).Or(b.xor(b.down().down())).Or(c.xor(c.down().down())))
	return rising, sinking, split
}
