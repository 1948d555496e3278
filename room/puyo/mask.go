package puyo

import "math/bits"

// mask is a set of places. Each column is a 16-bit lane whose lowest bit is the floor: columns 0 to 3 are in left,
// and 4 and 5 in right. Moving a mask up or down can set a lane's spare bits, so intersect the result with another.
type mask struct{ left, right uint64 }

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
	everywhere = mask{allLeft, allRight}
	visible    = mask{visibleLeft, visibleRight}

	wholeColumn = [Columns]mask{{lane, 0}, {lane << 16, 0}, {lane << 32, 0}, {lane << 48, 0}, {0, lane}, {0, lane << 16}}
)

func maskAt(p Pos) mask { return wholeColumn[p[1]].and(atLevel(Rows - 1 - p[0])) }

// atLevel returns the row that has a number of rows below it.
func atLevel(level int) mask { return mask{floor << level, floorRight << level} }

func (m mask) and(o mask) mask     { return mask{m.left & o.left, m.right & o.right} }
func (m mask) or(o mask) mask      { return mask{m.left | o.left, m.right | o.right} }
func (m mask) xor(o mask) mask     { return mask{m.left ^ o.left, m.right ^ o.right} }
func (m mask) without(o mask) mask { return mask{m.left &^ o.left, m.right &^ o.right} }

func (m mask) up() mask   { return mask{m.left << 1, m.right << 1} }
func (m mask) down() mask { return mask{m.left >> 1, m.right >> 1} }
func (m mask) west() mask { return mask{m.left>>laneBits | m.right<<48, m.right >> laneBits} }
func (m mask) east() mask { return mask{m.left << laneBits, m.right<<laneBits | m.left>>48} }

func (m mask) empty() bool { return m.left|m.right == 0 }
func (m mask) count() int  { return bits.OnesCount64(m.left) + bits.OnesCount64(m.right) }

// grown returns the places and all their neighbours.
func (m mask) grown() mask {
	return mask{
		m.left | m.left<<1 | m.left>>1 | m.left<<laneBits | m.left>>laneBits | m.right<<48,
		m.right | m.right<<1 | m.right>>1 | m.right<<laneBits | m.right>>laneBits | m.left>>48,
	}
}

// spread returns the places and those one link away, given the places that link upwards and to the right.
func (m mask) spread(above, right mask) mask {
	return m.or(m.and(above).up()).or(m.down().and(above)).or(m.and(right).east()).or(m.west().and(right))
}

// columns returns one bit for each column that has a place in the mask.
func (m mask) columns() uint {
	// Adding a full column carries into the lane's first spare bit. The product gathers those bits at the top.
	const gather = 1<<60 | 1<<45 | 1<<30 | 1<<15
	left, right := (m.left+allLeft)>>Rows&floor, (m.right+allRight)>>Rows&floor
	return uint(left*gather>>60 | right*gather>>60<<4)
}

// firstGroup returns one connected part of a mask that is not empty.
func (m mask) firstGroup() mask {
	group := mask{left: m.left & -m.left}
	if m.left == 0 {
		group.right = m.right & -m.right
	}
	for {
		wider := group.grown().and(m)
		if wider == group {
			return group
		}
		group = wider
	}
}

// positions lists the places in reading order.
func (m mask) positions() []Pos {
	list := make([]Pos, 0, m.count())
	for row := range Rows {
		for column := range Columns {
			if p := (Pos{row, column}); !m.and(maskAt(p)).empty() {
				list = append(list, p)
			}
		}
	}
	return list
}
