package bitboard

import "math/bits"

// Mask is a set of places. Each column is a 16-bit lane whose lowest bit is the floor: columns 0 to 3 are in Left,
// and 4 and 5 in Right. Moving a mask up or down can set a lane's spare bits, so intersect the result with another.
type Mask struct{ Left, Right uint64 }

const (
	laneBits    = 16
	visibleRows = Rows - 1
	lane        = 1<<Rows - 1

	floor      uint64 = 0x0001_0001_0001_0001
	floorRight uint64 = 0x0001_0001

	allLeft, allRight         = floor * lane, floorRight * lane
	visibleLeft, visibleRight = floor * (1<<visibleRows - 1), floorRight * (1<<visibleRows - 1)
)

var (
	everywhere = Mask{allLeft, allRight}
	visible    = Mask{visibleLeft, visibleRight}

	wholeColumn = [Columns]Mask{{lane, 0}, {lane << 16, 0}, {lane << 32, 0}, {lane << 48, 0}, {0, lane}, {0, lane << 16}}
)

// At returns the place in a column that has a number of rows below it.
func At(column, level int) Mask {
	return wholeColumn[column].And(Mask{floor << level, floorRight << level})
}

// And returns the places in both masks.
func (m Mask) And(o Mask) Mask { return Mask{m.Left & o.Left, m.Right & o.Right} }

// Or returns the places in either mask.
func (m Mask) Or(o Mask) Mask { return Mask{m.Left | o.Left, m.Right | o.Right} }

// Without returns the places that are not in the other mask.
func (m Mask) Without(o Mask) Mask { return Mask{m.Left &^ o.Left, m.Right &^ o.Right} }

func (m Mask) xor(o Mask) Mask { return Mask{m.Left ^ o.Left, m.Right ^ o.Right} }

func (m Mask) up() Mask   { return Mask{m.Left << 1, m.Right << 1} }
func (m Mask) down() Mask { return Mask{m.Left >> 1, m.Right >> 1} }
func (m Mask) west() Mask { return Mask{m.Left>>laneBits | m.Right<<48, m.Right >> laneBits} }
func (m Mask) east() Mask { return Mask{m.Left << laneBits, m.Right<<laneBits | m.Left>>48} }

// Empty reports whether there are no places.
func (m Mask) Empty() bool { return m.Left|m.Right == 0 }

// Count returns the number of places.
func (m Mask) Count() int { return bits.OnesCount64(m.Left) + bits.OnesCount64(m.Right) }

func (m Mask) lane(column int) uint16 {
	if column < 4 {
		return uint16(m.Left >> (laneBits * column))
	}
	return uint16(m.Right >> (laneBits * (column - 4)))
}

// grown returns the places and all their neighbours.
func (m Mask) grown() Mask {
	return Mask{
		m.Left | m.Left<<1 | m.Left>>1 | m.Left<<laneBits | m.Left>>laneBits | m.Right<<48,
		m.Right | m.Right<<1 | m.Right>>1 | m.Right<<laneBits | m.Right>>laneBits | m.Left>>48,
	}
}

// spread returns the places and those one link away, given the places that link upwards and to the right.
func (m Mask) spread(above, right Mask) Mask {
	return m.Or(m.And(above).up()).Or(m.down().And(above)).Or(m.And(right).east()).Or(m.west().And(right))
}

// columns returns one bit for each column that has a place in the mask.
func (m Mask) columns() uint {
	// Adding a full column carries into the lane's first spare bit. The product gathers those bits at the top.
	const gather = 1<<60 | 1<<45 | 1<<30 | 1<<15
	left, right := (m.Left+allLeft)>>Rows&floor, (m.Right+allRight)>>Rows&floor
	return uint(left*gather>>60 | right*gather>>60<<4)
}

// FirstGroup returns one connected part of a mask that is not empty.
func (m Mask) FirstGroup() Mask {
	group := Mask{Left: m.Left & -m.Left}
	if m.Left == 0 {
		group.Right = m.Right & -m.Right
	}
	for {
		wider := group.grown().And(m)
		if wider == group {
			return group
		}
		group = wider
	}
}
