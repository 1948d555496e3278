package bingo

import "math/rand/v2"

// card holds its numbers row by row.
type card []int

// marks says which numbers have been called.
type marks [maxPool + 1]bool

func markAll(called []int) (m marks) {
	for _, number := range called {
		m[number] = true
	}
	return m
}

func deal(o options, random *rand.Rand) card {
	c := random.Perm(o.Pool)[:o.Size*o.Size]
	for i := range c {
		c[i]++
	}
	return c
}

func lineCount(size int) int { return 2*size + 2 }

// Lines returns the cells of each line of a card: rows from the top, columns
// from the left, then the diagonals from the top left and the top right. Cells
// run left to right in a row, and otherwise top to bottom.
func Lines(size int) [][]int {
	lines := make([][]int, lineCount(size))
	for i := range size {
		for j := range size {
			lines[i] = append(lines[i], i*size+j)
			lines[size+i] = append(lines[size+i], j*size+i)
		}
		lines[2*size] = append(lines[2*size], i*size+i)
		lines[2*size+1] = append(lines[2*size+1], i*size+size-1-i)
	}
	return lines
}

// linesBySize spares each call the making of its lines.
var linesBySize = func() (all [maxSize + 1][][]int) {
	for size := range all {
		all[size] = Lines(size)
	}
	return all
}()

func (c card) completed(lines [][]int, m *marks) (count int) {
nextLine:
	for _, line := range lines {
		for _, cell := range line {
			if !m[c[cell]] {
				continue nextLine
			}
		}
		count++
	}
	return count
}

func (c card) unmarked(m *marks) (numbers []int) {
	for _, number := range c {
		if !m[number] {
			numbers = append(numbers, number)
		}
	}
	return numbers
}
