package puyo

import (
	"math/bits"
	"slices"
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
	open := f.landings().and(visible).and(f.reachable().columns())
	linked, inThree := f.groups()
	for colour := Red; colour <= Purple; colour++ {
		own := f.holding(colour).and(visible)
		if own.empty() {
			continue
		}
		// Each of these masks is a set of places where a dropped puyo would touch something of its colour.
		onTop, fromLeft, fromRight := own.up(), own.east(), own.west()
		beside, between := fromLeft.or(fromRight), fromLeft.and(fromRight)
		touches, touchesTwice := onTop.or(beside), onTop.and(beside).or(between)
		touchesLinked, touchesThree := own.and(linked).grown(), own.and(inThree).grown()

		byOne := touchesThree.or(touchesTwice.and(touchesLinked)).or(onTop.and(between))
		byTwo := touchesLinked.or(touchesTwice).or(touchesLinked.or(between).down()).or(touches.and(beside.down()))
		byThree := touches.or(beside.down()).or(beside.down().down())
		byOne = byOne.and(open)
		byTwo = byTwo.and(open).and(visible.down()).or(byOne)
		byThree = byThree.and(open).and(visible.down().down()).or(byTwo)

		dropped := byThree.or(byThree.without(byOne).up()).or(byThree.without(byTwo).up().up())
		list = f.appendTriggers(list, colour, dropped)
	}
	return list
}

// appendTriggers appends one trigger for each column in which puyos are dropped.
func (f *Field) appendTriggers(list []Trigger, colour Cell, dropped mask) []Trigger {
	primed := *f
	primed.fill(dropped, colour)
	before := f.occupied()
	for columns := dropped.columns(); columns != 0; columns &= columns - 1 {
		column := bits.TrailingZeros(columns)
		places := dropped.and(wholeColumn[column])
		kept := before.or(places)
		// Writing in place is faster than appending a finished value.
		list = slices.Grow(list, 1)[:len(list)+1]
		t := &list[len(list)-1]
		t.Field.ones, t.Field.twos, t.Field.fours = primed.ones.and(kept), primed.twos.and(kept), primed.fours.and(kept)
		t.Chains, t.Colour, t.Column, t.Needed = 0, colour, uint8(column), uint8(bits.OnesCount64(places.left|places.right))
	}
	return list
}

// Fire plays each trigger's chain to its end, without scoring it. It is fastest on a hundred or more at once.
func Fire(triggers []Trigger) { fire(triggers) }

func fireGo(triggers []Trigger) {
	var popped [maxChains]Field
	for i := range triggers {
		triggers[i].Chains = runChainGo(&triggers[i].Field, &popped)
	}
}
