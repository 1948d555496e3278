// Package bitboard is the inside of the puyo engine: a board as bit planes, and the chains, moves and triggers on it.
// Package room/puyo is its public face. The chain builder uses it directly, for speed.
package bitboard

// The size of a board. Rows counts the hidden row.
const (
	Rows    = 13
	Columns = 6
)

// Cell is what one place holds. Its values are those of puyo.Cell.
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

// Board is a playing field. The zero value is empty, and boards compare with ==.
type Board struct {
	// Each plane holds one binary digit of every Cell. The assembly relies on this layout.
	ones, twos, fours Mask
}

// Cell returns what one place holds.
func (f *Board) Cell(at Mask) Cell {
	return Cell(f.ones.And(at).Count() | f.twos.And(at).Count()<<1 | f.fours.And(at).Count()<<2)
}

// Set puts one kind of cell in some places, where it may float.
func (f *Board) Set(places Mask, c Cell) {
	*f = f.Only(everywhere.Without(places))
	f.fill(places, c)
}

// Occupied returns the places that are not empty.
func (f *Board) Occupied() Mask {
	return Mask{f.ones.Left | f.twos.Left | f.fours.Left, f.ones.Right | f.twos.Right | f.fours.Right}
}

// nuisance relies on Nuisance being the only Cell with both of its high digits set.
func (f *Board) nuisance() Mask { return f.twos.And(f.fours) }

// Holding returns the places that hold one kind of cell.
func (f *Board) Holding(c Cell) Mask {
	one, two, four := c.digits()
	return Mask{
		allLeft &^ ((f.ones.Left ^ one) | (f.twos.Left ^ two) | (f.fours.Left ^ four)),
		allRight &^ ((f.ones.Right ^ one) | (f.twos.Right ^ two) | (f.fours.Right ^ four)),
	}
}

// digits spreads each binary digit of a cell over a whole word, to paint or compare planes without branching.
func (c Cell) digits() (one, two, four uint64) {
	return -uint64(c & 1), -uint64(c >> 1 & 1), -uint64(c >> 2 & 1)
}

// fill puts one kind of cell in places that are empty.
func (f *Board) fill(places Mask, c Cell) {
	one, two, four := c.digits()
	f.ones.Left |= places.Left & one
	f.ones.Right |= places.Right & one
	f.twos.Left |= places.Left & two
	f.twos.Right |= places.Right & two
	f.fours.Left |= places.Left & four
	f.fours.Right |= places.Right & four
}

// Only returns the board with everything outside the places emptied.
func (f *Board) Only(places Mask) Board {
	return Board{f.ones.And(places), f.twos.And(places), f.fours.And(places)}
}

// Settle lets every floating puyo fall.
func (f *Board) Settle() {
	occupied := f.Occupied()
	if gaps := everywhere.Without(occupied); !occupied.down().And(gaps).Empty() {
		f.Remove(gaps)
	}
}

// Remove takes places out of their columns, and lets everything above them fall.
func (f *Board) Remove(places Mask) {
	f.ones.Left, f.twos.Left, f.fours.Left = squeeze(places.Left, f.ones.Left, f.twos.Left, f.fours.Left)
	f.ones.Right, f.twos.Right, f.fours.Right = squeeze(places.Right, f.ones.Right, f.twos.Right, f.fours.Right)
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
