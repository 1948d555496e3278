package puyo

// Links counts the ways in which visible puyos of one colour lie together, on a field at rest.
type Links struct {
	// Upright and Level count pairs of puyos that touch.
	Upright, Level int
	// Threes counts groups of three.
	Threes int
	// Diagonal and Split count pairs that would touch if one puyo between or below them popped:
	// corner to corner, and two rows apart in one column.
	Diagonal, Split int
}

// Links counts the links of a field at rest.
func (f Field) Links() Links {
	above, right := f.links()
	below, left := above.up(), right.east()
	middles := above.and(below).or(left.and(right)).or(above.or(below).and(left.or(right)))

	a, b, c := f.ones.and(visible), f.twos.and(visible), f.fours.and(visible)
	coloured := a.or(b.xor(c))
	aw, bw, cw := a.west(), b.west(), c.west()
	rising := coloured.without(a.xor(aw.down()).or(b.xor(bw.down())).or(c.xor(cw.down())))
	sinking := coloured.without(a.xor(aw.up()).or(b.xor(bw.up())).or(c.xor(cw.up())))
	split := coloured.without(a.xor(a.down().down()).or(b.xor(b.down().down())).or(c.xor(c.down().down())))

	// Pairs that a third puyo already joins do not count as near misses.
	return Links{
		Upright:  above.count(),
		Level:    right.count(),
		Threes:   middles.count(),
		Diagonal: rising.without(above.or(right)).count() + sinking.without(below.or(right)).count(),
		Split:    split.without(above).count(),
	}
}

// groups returns the visible puyos in groups of two or more, and those in groups of three, on a field at rest.
func (f *Field) groups() (linked, inThree mask) {
	above, right := f.links()
	below, left := above.up(), right.east()
	upright, level := above.or(below), left.or(right)
	middles := above.and(below).or(left.and(right)).or(upright.and(level))
	return upright.or(level), middles.spread(above, right)
}
