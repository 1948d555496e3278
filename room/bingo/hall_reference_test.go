package bingo_test

import (
	"slices"
)

var drawnCells = []int{1, 7, 12, 23}

// holds is the rule of each pattern by coordinates, apart from the game's own tables.
func holds(pattern string, card, called []int) bool {
	rows, columns := 5, 5
	if len(card) == 27 {
		rows, columns = 3, 9
	}
	every := func(wanted func(r, c int) bool) bool {
		for r := range rows {
			for c := range columns {
				if number := card[r*columns+c]; wanted(r, c) && number != 0 && !slices.Contains(called, number) {
					return false
				}
			}
		}
		return true
	}
	edge := func(i int) bool { return i == 0 || i == 4 }
	switch pattern {
	case "line", "two_lines":
		lines := 0
		if rows == 5 {
			lines = linesOn(card, append([]int{0}, called...), 5)
		}
		for row := range rows {
			if rows == 3 && every(func(r, _ int) bool { return r == row }) {
				lines++
			}
		}
		return lines >= 2 || lines == 1 && pattern == "line"
	case "block":
		return every(func(r, c int) bool { return r < 2 && c < 2 }) || every(func(r, c int) bool { return r < 2 && c > 2 }) ||
			every(func(r, c int) bool { return r > 2 && c < 2 }) || every(func(r, c int) bool { return r > 2 && c > 2 })
	}
	return every(map[string]func(r, c int) bool{
		"full":     func(_, _ int) bool { return true },
		"corners":  func(r, c int) bool { return edge(r) && edge(c) },
		"frame":    func(r, c int) bool { return edge(r) || edge(c) },
		"x":        func(r, c int) bool { return r == c || r+c == 4 },
		"plus":     func(r, c int) bool { return r == 2 || c == 2 },
		"letter_e": func(r, c int) bool { return r%2 == 0 || c == 0 },
		"letter_h": func(r, c int) bool { return r == 2 || edge(c) },
		"letter_l": func(r, c int) bool { return r == 4 || c == 0 },
		"letter_n": func(r, c int) bool { return r == c || edge(c) },
		"letter_t": func(r, c int) bool { return r == 0 || c == 2 },
		"letter_u": func(r, c int) bool { return r == 4 || edge(c) },
		"letter_z": func(r, c int) bool { return edge(r) || r+c == 4 },
		"drawn":    func(r, c int) bool { return slices.Contains(drawnCells, r*5+c) },
	}[pattern])
}

func anyHolds(pattern string, cards [][]int, called []int) bool {
	return slices.ContainsFunc(cards, func(card []int) bool { return holds(pattern, card, called) })
}
