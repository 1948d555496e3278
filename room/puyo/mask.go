package puyo

import "math/bits"

// mask is a set of places. Each column is a 16-bit lane whose lowest bit is the floor: columns 0 to 3 are in left,
// and 4 and 5 in right. Moving a mask up or down can set a lane's spare bits, so intersect the result with another.
type mask struct{ left, right uint64 }

const (
	laneBits    = 16
	visibleRows = Rows - 1

	floor      uint64 = 0x0001_0001_0001_0001
	floorRight uint64 = 0x0001_0001

	allLeft, allRight         = floor * (1<<Rows - 1), floorRight * (1<<Rows - 1)
	visibleLeft, visibleRight = floor * (1<<visibleRows - 1), floorRight * (1<<visibleRows - 1)
)

var (
	everywhere = mask{allLeft, allRight}
	visible    = mask{visibleLeft, visibleRight}
)

// inColumn returns the places that a lane's bits stand for in one column.
func inColumn(column int, lane uint64) mask {
	// A shift of 64 or more gives 0, which picks the word without a branch.
	shift := uint(column) * laneBits
	return mask{lane << shift, lane << (shift - 64)}
}

func maskAt(p Pos) mask { return inColumn(p[1], 1<<(Rows-1-p[0])) }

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
