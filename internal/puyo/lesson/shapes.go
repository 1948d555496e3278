package lesson

import (
	"slices"

	"popline/room/puyo"
)

// place is where a puyo lay before the chain began. Heights count from 0 on the floor.
type place struct{ column, height int }

// link is the puyos that pop in one step of a chain.
type link []place

// shape reports whether a chain is built in some way, whatever its colours.
type shape func(chain []link) bool

// trace plays the chain of a settled field, and returns its links in the order in which they pop.
func trace(field puyo.Field) (chain []link) {
	var stacks [puyo.Columns][]place
	for column, top := range field.Heights() {
		for height := range top {
			stacks[column] = append(stacks[column], place{column, height})
		}
	}
	for step, pops := field.Pop(1); pops; step, pops = step.After.Pop(len(chain) + 1) {
		var popped link
		// Cells come from the top down, so removing one does not shift the next.
		for _, cell := range step.Cells {
			column, height := cell[1], puyo.Rows-1-cell[0]
			popped = append(popped, stacks[column][height])
			stacks[column] = slices.Delete(stacks[column], height, height+1)
		}
		chain = append(chain, popped)
	}
	return chain
}

// around reports whether a link has puyos over, and under, those of another in a column.
func (l link) around(other link, column int) (over, under bool) {
	for _, own := range l {
		for _, theirs := range other {
			if own.column == column && theirs.column == column {
				over, under = over || own.height > theirs.height, under || own.height < theirs.height
			}
		}
	}
	return over, under
}

func (l link) holds(places ...place) bool {
	return !slices.ContainsFunc(places, func(p place) bool { return !slices.Contains(l, p) })
}

// throughout is the shape in which each link joins the one before in a given way, in some column.
func throughout(joins func(over, under bool) bool) shape {
	return func(chain []link) bool {
		for i := 1; i < len(chain); i++ {
			if !slices.ContainsFunc(chain[i], func(p place) bool { return joins(chain[i].around(chain[i-1], p.column)) }) {
				return false
			}
		}
		return len(chain) > 1
	}
}

var (
	// In stairs, part of each link waits on top of the one before, and falls beside the rest.
	stairs = throughout(func(over, under bool) bool { return over && !under })
	// In a sandwich, each link lies both under and over the one before.
	sandwich = throughout(func(over, under bool) bool { return over && under })

	gtr  = atEitherWall(func(chain []link) bool { return afterGTR(chain) != nil })
	tail = atEitherWall(func(chain []link) bool {
		rest := afterGTR(chain)
		return len(rest) > 0 && slices.ContainsFunc(rest[len(rest)-1], func(p place) bool { return p.column >= puyo.Columns-2 })
	})
)

// afterGTR returns the links that follow a GTR in the left corner, or nil if the chain does not pass through one.
func afterGTR(chain []link) []link {
	for i := 1; i < len(chain); i++ {
		if chain[i-1].holds(place{0, 1}, place{1, 1}, place{0, 2}) && chain[i].holds(place{0, 0}, place{1, 0}, place{2, 1}, place{1, 2}) {
			return chain[i+1:]
		}
	}
	return nil
}

func atEitherWall(atLeft shape) shape {
	return func(chain []link) bool {
		mirrored := make([]link, len(chain))
		for i, l := range chain {
			for _, p := range l {
				mirrored[i] = append(mirrored[i], place{puyo.Columns - 1 - p.column, p.height})
			}
		}
		return atLeft(chain) || atLeft(mirrored)
	}
}
