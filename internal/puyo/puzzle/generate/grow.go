package main

import (
	"math/rand/v2"
	"slices"

	"popline/room/puyo"
)

const (
	colours = 4
	// maxHeight leaves room to steer a pair anywhere.
	maxHeight = 9
)

// stacks is a settled field, each column from the floor up.
type stacks [puyo.Columns][]puyo.Cell

func stacksOf(field puyo.Field) (s stacks) {
	for column, height := range field.Heights() {
		for level := range height {
			s[column] = append(s[column], field.At(puyo.Pos{puyo.Rows - 1 - level, column}))
		}
	}
	return s
}

func (s stacks) field() (field puyo.Field) {
	for column, stack := range s {
		for level, cell := range stack {
			field.Set(puyo.Pos{puyo.Rows - 1 - level, column}, cell)
		}
	}
	return field
}

// grow builds a chain from its last step to its first, wedging each step's groups
// under the puyos that are to fall when they pop. It may give up.
func grow(random *rand.Rand, steps [][]int, nuisance int) (field puyo.Field, ok bool) {
	for _, sizes := range slices.Backward(steps) {
		if field, ok = addStep(random, field, sizes); !ok {
			return field, false
		}
	}
	s := stacksOf(field)
	for range nuisance {
		if !s.wedge(random, puyo.Nuisance, 1) {
			return field, false
		}
	}
	return s.field(), s.field().Resolve().Chains == len(steps)
}

// addStep returns a field that one step of groups of these sizes turns into another.
func addStep(random *rand.Rand, after puyo.Field, sizes []int) (puyo.Field, bool) {
	const tries = 2000
	for range tries {
		s, fits := stacksOf(after), true
		for _, size := range sizes {
			fits = fits && s.wedge(random, puyo.Red+puyo.Cell(random.IntN(colours)), size)
		}
		if step, pops := s.field().Pop(1); fits && pops && step.After == after && len(step.Groups) == len(sizes) {
			return s.field(), true
		}
	}
	return after, false
}

// wedge inserts a group of a random shape, lifting what was above, and reports whether it fits.
func (s *stacks) wedge(random *rand.Rand, cell puyo.Cell, size int) bool {
	type place struct{ column, level int }
	column := random.IntN(puyo.Columns)
	group := []place{{column, random.IntN(len(s[column]) + 1)}}
	for len(group) < size {
		from, way := group[random.IntN(len(group))], [...]place{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}[random.IntN(4)]
		next := place{from.column + way.column, from.level + way.level}
		if next.column >= 0 && next.column < puyo.Columns && next.level >= 0 && !slices.Contains(group, next) {
			group = append(group, next)
		}
	}
	slices.SortFunc(group, func(a, b place) int { return a.level - b.level })
	for _, p := range group {
		if p.level > len(s[p.column]) || len(s[p.column]) == maxHeight {
			return false
		}
		s[p.column] = slices.Insert(s[p.column], p.level, cell)
	}
	return true
}

// liftPair takes two puyos off the top, where a pair could have left them.
func (s *stacks) liftPair(random *rand.Rand) (puyo.Pair, bool) {
	column := random.IntN(puyo.Columns)
	pair := puyo.Pair{Axis: s.lift(column), Child: s.lift(column + random.IntN(2))}
	if random.IntN(2) == 0 {
		pair.Axis, pair.Child = pair.Child, pair.Axis
	}
	return pair, pair.Valid()
}

func (s *stacks) lift(column int) puyo.Cell {
	if column >= puyo.Columns || len(s[column]) == 0 {
		return puyo.Empty
	}
	top := len(s[column]) - 1
	cell := s[column][top]
	s[column] = s[column][:top]
	return cell
}
