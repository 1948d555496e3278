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
type Field struct {
	// Each plane holds one binary digit of every Cell. The assembly relies on this layout.
	ones, twos, fours mask
}

// At returns the cell at a place, or Empty if the place is off the field.
func (f Field) At(p Pos) Cell {
	if !p.Valid() {
		return Empty
	}
	at := maskAt(p)
	return Cell(f.ones.and(at).count() | f.twos.and(at).count()<<1 | f.fours.and(at).count()<<2)
}

// Set puts a cell at a place, where it may float. It ignores a place off the field and an unknown cell.
func (f *Field) Set(p Pos, c Cell) {
	if p.Valid() && c <= Nuisance {
		at := maskAt(p)
		*f = f.only(everywhere.without(at))
		f.fill(at, c)
	}
}

// Heights returns, for each column, the number of rows from the floor up to its highest puyo.
func (f Field) Heights() [Columns]int {
	o := f.occupied()
	return [Columns]int{
		bits.Len16(uint16(o.left)), bits.Len16(uint16(o.left >> 16)),
		bits.Len16(uint16(o.left >> 32)), bits.Len16(uint16(o.left >> 48)),
		bits.Len16(uint16(o.right)), bits.Len16(uint16(o.right >> 16)),
	}
}

// Count returns the number of cells of one kind.
func (f Field) Count(c Cell) int { return f.holding(c).count() }

// Settled returns the field after every floating puyo has fallen.
func (f Field) Settled() Field {
	f.settle()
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

func (f *Field) occupied() mask {
	return mask{f.ones.left | f.twos.left | f.fours.left, f.ones.right | f.twos.right | f.fours.right}
}

// nuisance relies on Nuisance being the only Cell with both of its high digits set.
func (f *Field) nuisance() mask { return f.twos.and(f.fours) }

// holding returns the places that hold one kind of cell.
func (f *Field) holding(c Cell) mask {
	one, two, four := c.digits()
	return mask{
		allLeft &^ ((f.ones.left ^ one) | (f.twos.left ^ two) | (f.fours.left ^ four)),
		allRight &^ ((f.ones.right ^ one) | (f.twos.right ^ two) | (f.fours.right ^ four)),
	}
}

// digits spreads each binary digit of a cell over a whole word, to paint or compare planes without branching.
func (c Cell) digits() (one, two, four uint64) {
	return -uint64(c & 1), -uint64(c >> 1 & 1), -uint64(c >> 2 & 1)
}

// fill puts one kind of cell in places that are empty.
func (f *Field) fill(places mask, c Cell) {
	one, two, four := c.digits()
	f.ones.left |= places.left & one
	f.ones.right |= places.right & one
	f.twos.left |= places.left & two
	f.twos.right |= places.right & two
	f.fours.left |= places.left & four
	f.fours.right |= places.right & four
}

// only returns the field with everything outside the places emptied.
func (f *Field) only(places mask) Field {
	return Field{f.ones.and(places), f.twos.and(places), f.fours.and(places)}
}

func (f *Field) settle() {
	occupied := f.occupied()
	if gaps := everywhere.without(occupied); !occupied.down().and(gaps).empty() {
		f.remove(gaps)
	}
}

// remove takes places out of their columns, and lets everything above them fall.
func (f *Field) remove(places mask) {
	f.ones.left, f.twos.left, f.fours.left = squeeze(places.left, f.ones.left, f.twos.left, f.fours.left)
	f.ones.right, f.twos.right, f.fours.right = squeeze(places.right, f.ones.right, f.twos.right, f.fours.right)
}

// squeeze closes the lowest gap of four columns at once, in one word of each plane, until no gap is left.
func squeeze(gaps, a, b, c uint64) (_, _, _ uint64) {
	const guards = floor << 15 // They keep a subtraction from borrowing from the next lane.
	a, b, c = a&^gaps, b&^gaps, c&^gaps
	for gaps != 0 {
		borrowed := (gaps | guards) - floor
		falls := gaps | ^borrowed
		// Taking away half of the bits above the gap moves them down one row.
		a -= a & falls >> 1
		b -= b & falls >> 1
		c -= c & falls >> 1
		gaps = gaps & borrowed >> 1
	}
	return a, b, c
}
