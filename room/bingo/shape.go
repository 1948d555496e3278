package bingo

import "math/rand/v2"

// cells is a set of a card's cells, a bit for each, counted row by row.
type cells uint64

func cellsOf(indexes ...int) (set cells) {
	for _, cell := range indexes {
		set |= 1 << cell
	}
	return set
}

// shape is a kind of card: its grid, what counts as a line, and how it is dealt.
type shape struct {
	rows, columns int
	lines         []cells
	// free means that a cell with no number counts as marked.
	free bool
	// deal makes one player's cards from the numbers 1 to pool.
	deal func(pool, count int, random *rand.Rand) []card
}

// squares holds the shape of each size, which spares each call the making of its lines.
var squares = func() (all [maxSize + 1]shape) {
	for size := range all {
		all[size] = square(size)
	}
	return all
}()

// square is a card on which any number may stand anywhere.
func square(size int) shape {
	s := shape{rows: size, columns: size}
	for _, line := range Lines(size) {
		s.lines = append(s.lines, cellsOf(line...))
	}
	s.deal = func(pool, count int, random *rand.Rand) []card {
		cards := make([]card, count)
		for i := range cards {
			cards[i] = pick(1, pool, size*size, random)
		}
		return cards
	}
	return s
}

// pick draws count different numbers from first to last, in a random order.
func pick(first, last, count int, random *rand.Rand) []int {
	numbers := random.Perm(last - first + 1)[:count]
	for i := range numbers {
		numbers[i] += first
	}
	return numbers
}

// covered returns the cells of a card that count under these marks.
func (s *shape) covered(c card, m *marks) (set cells) {
	for cell, number := range c {
		if m[number] || number == 0 && s.free {
			set |= 1 << cell
		}
	}
	return set
}

func (o options) shape() *shape {
	if o.hall() {
		return &styles[o.Style].shape
	}
	return &squares[o.Size]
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
