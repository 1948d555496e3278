package bitboard

// popSize is the smallest group that pops.
const popSize = 4

// Resolve plays a settled board's chain to its end.
func (f *Board) Resolve() (chains, score int) { return resolve(f) }

func resolveGo(f *Board) (chains, score int) {
	for popping := f.Popping(); !popping.Empty(); popping = f.Popping() {
		chains++
		popped := f.Only(popping)
		score += popped.scoreAsStep(chains)
		f.Remove(f.WithNuisance(popping))
	}
	return chains, score
}

// links returns the visible puyos that have a visible puyo of their own colour above them, and on their right.
func (f *Board) links() (above, right Mask) {
	a, b, c := f.ones, f.twos, f.fours
	coloured := a.Or(b.xor(c)).And(visible)
	above = coloured.And(visible.down()).Without(a.xor(a.down()).Or(b.xor(b.down())).Or(c.xor(c.down())))
	right = coloured.Without(a.xor(a.west()).Or(b.xor(b.west())).Or(c.xor(c.west())))
	return above, right
}

// Popping returns the puyos in groups of four or more, for all colours at once and without a flood fill.
//
// Such a group has a core: puyos with three links, and puyos with two that are linked to another with two.
// A smaller group has none. Every other puyo of the group is one link from its core.
func (f *Board) Popping() Mask {
	above, right := f.links()
	below, left := above.up(), right.east()
	bothUpright, bothLevel := above.And(below), left.And(right)
	anyUpright, anyLevel := above.Or(below), left.Or(right)

	three := bothUpright.And(anyLevel).Or(bothLevel.And(anyUpright))
	two := bothUpright.Or(bothLevel).Or(anyUpright.And(anyLevel))
	stacked, abreast := two.And(above).And(two.down()), two.And(right).And(two.west())
	core := three.Or(stacked).Or(abreast)
	if core.Empty() {
		return core
	}
	return core.Or(stacked.up()).Or(abreast.east()).spread(above, right)
}

// WithNuisance adds the visible nuisance that touches popping puyos.
func (f *Board) WithNuisance(popping Mask) Mask {
	return popping.Or(popping.grown().And(f.nuisance()).And(visible))
}
