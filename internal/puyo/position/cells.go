package position

import (
	"slices"
	"strings"

	"popline/room/puyo"
)

const fieldCells = puyo.Rows * puyo.Columns

// Every link lists cells from the hidden row down, left to right, and leaves out leading empty ones.

func fieldOf(cells []puyo.Cell) (field puyo.Field, err error) {
	if len(cells) > fieldCells {
		return field, errFieldSize
	}
	for i, cell := range cells {
		if cell > puyo.Nuisance {
			return field, errCellKind
		}
		place := fieldCells - len(cells) + i
		field.Set(puyo.Pos{place / puyo.Columns, place % puyo.Columns}, cell)
	}
	return field, nil
}

// cellsOf lists at least one cell, so that no link ends in a bare mark that a chat app would drop.
func cellsOf(field puyo.Field) (cells []puyo.Cell) {
	for place := range fieldCells {
		cell := field.At(puyo.Pos{place / puyo.Columns, place % puyo.Columns})
		if cell != puyo.Empty || len(cells) > 0 || place == fieldCells-1 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// alphabet spells numbers from 0, a character each.
type alphabet string

const alphanumeric alphabet = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

func (a alphabet) read(code string) ([]int, error) {
	var numbers []int
	for _, character := range code {
		number := strings.IndexRune(string(a), character)
		if number < 0 {
			return nil, errLinkCharacter(character)
		}
		numbers = append(numbers, number)
	}
	return numbers, nil
}

func (a alphabet) write(numbers ...int) string {
	code := make([]byte, len(numbers))
	for i, number := range numbers {
		code[i] = a[number]
	}
	return string(code)
}

// readField reads two cells a character: 8 x left + right.
func (a alphabet) readField(code string) (puyo.Field, error) {
	numbers, err := a.read(code)
	if err != nil {
		return puyo.Field{}, err
	}
	var cells []puyo.Cell
	for _, number := range numbers {
		cells = append(cells, puyo.Cell(number/8), puyo.Cell(number%8))
	}
	return fieldOf(cells)
}

func (a alphabet) writeField(field puyo.Field) string {
	cells := cellsOf(field)
	if len(cells)%2 != 0 {
		cells = slices.Insert(cells, 0, puyo.Empty)
	}
	var numbers []int
	for two := range slices.Chunk(cells, 2) {
		numbers = append(numbers, int(8*two[0]+two[1]))
	}
	return a.write(numbers...)
}

// legend holds the character of each kind of cell, in the order of [puyo.Cell].
type legend string

// read takes any other letter or digit for a kind of cell that only the link's own site has.
func (l legend) read(code string) ([]puyo.Cell, error) {
	if _, err := (alphanumeric + alphabet(l)).read(code); err != nil {
		return nil, err
	}
	numbers, err := alphabet(l).read(code)
	if err != nil {
		return nil, errCellKind
	}
	cells := make([]puyo.Cell, len(numbers))
	for i, number := range numbers {
		cells[i] = puyo.Cell(number)
	}
	return cells, nil
}

func (l legend) readField(code string) (puyo.Field, error) {
	cells, err := l.read(code)
	if err != nil {
		return puyo.Field{}, err
	}
	return fieldOf(cells)
}
