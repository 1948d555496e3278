package bitboard

import "math/bits"

// MaxTriggers is the most triggers that a board has: one for each colour and column.
const MaxTriggers = int(Purple) * Columns

// Probe is a board with some puyos added, to see what they set off.
type Probe struct {
	// Board holds the added puyos. After Fire, it is what the chain leaves.
	Board Board
	// Points is the chain's score without its bonuses, in tens. Fire sets it, and Chains.
	Points uint32
	Chains uint8
	// A trigger drops Needed puyos of one Colour into a Column.
	Colour         Cell
	Column, Needed uint8
}

// Triggers writes the ways to pop a group on a board at rest by dropping 1 to 3 puyos of one colour into a column that
// a pair can reach, and returns how many. Each has the fewest puyos for its colour and column.
// Unless all is set, it leaves out those that let nothing fall, and so end after one step.
func (f *Board) Triggers(into *[MaxTriggers]Probe, all bool) int {
	open := f.landings().And(visible).And(f.Reachable().columns())
	return triggers(f, open, into, all)
}

func triggersGo(f *Board, open Mask, into *[MaxTriggers]Probe, all bool) (n int) {
	above, right := f.links()
	linked := above.Or(above.up()).Or(right).Or(right.east())
	inThree := middles(above, right).spread(above, right)
	wanted := everywhere
	if !all {
		bearing := f.Occupied().down().Without(above).Or(f.nuisance().grown())
		wanted = bearing.spread(above, right).spread(above, right)
	}

	for colour := Red; colour <= Purple; colour++ {
		own := f.Holding(colour).And(visible)
		if own.Empty() {
			continue
		}
		// Each of these masks is a set of places where a dropped puyo would touch something of its colour.
		onTop, fromLeft, fromRight := own.up(), own.east(), own.west()
		beside, between := fromLeft.Or(fromRight), fromLeft.And(fromRight)
		touches, touchesTwice := onTop.Or(beside), onTop.And(beside).Or(between)
		touchesLinked, touchesThree := own.And(linked).grown(), own.And(inThree).grown()

		byOne := touchesThree.Or(touchesTwice.And(touchesLinked)).Or(onTop.And(between))
		byTwo := touchesLinked.Or(touchesTwice).Or(touchesLinked.Or(between).down()).Or(touches.And(beside.down()))
		byThree := touches.Or(beside.down()).Or(beside.down().down())
		byOne = byOne.And(open)
		byTwo = byTwo.And(open).And(visible.down()).Or(byOne)
		byThree = byThree.And(open).And(visible.down().down()).Or(byTwo)

		dropped := byThree.Or(byThree.Without(byOne).up()).Or(byThree.Without(byTwo).up().up())
		for columns := dropped.And(own.And(wanted).Or(f.nuisance()).grown()).columns(); columns != 0; columns &= columns - 1 {
			column := bits.TrailingZeros(columns)
			places := dropped.And(wholeColumn[column])
			p := &into[n]
			p.Board, p.Points, p.Chains = *f, 0, 0
			p.Board.fill(places, colour)
			p.Colour, p.Column, p.Needed = colour, uint8(column), uint8(places.Count())
			n++
		}
	}
	return n
}

// Fire plays the chain of each probe, whose board must be settled. It is fastest on a hundred or more at once.
func Fire(probes []Probe) { fire(probes) }

func fireGo(probes []Probe) {
	for i := range probes {
		p := &probes[i]
		p.Chains, p.Points = 0, 0
		for popping := p.Board.Popping(); !popping.Empty(); popping = p.Board.Popping() {
			p.Chains++
			p.Points += uint32(popping.Count() * Power(int(p.Chains)))
			p.Board.Remove(p.Board.WithNuisance(popping))
		}
	}
}
