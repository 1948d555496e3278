package bingo

import "math/rand/v2"

// card holds its numbers row by row, with 0 in a cell that has none.
type card []int

// marks says which numbers have been called.
type marks [maxPool + 1]bool

func markAll(called []int) (m marks) {
	for _, number := range called {
		m[number] = true
	}
	return m
}

func deal(o options, random *rand.Rand) card { return o.shape().deal(o.Pool, 1, random)[0] }

func (c card) unmarked(m *marks) (numbers []int) {
	for _, number := range c {
		if number != 0 && !m[number] {
			numbers = append(numbers, number)
		}
	}
	return numbers
}
