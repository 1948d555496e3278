package puyo

import (
	"slices"
	"unicode"
)

// withoutTitles drops the lines before and after the rows that look nothing like a row.
func withoutTitles(lines []line) []line {
	for len(lines) > 0 && !lines[0].resemblesRow() {
		lines = lines[1:]
	}
	for len(lines) > 0 && !lines[len(lines)-1].resemblesRow() {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// resemblesRow reports whether a line may have been meant as a row. When in doubt it says yes:
// a title taken for a row is an error that the typist sees, and a row taken for a title is a wrong answer.
func (l line) resemblesRow() bool {
	cells, dots := l.tally()
	typos := len(l) - cells
	mostlyCells := cells >= 4*typos || dots >= 4 && cells > typos
	rowWide := len(l) == Columns && (cells >= typos || dots > 0 || !l.spellsWord())
	nearlyRowWide := len(l) <= Columns+1 && (dots >= 2 || cells > typos && (dots > 0 || cells >= 4 && typos <= 2))
	return mostlyCells || rowWide || nearlyRowWide || l.containsRow()
}

func (l line) tally() (cells, dots int) {
	for _, s := range l {
		if s.isCell {
			cells++
			if s.cell == Empty {
				dots++
			}
		}
	}
	return cells, dots
}

// spellsWord tells "Stairs" from a row in some other notation, such as "xxRRxx", "001122" or "------":
// a word has two different letters that are not cells.
func (l line) spellsWord() bool {
	var letters []rune
	for _, s := range l {
		if !s.isCell && unicode.IsLetter(s.typed) {
			letters = append(letters, unicode.ToUpper(s.typed))
		}
	}
	return len(slices.Compact(letters)) >= 2
}

// containsRow finds a row with a label or a remark beside it: nearly a row of cells in one word, or spaced out.
func (l line) containsRow() bool {
	const nearlyRow = Columns - 1
	spacedOut := 0
	for _, word := range l.words() {
		run := 0
		for _, s := range word {
			if run++; !s.isCell {
				run = 0
			}
			if run >= nearlyRow {
				return true
			}
		}
		if len(word) == 1 && word[0].isCell {
			spacedOut++
		}
	}
	return spacedOut >= nearlyRow
}
