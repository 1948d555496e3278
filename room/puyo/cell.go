package puyo

import (
	"fmt"
	"strings"
)

// Cell is what one place on the field holds.
type Cell uint8

// The kinds of cell. Red to Purple are the colours.
const (
	Empty Cell = iota
	Red
	Green
	Blue
	Yellow
	Purple
	Nuisance
)

const cellLetters = ".RGBYPO"

// cellFor returns the cell that an upper-case letter or a dot stands for.
func cellFor(letter rune) (Cell, bool) {
	i := strings.IndexRune(cellLetters, letter)
	return Cell(max(i, 0)), i >= 0
}

// IsColour reports whether the cell can link with others: it is neither empty nor nuisance.
func (c Cell) IsColour() bool { return Red <= c && c <= Purple }

// String returns the cell's letter, one of ".RGBYPO".
func (c Cell) String() string {
	if c > Nuisance {
		return "?"
	}
	return cellLetters[c : c+1]
}

// MarshalText writes the cell's letter.
func (c Cell) MarshalText() ([]byte, error) {
	if c > Nuisance {
		return nil, fmt.Errorf("%d is not a kind of cell", c)
	}
	return []byte{cellLetters[c]}, nil
}

// UnmarshalText reads exactly one of ".RGBYPO".
func (c *Cell) UnmarshalText(text []byte) error {
	if len(text) == 1 {
		if cell, ok := cellFor(rune(text[0])); ok {
			*c = cell
			return nil
		}
	}
	return fmt.Errorf("a cell is one of %q, not %.8q", cellLetters, text)
}
