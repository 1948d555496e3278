// Package puyo is the chain engine: fields, chains, scores, pairs and notations.
//
// A Field is a small value. Methods that play on it return a new one, and Resolve and Place never allocate,
// so a search can copy fields freely.
package puyo

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"strings"

	"popline/internal/puyo/bitboard"
)

// The size of a field. Rows counts the hidden row.
const (
	Rows    = 13
	Columns = 6
)

// Pos is a place on the field, as [row, column]. Row 0 is the hidden row, and column 0 is on the left.
type Pos [2]int

// Valid reports whether the place is on the field.
func (p Pos) Valid() bool {
	return 0 <= p[0] && p[0] < Rows && 0 <= p[1] && p[1] < Columns
}

// Field is a playing field. The zero value is empty, and fields compare with ==.
// In JSON it is 13 strings of 6 letters, hidden row first.
type Field bitboard.Board

// At returns the cell at a place, or Empty if the place is off the field.
func (f Field) At(p Pos) Cell {
	if !p.Valid() {
		return Empty
	}
	return Cell(f.board().Cell(p.mask()))
}

// Set puts a cell at a place, where it may float. It ignores a place off the field and an unknown cell.
func (f *Field) Set(p Pos, c Cell) {
	if p.Valid() && c <= Nuisance {
		f.board().Set(p.mask(), bitboard.Cell(c))
	}
}

// Heights returns, for each column, the number of rows from the floor up to its highest puyo.
func (f Field) Heights() [Columns]int {
	o := f.board().Occupied()
	return [Columns]int{
		bits.Len16(uint16(o.Left)), bits.Len16(uint16(o.Left >> 16)),
		bits.Len16(uint16(o.Left >> 32)), bits.Len16(uint16(o.Left >> 48)),
		bits.Len16(uint16(o.Right)), bits.Len16(uint16(o.Right >> 16)),
	}
}

// Count returns the number of cells of one kind.
func (f Field) Count(c Cell) int { return f.board().Holding(bitboard.Cell(c)).Count() }

// Settled returns the field after every floating puyo has fallen.
func (f Field) Settled() Field {
	f.board().Settle()
	return f
}

// String returns the 13 rows, hidden row first, on a line each. Parse reads it back.
func (f Field) String() string { return strings.Join(f.rows(), "\n") }

// MarshalJSON writes the 13 rows as strings.
func (f Field) MarshalJSON() ([]byte, error) { return json.Marshal(f.rows()) }

// UnmarshalJSON reads exactly what MarshalJSON writes. For text that people type, use Parse.
func (f *Field) UnmarshalJSON(data []byte) error {
	var rows []string
	if err := json.Unmarshal(data, &rows); err != nil {
		return err
	}
	if rows == nil {
		return nil // By encoding/json's convention, null changes nothing.
	}
	if len(rows) != Rows {
		return fmt.Errorf("a field has %d rows, not %d", Rows, len(rows))
	}
	var read Field
	for row, letters := range rows {
		if len(letters) != Columns {
			return fmt.Errorf("row %d is not %d letters long", row, Columns)
		}
		for column, letter := range letters {
			cell, ok := cellFor(letter)
			if !ok {
				return fmt.Errorf("row %d holds %q, which is not one of %q", row, letter, cellLetters)
			}
			read.Set(Pos{row, column}, cell)
		}
	}
	*f = read
	return nil
}

func (f Field) rows() []string {
	rows := make([]string, Rows)
	for row := range rows {
		var letters [Columns]byte
		for column := range letters {
			letters[column] = cellLetters[f.At(Pos{row, column})]
		}
		rows[row] = string(letters[:])
	}
	return rows
}

func (f *Field) board() *bitboard.Board { return (*bitboard.Board)(f) }

func (p Pos) mask() bitboard.Mask { return bitboard.At(p[1], Rows-1-p[0]) }
